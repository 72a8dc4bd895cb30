// The types that many scripts name in their JSDoc. What the host sends is `Api`, in transport/api.d.ts.

/** Such as "c12". */
type Cell = string;
type Point = [x: number, y: number];

type Board = import("../board/board.js").Board;
type Call = import("../game/turn/action-bar.js").Call;
type Grid = import("../board/geometry.js").Grid;
type Note = import("../coach/review-notes.js").Note;
type OwnSeats = import("../lobby/own-seats.js").OwnSeats;
type Players = import("../game/players.js").Players;
type Roster = import("../game/multiplayer/roster.js").Roster;
type Timeline = import("../replay/timeline.js").Timeline;
