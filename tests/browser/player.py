"""A person at the screen, who decides as a mate would, and then does it by pointing."""

import re
import shutil
import tempfile
from contextlib import contextmanager, nullcontext
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from sjorovaron.bots import make_bot
from sjorovaron.engine import choices
from sjorovaron.engine.actions import parse
from tests import prepared
from tests.servers import Server, storage_at, stored_game

DESKTOP = {"viewport": {"width": 1366, "height": 800}}
PHONE = {"viewport": {"width": 360, "height": 640}, "device_scale_factor": 2, "has_touch": True, "is_mobile": True}

EXISTS = "selector => !!document.querySelector(selector)"
HIS_TURN = "#screen[data-version] #action-bar.yours, #screen[data-version] [data-verb=result]"
# The page drops a press that comes too soon to be meant. Like this, each seems to come a minute after the last.
UNHURRIED = """{
  let late = 0;
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => performance.now() + (late += 60_000) });
}"""

expect.set_options(timeout=30_000)


def launch(playwright, *flags, kinds=("chromium-headless-shell", "chromium", "chromium-browser")):
    """The headless shell is Chromium without its own windows and menus, which take much of a test's time."""
    chromium = next(filter(None, map(shutil.which, kinds)), None)
    assert chromium, "Chromium is not on the PATH; scripts/test.py installs it"
    return playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", *flags])


@contextmanager
def browser_and_server():
    """A browser, and a server with its storage, for the scripts that are not tests."""
    with (
        tempfile.TemporaryDirectory() as scratch,
        Server(Path(scratch)) as server,
        storage_at(server.database) as storage,
        sync_playwright() as playwright,
        launch(playwright, kinds=("chromium", "chromium-browser")) as browser,
    ):
        yield browser, server, storage


class Player:
    unhurried = True

    def __init__(self, context, storage, touch=False):
        if self.unhurried:
            context.add_init_script(UNHURRIED)
        self.page = context.new_page()
        self.storage = storage
        self.touch = touch
        self.presses = 0
        self.errors = []
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    @property
    def game_id(self):
        return re.search("(?:games/|id=)([0-9a-f]+)", self.page.url)[1]

    @property
    def game(self):
        return stored_game(self.storage, self.game_id)

    def open_prepared(self, name, *, alone=False):
        """Opens a prepared game by its seats' links: all of them, or only that of the seat to act.

        Returns the action that leads to what it was prepared for.
        """
        id, tokens, action = prepared.store(self.storage, name)
        if alone:
            tokens = [tokens[stored_game(self.storage, id).to_act]]
        self.page.goto(f"/games/{id}#" + "&".join(f"seat={token}" for token in tokens))
        self.wait_for_turn()
        return action

    def press(self, what):
        what = self.page.locator(what) if isinstance(what, str) else what
        if self.touch and what.evaluate("node => !!node.closest('#menu:not([open])')"):
            self.press("#open-menu")
        self.presses += 1
        what.tap() if self.touch else what.click()

    def wait_for(self, selector):
        """Playwright's own selectors walk through every sprite, and look again only after up to half a second."""
        self.page.wait_for_function(EXISTS, arg=selector, polling=10)

    def wait_for_turn(self):
        """Until the page has caught up, and either offers a choice or shows the end."""
        self.wait_for(HIS_TURN)

    @contextmanager
    def moving(self):
        """Whatever makes a move goes in here: for a moment the page still looks as if it were his turn."""
        version = self.page.evaluate("document.querySelector('#screen').dataset.version")
        yield
        self.wait_for(f'#screen[data-version]:not([data-version="{version}"])')

    def play(self, action, *, wait=True):
        self.wait_for_turn()
        self._play_in(self.game, action, wait)

    def _play_in(self, game, action, wait=True):
        offered = choices.describe(game.view(game.to_act))
        [choice] = [choice for choice in offered if choice["action"] == str(action)]
        self.close_dialogs()
        with self.moving() if wait else nullcontext():
            self.point_at(choice, offered)

    def close_dialogs(self):
        way_out = ":is(#opening, #meanwhile)[open] button, #map[open] :is(#fold-map, #not-now)"
        if self.page.evaluate(EXISTS, way_out):
            self.press(way_out)

    def point_at(self, choice, offered):
        """Points at the board where the action has a mark there, and else presses its call."""
        action = parse(choice["action"])
        if choice["cell"] and sum(other["cell"] == choice["cell"] for other in offered) == 1:
            self.press(f'.mark[data-cell="{choice["cell"]}"]')
            if self.touch:
                self.press(f"[data-verb={action.verb}]")
        elif action.verb == "go":
            self.press(f'.mark[data-cell="{choice["cell"]}"]')
            self.press(self.page.locator(f'[data-action="{action}"]'))
        else:
            self.press(f'[data-action="{action}"]')

    def play_on(self, until=lambda game: False):
        """Returns the game, once it is over or `until` holds at one of his choices."""
        for _ in range(5000):
            self.wait_for_turn()
            game = self.game
            if game.over or until(game):
                return game
            self._play_in(game, make_bot("mate", seed=7).choose(game.view(game.to_act)))
        raise AssertionError("the game does not end")

    def follow_the_parrot(self):
        """One beat of the tutorial, by what the page shows alone: the star, or else the one call."""
        page = self.page
        self.close_dialogs()
        with self.moving():
            if starred := page.locator(".mark.wanted:is(.cell, .boat)").count():
                self.press(".mark.wanted")
            if not starred or page.locator("#calls [data-action]").count():
                self.press(page.locator("#calls button:enabled").first)
