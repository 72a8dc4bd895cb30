import assert from "node:assert/strict";
import { beforeEach, describe, mock, test } from "node:test";
import { breakers } from "../../src/sjorovaron/web/static/js/board/ambience.js";
import { Camera } from "../../src/sjorovaron/web/static/js/board/camera.js";
import { boxAround, freest } from "../../src/sjorovaron/web/static/js/board/free-space.js";
import {
  between,
  cornersOf,
  distance,
  Grid,
  line,
  pointsAlong,
} from "../../src/sjorovaron/web/static/js/board/geometry.js";
import { layout } from "./samples.js";

const grid = new Grid(layout());
const near = (point, other) => assert.ok(distance(point, other) < 0.01, `${point} is not ${other}`);

describe("the grid", () => {
  test("counts the steps between cells as a search through their neighbours does", () => {
    const cells = Object.keys(grid.layout.cells);
    const found = new Map([["h9", 0]]);
    for (const [cell, steps] of found)
      for (const other of cells)
        if (!found.has(other) && distance(grid.centre(cell), grid.centre(other)) < 46) found.set(other, steps + 1);
    assert.deepEqual(new Map(cells.map((cell) => [cell, grid.steps("h9", cell)])), found);
  });

  test("numbers the directions clockwise from the east", () => {
    const round = ["i9", "h10", "h11", "g10", "g9", "g8", "h7", "h8"];
    assert.deepEqual(
      round.map((cell) => grid.direction("h9", cell)),
      [0, 1, 2, 3, 4, 5, 6, 7],
    );
  });

  test("finds the nearest cell to a point, a boat's cell by its boat, and none far out at sea", () => {
    const [x, y] = grid.centre("h9");
    assert.equal(grid.cellAt([x + 22, y]), "h9");
    assert.equal(grid.cellAt([x + 23, y]), "i9");
    assert.equal(grid.cellAt(grid.centre("a3")), "b3");
    assert.equal(grid.cellAt([-100, -100]), undefined);
  });

  test("leaves the sea out of what is playable", () => {
    assert.equal(grid.playable.length, 19 * 20);
  });
});

describe("the camera", () => {
  const PHONE = { width: 360, height: 400 };
  const DESKTOP = { width: 1000, height: 800 };

  function cameraIn(room, pace = { moving: false }) {
    const camera = new Camera(
      () => room,
      pace,
      () => {},
    );
    camera.setIsland(grid);
    return camera;
  }
  function sees(camera, point) {
    const [x, y] = camera.toScreen(point);
    return x > 0 && x < camera.room.width && y > 0 && y < camera.room.height;
  }
  const pose = ({ x, y, zoom }) => [x, y, zoom];

  let now;
  beforeEach(() => {
    now = 0;
    mock.method(performance, "now", () => now);
    globalThis.cancelAnimationFrame = () => {};
  });

  test("begins with the whole island in sight, and maps points both ways", () => {
    const camera = cameraIn(PHONE);
    assert.ok(grid.playable.every((point) => sees(camera, point)));
    near(camera.toWorld(camera.toScreen([123, 456])), [123, 456]);
  });

  test("goes close on a phone, and stays still for what is in sight", () => {
    const camera = cameraIn(PHONE);
    assert.equal(camera.show([grid.centre("h9")]), true);
    near(camera.toScreen(grid.centre("h9")), [180, 200]);
    assert.ok(camera.zoom * distance(grid.centre("h9"), grid.centre("i9")) > 39, "a cell is wide enough for a finger");
    assert.equal(camera.show([grid.centre("i9")]), false);
    assert.equal(camera.show([grid.centre("b1"), grid.centre("t20")]), true);
    assert.ok(sees(camera, grid.centre("b1")) && sees(camera, grid.centre("t20")));
  });

  test("never moves by itself where the whole island fits", () => {
    const camera = cameraIn(DESKTOP);
    assert.deepEqual(
      grid.playable.filter((point) => camera.show([point])),
      [],
    );
  });

  test("zooms about the point under the fingers, within limits", () => {
    const camera = cameraIn(PHONE);
    const [whole, under] = [camera.zoom, camera.toWorld([150, 250])];
    camera.magnify(3, [150, 250]);
    near(camera.toScreen(under), [150, 250]);
    camera.magnify(100);
    assert.equal(camera.zoom, 2);
    camera.magnify(0.001);
    assert.equal((camera.zoom / whole).toFixed(3), "0.900");
  });

  test("cannot be dragged off the island", () => {
    const camera = cameraIn(PHONE);
    camera.magnify(3);
    camera.pan(-1e6, -1e6);
    assert.ok(sees(camera, grid.centre("t20")));
  });

  test("does not follow the others while he is moving it himself", () => {
    const camera = cameraIn(PHONE);
    camera.pan(5, 5);
    now += 1000;
    assert.equal(camera.follow([grid.centre("p15")]), false);
    now += 2000;
    assert.equal(camera.follow([grid.centre("p15")]), true);
  });

  test("keeps to the whole island once asked, at any size, until it is sent close", () => {
    const room = { ...PHONE };
    const camera = new Camera(
      () => ({ ...room }),
      { moving: false },
      () => {},
    );
    camera.setIsland(grid);
    camera.showWhole();
    room.height = 200;
    camera.resized();
    camera.show([grid.centre("h9")]);
    assert.ok(camera.keepsWhole && grid.playable.every((point) => sees(camera, point)));
    camera.locate();
    assert.ok(!camera.keepsWhole && !sees(camera, grid.centre("t20")));
  });

  test("stays where it was dragged when a message takes a strip of the board", () => {
    const room = { ...PHONE };
    const camera = new Camera(
      () => ({ ...room }),
      { moving: false },
      () => {},
    );
    camera.setIsland(grid);
    camera.show([grid.centre("h9")]);
    camera.pan(-200, -50);
    const before = pose(camera);
    room.height -= 40;
    camera.resized();
    assert.deepEqual(pose(camera), before);
  });

  test("glides to where it would have jumped", () => {
    const [gliding, jumping, frames] = [cameraIn(PHONE, { moving: true }), cameraIn(PHONE), []];
    globalThis.requestAnimationFrame = (frame) => frames.push(frame);
    for (const camera of [gliding, jumping]) camera.show([grid.centre("h9")]);
    const zooms = [gliding.zoom];
    for (const frame of frames) {
      now += 100;
      frame();
      assert.ok(gliding.zoom > zooms.at(-1));
      zooms.push(gliding.zoom);
    }
    assert.ok(zooms.length > 3);
    near(pose(gliding), pose(jumping));
  });
});

