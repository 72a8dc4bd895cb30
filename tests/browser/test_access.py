"""By keyboard, by screen reader, and with reduced motion."""

import re

import pytest
from playwright.sync_api import expect

from tests import gallery
from tests.browser.axe import complaints_of_axe
from tests.browser.player import DESKTOP, PHONE, Player

PAGES = (
    "front",
    "set-up",
    "island",
    "editor-names",
    "rules",
    "tutorial-rob",
    "opening",
    "routes",
    "pirate-list",
    "preferences",
    "help",
    "map-shared",
)


class Typist(Player):
    """He never points. The page must bring the focus to his choices by itself."""

    def press(self, what):
        what = self.page.locator(what) if isinstance(what, str) else what
        self.reach(what, "Tab")

    def reach(self, what, key):
        node = what.element_handle()
        for _ in range(130):  # a six has at most 126 cells
            if node.evaluate("node => node === document.activeElement"):
                return self.page.keyboard.press("Enter")
            self.page.keyboard.press(key)
        raise AssertionError(f"{key} never comes to {what}")

    def point_at(self, choice, offered):
        expect(self.page.locator("#action-bar button:focus")).to_have_count(1)
        if choice["verb"] in ("go", "boat"):
            self.reach(self.page.locator(f'#choices [data-cell="{choice["cell"]}"]'), "ArrowRight")
        if choice["verb"] not in ("go", "boat") or sum(other["cell"] == choice["cell"] for other in offered) > 1:
            self.press(f'[data-action="{choice["action"]}"]')


def test_a_whole_game_is_played_by_keyboard_alone(visit):
    player = visit(kind=Typist)
    page = player.page
    page.goto("/")
    player.press("#open-set-up")
    page.keyboard.press("Tab")
    page.keyboard.press("ArrowRight")  # the next island
    for _ in range(2):
        player.press(".seat:last-child .remove")
    player.press("#start")
    player.wait_for_turn()
    with player.moving():
        page.keyboard.press("Tab")
        player.reach(page.locator("#choices button").first, "Tab")
    game = player.play_on()
    assert (game.players, game.island.name["en"]) == (2, "The Skerry")
    expect(page.locator("#ending[open] #rematch")).to_be_focused()


def test_a_screen_reader_hears_the_events_the_choices_and_where_everybody_is(visit):
    player = visit()
    page = player.page
    action = player.open_prepared("took_pieces", alone=True)
    choices = page.get_by_role("list", name="Where you can go").get_by_role("button")
    expect(choices).to_have_count(len({go.cells[-1] for go in player.game.legal_actions()}))
    expect(choices.first).to_have_text(re.compile(r"\d cells? [a-z-]+.*\. Take \d pieces from .+ your goal"))
    player.play(action)
    expect(page.locator("[aria-live=polite]")).to_contain_text(re.compile(r"You took \d map pieces from"))
    player.press("#open-pirate-list")
    expect(page.locator("#pirate-list-items li")).to_contain_text([re.compile(r"Now (at|\d+ cells? [a-z-]+ of) ")] * 3)


def test_with_reduced_motion_nothing_moves(visit):
    player = visit(pace="fast", motion=False)
    action = player.open_prepared("the chest comes up")
    player.page.evaluate("""() => {
      window.moved = 0;
      setInterval(() => { moved += document.getAnimations().length; }, 10);
    }""")
    player.play(action)
    assert player.page.evaluate("moved") == 0


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_on_any_page_or_dialog(visit, size, screen):
    player = visit(screen, locale="sv" if screen is PHONE else "en", pace="fast")
    few = (*PAGES, "ending-boat") if screen is DESKTOP else ("set-up", "call-mortar", "review", "talk", "menu")
    complaints = []
    for name in size(few, [name for name in gallery.PICTURES if name != "shot"]):
        player.page.goto("about:blank")
        gallery.PICTURES[name](player)
        complaints += [(name, *complaint) for complaint in complaints_of_axe(player.page)]
        if name == "lost":
            assert "404" in player.errors.pop()
    assert complaints == []
