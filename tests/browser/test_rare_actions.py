"""From prepared games: each rare action can be clicked, and each event is acted out and told."""

import re

import pytest
from playwright.sync_api import expect

from tests import prepared
from tests.browser.player import DESKTOP, PHONE

TOLD = {
    "push": r"pushed \w+ into the water",
    "climb": "climbed onto the islet",
    "drag": "dragged for the chest|fished up the chest",
    "board": "leapt aboard the raft|missed the raft",
    "sail": "pushed off on the raft",
    "drift": "for the empty raft",
    "mortar": "fired the mortar",
}


def board_agrees_with(player, game):
    drawn = player.page.eval_on_selector_all(".figures > g", "all => all.map(g => [+g.dataset.seat, g.dataset.cell])")
    assert dict(drawn) == {seat: p["at"] for seat, p in enumerate(game.snapshot()["pirates"]) if p["at"]}


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["mouse", "finger"])
@pytest.mark.both_hosts(with_full=True)
def test_each_rare_action_is_played_by_pointing(visit, size, screen):
    player = visit(screen, pace="fast", motion=True, short_pauses=True)
    for verb in TOLD if screen is DESKTOP else size(["push", "mortar"], TOLD):
        plays_and_is_told(player, verb)


def plays_and_is_told(player, verb):
    action = player.open_prepared(verb)
    version, told = len(player.game.history), len(re.findall(TOLD[verb], player.page.text_content("#log")))
    player.play(action)
    assert player.game.history[version].verb == verb
    assert len(re.findall(TOLD[verb], player.page.text_content("#log"))) == told + 1
    board_agrees_with(player, player.game)


@pytest.mark.both_hosts(with_full=True)
def test_every_event_is_acted_out_and_a_reload_changes_nothing(visit, size):
    player = visit(locale="sv", pace="fast", motion=True, short_pauses=True)
    for name in [name for name in prepared.names() if size(name.startswith(("ending", "destroyed", "fell")), True)]:
        player.play(player.open_prepared(name))
        board_agrees_with(player, player.game)
        if player.game.over:
            last_round = player.page.locator("#log .round").first.text_content().split()[-1]
            assert player.page.locator("#ending-figures b").first.text_content() == last_round, name
        watched = [
            player.page.text_content(part)
            for part in ("#log", "#pirate-cards", ".prompt", "#calls", "#status-tab", ".dice")
        ]
        player.page.reload()
        player.wait_for_turn()
        assert [
            player.page.text_content(part)
            for part in ("#log", "#pirate-cards", ".prompt", "#calls", "#status-tab", ".dice")
        ] == watched, name


@pytest.mark.both_hosts(with_full=True)
def test_where_routes_to_a_cell_differ_he_can_choose_the_one_that_takes_less(visit):
    player = visit()
    action = player.open_prepared("the poorer route")
    before = player.game
    player.press(f'.mark[data-cell="{action.split()[-1]}"]')
    expect(player.page.locator("#calls button").first).to_contain_text(re.compile("Take .* from"))
    player.press(player.page.get_by_role("button", name="Take nothing"))
    player.page.wait_for_selector(f'#screen[data-version="{len(before.history) + 1}"]')
    assert [p["pieces"] for p in player.game.snapshot()["pirates"]] == [
        p["pieces"] for p in before.snapshot()["pirates"]
    ]


@pytest.mark.both_hosts(with_full=True)
def test_a_call_says_which_throws_it_needs(visit):
    player = visit()
    player.open_prepared("jump")
    expect(player.page.locator("[data-verb=jump]").first).to_contain_text("Throw 3–6 (67%)")


@pytest.mark.both_hosts(with_full=True)
def test_a_target_has_its_line_of_fire_and_a_tap_on_another_pirate_says_why_not(visit):
    player = visit()
    player.open_prepared("shoot")
    game, page = player.game, player.page
    targets = [action.number for action in game.legal_actions() if action.verb == "shoot"]
    expect(page.locator(".mark.target")).to_have_count(len(targets))
    expect(page.locator(".path.fire:not(.rim)")).to_have_count(len(targets))
    [other] = {0, 1, 2} - {game.to_act, *targets}
    box = page.locator(f'.figures [data-seat="{other}"]').bounding_box()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    expect(page.locator("#notice")).to_contain_text(re.compile("straight line|line of fire"))


def test_the_only_throw_is_made_on_the_board_on_the_die_or_by_a_preference(visit):
    player = visit()
    page = player.page

    def tick_the_preference():
        player.press("#open-preferences")
        player.press("[name=auto_throw]")

    def tap_the_board():
        page.click("#board", position={"x": 150, "y": 150})

    for throw in (tap_the_board, lambda: player.press("#die"), tick_the_preference):
        player.open_prepared("walk", alone=True)
        before = len(player.game.history)
        with player.moving():
            throw()
        assert [action.verb for action in player.game.history[before:]] == ["walk", "die"]
    player.open_prepared("walk", alone=True)
    expect(page.locator("#prompt")).to_contain_text("Walk exactly")


def test_a_move_that_is_not_answered_says_so(visit):
    player = visit()
    player.page.add_init_script("""
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) { if (!text.includes("action")) send.call(this, text); };""")
    player.play(player.open_prepared("walk"), wait=False)
    expect(player.page.locator("#prompt-note")).to_have_text("Sending your move…")


@pytest.mark.both_hosts(with_full=True)
def test_a_script_that_failed_to_come_is_fetched_again_at_the_next_press(visit):
    player = visit()
    page = player.page
    player.open_prepared("walk")
    page.route("**/table-menu.js*", lambda route: route.abort())
    player.press("#open-table-menu")
    expect(page.locator("#table-notices")).to_contain_text("No contact")
    page.unroute_all()
    player.press("#open-table-menu")
    expect(page.locator("#table-menu")).to_be_visible()
    player.errors[:] = [error for error in player.errors if "ERR_FAILED" not in error]
