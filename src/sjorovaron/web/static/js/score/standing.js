// The score, worked out from finished games. People are known by their names, since there are no accounts.

/**
 * @typedef {object} Player
 * @property {string} key
 * @property {"person" | "you" | "computer"} kind "you" is the one person of a game, if he has typed no name
 * @property {Api.SeatShown} seat in his latest game
 * @property {number} games
 * @property {number} wins
 */

/** "åsa" and " Åsa" are one person. Namesakes at one table, and people with no name, go by their pirates too.
 * @param {Api.SeatShown} seat @param {Api.SeatShown[]} seats */
function keyOf({ pirate, name, bot, namesake }, seats) {
  if (bot) return "computer";
  if (!name) return seats.filter((seat) => !seat.bot).length === 1 ? "you" : `pirate ${pirate}`;
  return `name ${name.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase()}${namesake ? `\n${pirate}` : ""}`;
}

/** @param {Api.SeatShown} seat @param {Api.SeatShown[]} seats @returns {Pick<Player, "key" | "kind" | "seat">} */
export function playerOf(seat, seats) {
  const key = keyOf(seat, seats);
  return { key, kind: key === "computer" || key === "you" ? key : "person", seat };
}

/** A crew is its people, whichever pirates and bots they play with.
 * @param {Api.SeatShown[]} seats */
const crewOf = (seats) => JSON.stringify(seats.flatMap((seat) => (seat.bot ? [] : keyOf(seat, seats))).sort());

/** Those that people have played to the end. One that is played again from a file counts as it went the first time.
 * @param {Api.Summary[]} games the latest first */
function counted(games) {
  const finished = games.filter(({ stage, seats }) => stage === "finished" && seats.some((seat) => !seat.bot));
  const first = new Map(finished.map((game) => [game.commitment, game]));
  return finished.filter((game) => first.get(game.commitment) === game);
}

/** @param {Api.Summary[]} games @param {Api.SeatShown[]} seats */
export const gamesOfCrew = (games, seats) => counted(games).filter((game) => crewOf(game.seats) === crewOf(seats));

/** The most wins first, and of those the fewest games. The computer's pirates count as one.
 * @param {Api.Summary[]} games the latest first */
export function standing(games) {
  /** @type {Map<string, Player>} */
  const players = new Map();
  for (const { seats, winner } of counted(games)) {
    const here = seats.map((seat) => playerOf(seat, seats));
    for (const [key, player] of new Map(here.map((each) => [each.key, each]))) {
      const before = players.get(key) ?? { ...player, games: 0, wins: 0 };
      const won = winner !== null && here[winner].key === key;
      players.set(key, { ...before, games: before.games + 1, wins: before.wins + Number(won) });
    }
  }
  return [...players.values()].sort((a, b) => b.wins - a.wins || a.games - b.games);
}

/** The people's best. Whoever got there first keeps a record.
 * @param {Api.Summary[]} games the latest first
 * @returns {{ name: string, count: number, game: Api.Summary, seat: number }[]} */
export function records(games) {
  const played = counted(games)
    .reverse()
    .flatMap((game) => game.seats.flatMap(({ bot }, seat) => (bot ? [] : { game, seat })));
  /** @type {Map<string, number>} */
  const runs = new Map();
  const inARow = played.map(({ game, seat }) => {
    const key = keyOf(game.seats[seat], game.seats);
    const count = game.winner === seat ? (runs.get(key) ?? 0) + 1 : 0;
    runs.set(key, count);
    return { game, seat, count };
  });
  const wins = played.filter(({ game, seat }) => game.winner === seat);
  const hits = played.map((each) => ({ ...each, count: each.game.hits[each.seat] }));
  const best = {
    quickest: wins.map((each) => ({ ...each, count: each.game.round })).sort((a, b) => a.count - b.count),
    hits: hits.filter(({ count }) => count > 0).sort((a, b) => b.count - a.count),
    in_a_row: inARow.filter(({ count }) => count > 1).sort((a, b) => b.count - a.count),
  };
  return Object.entries(best).flatMap(([name, [first]]) => (first ? { name, ...first } : []));
}