test("a label takes the cheapest spot that is free and within bounds", () => {
  const spots = [0, 20, 40].map((x) => ({ at: [x, 0], cost: x / 20 }));
  const at = (obstacles, bounds = boxAround([0, 0], 200)) => freest(spots, [10, 10], obstacles, bounds)[0];
  const blocked = (x, weight) => ({ ...boxAround([x, 0], 10), weight });
  assert.equal(at([]), 0);
  assert.equal(at([blocked(0, 5)]), 20);
  assert.equal(at([blocked(0, 0.5)]), 0);
  assert.equal(at([], boxAround([50, 0], 40)), 40);
});

test("a label weighs the spots in the order of their cost, however they are listed", () => {
  const spots = [40, 0, 60, 20].map((x) => ({ at: [x, 0], cost: x / 20 }));
  const blocked = [0, 20].map((x) => ({ ...boxAround([x, 0], 10), weight: 5 }));
  assert.deepEqual(freest(spots, [10, 10], blocked, boxAround([0, 0], 200)), [40, 0]);
});

test("points along a drawn line are evenly spaced, also round a corner", () => {
  const corners = cornersOf(
    line([
      [-5, 0],
      [10, 0],
      [10, 0],
      [10, 25],
    ]),
  );
  assert.equal(line(pointsAlong(corners, 10)), "M-5,0L5,0L10,5L10,15L10,25");
});

describe("the surf", () => {
  const wavesAtH9 = (...ground) => {
    const kinds = Object.keys(grid.layout.cells).map((cell) => [cell, ground.includes(cell) ? "land" : "sea"]);
    const waves = breakers(new Grid({ ...grid.layout, kinds: Object.fromEntries(kinds) }));
    return waves.filter(([from]) => distance(from, grid.centre("h9")) < 1);
  };

  test("rolls towards the shore", () => {
    const [[, shore]] = wavesAtH9("g8", "h8");
    near(shore, between(grid.centre("g8"), grid.centre("h8"), 0.5));
  });

  test("is left out of a strait, where it would have no direction", () => {
    assert.deepEqual(wavesAtH9("g9", "i9"), []);
  });
});
