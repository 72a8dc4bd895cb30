"""A person in the editor, who draws by finger or by mouse."""

import numpy as np
from playwright.sync_api import expect

from sjorovaron.art import grid
from tests import photos
from tests.browser.player import Player

TABLET = {"viewport": {"width": 1180, "height": 820}, "has_touch": True, "is_mobile": True}

ON_SCREEN = """points => {
  const world = document.getElementById("world");
  const { left, top, width } = world.getBoundingClientRect();
  return points.map(([x, y]) => [left + (x * width) / world.offsetWidth, top + (y * width) / world.offsetWidth]);
}"""


class IslandMaker(Player):
    def __init__(self, context, storage, touch=False):
        super().__init__(context, storage, touch)
        self._devtools = context.new_cdp_session(self.page)

    @property
    def draft(self):
        return self.page.evaluate("JSON.parse(sessionStorage['sjorovaron.draft']).draft")

    def start(self, choice="#from-sea"):
        self.page.goto("/editor")
        self.press(choice)
        expect(self.page.locator("#start")).to_be_hidden()

    def pick(self, name, value):
        self.press(f'[name={name}][value="{value}"]')

    def draw(self, tool, cells, reach=None):
        self.pick("tool", tool)
        if reach is not None:
            self.pick("reach", reach)
        self.drag([grid.centre(cell) for cell in cells.split()])

    def drag(self, *fingers):
        """Each is a list of the painting's points."""
        paths = [self.page.evaluate(ON_SCREEN, [list(map(float, point)) for point in path]) for path in fingers]
        for step, points in enumerate(zip(*paths, strict=True)):
            if self.touch:
                self._touch("touchMove" if step else "touchStart", points)
            else:
                self.page.mouse.move(*points[0])
                step or self.page.mouse.down()
        self._touch("touchEnd", []) if self.touch else self.page.mouse.up()

    def _touch(self, kind, points):
        touches = [{"x": x, "y": y, "id": n} for n, (x, y) in enumerate(points)]
        self._devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def trace(self, photo, width, height, slips=((0, 0),) * 4):
        """Drags each pin to where its point of the photo belongs on a painting of that size, but for the slips."""
        self.press("#photo-tab")
        self.page.set_input_files("#photo-file", {"name": "board.jpg", "mimeType": "image/jpeg", "buffer": photo.jpeg})
        self.wait_for(".pin")
        self.press("#zoom-out")
        pins = self.page.evaluate("JSON.parse(sessionStorage['sjorovaron.photo-placement'])")
        matrix = np.append(photos.perspective(photo.corners, photos.corners_of(width, height)), 1).reshape(3, 3)
        for stuck, held, slip in zip(pins["inPhoto"], pins["onBoard"], slips, strict=True):
            x, y, depth = matrix @ (*stuck, 1)
            self.drag([held, (x / depth + slip[0], y / depth + slip[1])])

    def wait_for_painting(self):
        self.wait_for('#world[data-unpainted="0"]')

    def download(self, button):
        with self.page.expect_download(timeout=60_000) as coming:
            self.press(button)
        return coming.value
