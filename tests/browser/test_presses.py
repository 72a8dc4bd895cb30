"""A press acts once, for whoever made it. The page's clock stands still, and each press says how long it waited."""

import pytest
from playwright.sync_api import expect

from tests import gallery
from tests.browser.player import DESKTOP, PHONE, Player

STOPPED_CLOCK = """{
  window.time = 0;
  performance.now = () => time;
  Object.defineProperty(UIEvent.prototype, "timeStamp", { get: () => time });
}"""
ANSWERED = "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(() => setTimeout(done))))"
A_WHILE = 2000


class Hasty(Player):
    unhurried = False

    def __init__(self, context, storage, touch=False):
        context.add_init_script(STOPPED_CLOCK)
        super().__init__(context, storage, touch)

    def after(self, ms):
        self.page.evaluate("ms => { time += ms; }", ms)
        return self

    def press(self, what):
        self.after(A_WHILE)
        super().press(what)

    def hit(self, what, by):
        """Presses it there and then."""
        if by == "keys":
            self.page.focus(what)
            self.page.keyboard.press("Enter")
        else:
            (self.page.tap if by == "finger" else self.page.click)(what)
        self.page.evaluate(ANSWERED)

    def enter(self, ms):
        self.after(ms).page.keyboard.press("Enter")
        self.page.evaluate(ANSWERED)

    @property
    def version(self):
        return self.page.get_attribute("#screen", "data-version")


@pytest.mark.parametrize("by", ["keys", "mouse", "finger"])
@pytest.mark.both_hosts(with_full=True)
def test_a_second_press_on_end_turn_does_not_play_for_the_next_person(visit, by):
    player = visit(PHONE if by == "finger" else DESKTOP, kind=Hasty)
    player.open_prepared("end")
    seat = player.game.to_act
    with player.moving():
        player.after(A_WHILE).hit("[data-verb=end]", by)
    handed_over = player.version
    assert player.game.to_act != seat
    for ms in (200, 200, 200):
        player.after(ms).hit("#calls button >> nth=0", by)
        assert player.version == handed_over
    with player.moving():
        player.after(1100).hit("#calls button >> nth=0", by)


def test_a_held_key_throws_the_die_but_does_not_walk_and_brisk_play_is_not_held_up(visit):
    player = visit(kind=Hasty)
    page = player.page
    player.open_prepared("walk", alone=True)
    page.focus("[data-verb=walk]")
    with player.moving():
        player.after(A_WHILE).page.keyboard.down("Enter")
    thrown = player.version
    expect(page.locator("#choices :focus")).to_have_count(1)
    player.after(A_WHILE).page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    page.evaluate(ANSWERED)
    assert player.version == thrown

    player.open_prepared("walk", alone=True)
    with player.moving():
        player.after(A_WHILE).hit("[data-verb=walk]", "keys")
    page.keyboard.press("ArrowRight")
    with player.moving():
        player.enter(350)


@pytest.mark.both_hosts(with_full=True)
def test_no_run_of_presses_on_enter_shows_a_secret(visit):
    player = visit(kind=Hasty)
    page = player.page
    player.play(player.open_prepared("learned_site"))
    player.enter(120)
    expect(page.locator("#map[open] #not-now")).to_be_focused()
    player.enter(A_WHILE)
    expect(page.locator("#map")).to_be_hidden()

    player.after(A_WHILE).hit("#maps button", "keys")
    player.enter(120)
    player.after(200).hit("#peek", "mouse")
    expect(page.locator("#map[open] #not-now")).to_be_visible()

    gallery.with_hints(player, "the first dig", alone=False)
    player.after(A_WHILE).hit("#hint", "keys")
    expect(page.locator("#hint-peek #not-now")).to_be_focused()
    player.enter(120)
    expect(page.locator("#hint-peek")).to_be_visible()


@pytest.mark.both_hosts(with_full=True)
def test_a_second_press_neither_skips_the_opening_nor_starts_a_rematch(visit):
    player = visit(kind=Hasty, pace="fast", short_pauses=True)
    page = player.page
    page.goto("/")
    player.press("#play")
    player.wait_for("#opening[open]")
    player.enter(400)
    expect(page.locator("#opening")).to_be_visible()

    player.play(player.open_prepared("ending boat"))
    expect(page.locator("#rematch")).to_be_focused()
    player.enter(400)
    page.keyboard.press("Escape")
    expect(page.locator("#ending[open] #rematch")).to_be_enabled()
