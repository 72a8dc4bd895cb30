import assert from "node:assert/strict";
import { test } from "node:test";
import { arrowsOf, courseOf } from "../../src/sjorovaron/web/static/js/editor/currents.js";
import { emptySea, gridOf, terrainAt } from "../../src/sjorovaron/web/static/js/editor/draft.js";
import { centre, HexGrid, steps } from "../../src/sjorovaron/web/static/js/editor/hex-grid.js";
import { History } from "../../src/sjorovaron/web/static/js/editor/history.js";
import { perspective, project } from "../../src/sjorovaron/web/static/js/editor/photo/perspective.js";
import { dragged, fitted, toPhoto } from "../../src/sjorovaron/web/static/js/editor/photo/placement.js";
import { piecesOf } from "../../src/sjorovaron/web/static/js/editor/pieces.js";
import { resized } from "../../src/sjorovaron/web/static/js/editor/resize.js";
import { stroke } from "../../src/sjorovaron/web/static/js/editor/tools.js";

const LANDMARKS = Object.fromEntries(
  [..."abcdefghij"].map((name) => [name, { habitat: name === "j" ? "sea" : "land", names: [{ en: name }] }]),
);

/** Each stroke is "TOOL[:REACH] CELL CELL ...". */
const drawn = (start, ...strokes) =>
  strokes.reduce((draft, words) => {
    const [tool, first, ...more] = words.split(" ");
    const [name, reach = "0"] = tool.split(":");
    const path = [
      first,
      ...more.flatMap((to, n) =>
        gridOf(draft)
          .line(more[n - 1] ?? first, to)
          .slice(1),
      ),
    ];
    return stroke({ name, reach: reach === "fill" ? reach : Number(reach) }, draft, path, LANDMARKS);
  }, start);

const ISLAND = drawn(emptySea(16, 16), "land:2 e5 l5 l8 e8 e11 l11");
const WITH_RIVER = drawn(ISLAND, "river h5 h6 h7 h8 h9 h10 h11 h12 h13");
const count = (draft, terrain) => gridOf(draft).cells.filter((cell) => terrainAt(draft, cell) === terrain).length;

test("every point near a cell's middle is in that cell, on the widest board too", () => {
  const grid = new HexGrid(64, 9);
  for (const cell of grid.cells) {
    const [x, y] = centre(cell);
    for (let n = 0; n < 12; n++) assert.equal(grid.cellAt([x + 25 * Math.cos(n / 2), y + 25 * Math.sin(n / 2)]), cell);
  }
  assert.equal(grid.cellAt([10, 10]), null);
});

test("brushes cover 1, 7 and 19 cells, and a fill what hangs together", () => {
  assert.deepEqual(
    [0, 1, 2].map((reach) => count(drawn(ISLAND, `rock:${reach} h8`), "rock")),
    [1, 7, 19],
  );
  const filled = drawn(ISLAND, "rock:1 e5", "rock:1 l11", "jungle:fill e5");
  assert.deepEqual([count(filled, "jungle"), count(filled, "rock")], [7, 7]);
});

test("a river's arrows follow the drag, and lead on out to open water", () => {
  const course = courseOf(WITH_RIVER);
  assert.equal(course[0], "h5");
  assert.ok(course.slice(1).every((cell, n) => steps(course[n], cell) === 1));
  const beside = gridOf(ISLAND).neighbours(course.at(-1));
  assert.ok(beside.every((cell) => terrainAt(WITH_RIVER, cell) !== "land"));
});

test("a tributary and a lake flow into the river, and land painted over it cuts it", () => {
  const wider = drawn(WITH_RIVER, "river d8 j8", "lake:1 h4");
  assert.equal(arrowsOf(wider).size, count(wider, "water") + count(wider, "lake"));
  assert.equal(terrainAt(wider, "j8"), "land");
  const [above, dammed] = courseOf(WITH_RIVER).slice(3);
  assert.equal(arrowsOf(drawn(WITH_RIVER, `land ${dammed}`)).get(above), "");
});

test("pieces are placed up to their number, dragged, and erased one at a time", () => {
  const boats = drawn(WITH_RIVER, ...["d4", "e4", "f4", "j4", "k4", "l4", "m4"].map((cell) => `boat ${cell}`));
  assert.deepEqual(drawn(boats, "move d4 d9", "eraser:2 e4").boats, ["d9", "f4", "j4", "k4", "l4"]);
  const placed = drawn(WITH_RIVER, "jetty i7", "ford h10", "site c5");
  assert.ok(courseOf(placed).includes(placed.launch) && steps(placed.launch, "i7") === 1);
  assert.deepEqual(placed.crossings, [{ kind: "ford", ends: ["g10", "i10"], fall: "h10" }]);
  assert.deepEqual(placed.sites, [{ cell: "c5", name: { en: "j" }, landmark: "j" }]);
});

test("a larger board keeps every distance, and a smaller drops what is cut off", () => {
  const draft = { ...drawn(WITH_RIVER, "jetty i7", "ford h10", "site c5", "boat m12", "mortar k4"), cargo: "rum" };
  const distances = (one) => piecesOf(one).flatMap((a) => piecesOf(one).map((b) => steps(a.cell, b.cell)));
  for (const edges of [{ north: 1 }, { north: 2, west: 1 }, { south: 1, east: 3 }, { north: -1 }]) {
    const changed = resized(draft, edges);
    assert.deepEqual([distances(changed), count(changed, "land")], [distances(draft), count(draft, "land")]);
    assert.equal(changed.cargo, "rum");
  }
  assert.deepEqual(resized(draft, { west: -3 }).sites, []);
});

test("a name's letters are one step, no change is none, and a new step ends what could be redone", () => {
  const history = new History("");
  assert.equal(history.add(""), false);
  for (const [step, run] of [["stroke"], ["Å", "name"], ["Ås", "name"]]) history.add(step, run);
  assert.deepEqual([history.go(-1), history.current, history.canRedo], [true, "stroke", true]);
  history.add("other");
  assert.deepEqual([history.go(1), history.go(-1), history.go(-1), history.go(-1)], [false, true, true, false]);
});

test("a pin takes its point of the photo along, leaves the other three, and cannot fold the photo", () => {
  const flat = fitted({ width: 400, height: 300 }, new HexGrid(20, 20), 1);
  const skewed = dragged(dragged(flat, [0], [40, -25]), [2], [-60, 10]);
  const near = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]) < 1e-6;
  assert.ok(skewed.onBoard.every((pin, n) => near(toPhoto(skewed)(pin), flat.inPhoto[n])));
  assert.ok(near(project(perspective(skewed.inPhoto, skewed.onBoard), toPhoto(skewed)([500, 400])), [500, 400]));
  assert.equal(dragged(skewed, [0], [2000, 2000]), skewed);
});
