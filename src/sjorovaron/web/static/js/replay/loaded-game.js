// The game that this page replays, built from the page's data.

import { Players } from "../game/players.js";
import { setUpScreen } from "../game/screen.js";
import { data } from "../lib/page.js";
import { pace } from "../lib/preferences.js";
import { findHighlights } from "./highlights.js";
import { Playback } from "./playback.js";
import { Scale } from "./scale.js";
import { Timeline } from "./timeline.js";
import { ReplayView } from "./view.js";

export const board = setUpScreen(data.layout);
export const players = new Players({ seats: data.seats, rules: data.rules, yours: [] });
export const timeline = new Timeline(data.frames);
export const highlights = findHighlights(timeline, data.seats, data.layout.sites[data.site]);
export const scale = new Scale(highlights.map(({ position }) => position));
export const playback = new Playback(timeline, new ReplayView(board, players, timeline, data.site), pace);
