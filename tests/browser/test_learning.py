"""The tutorial, the explanations, undo, sound and the preferences."""

import re

import pytest
from playwright.sync_api import expect

from sjorovaron import Rules
from sjorovaron.i18n import words
from sjorovaron.table import tutorial
from tests import prepared
from tests.browser.player import PHONE


@pytest.mark.both_hosts(with_full=True)
def test_the_tutorial_is_finished_by_following_the_parrot(visit):
    player = visit(PHONE, locale="sv")
    page = player.page
    page.goto("/")
    player.press("#learn")
    expect(page.locator("#tutorial-goal[open]")).to_contain_text(words("sv")["tutorial.goal.escape"])
    player.press("#begin")
    player.wait_for_turn()
    for beat in tutorial.beats():
        expect(page.locator("#parrot-says")).to_have_text(words("sv")[f"tutorial.say.{beat.words}"])
        expect(page.locator("#chapters")).to_have_value(beat.chapter)
        player.follow_the_parrot()
    expect(page.locator("#ending[open] h2")).to_have_text("Du vinner!")
    player.press("#play")
    page.wait_for_url(re.compile("/game"))


@pytest.mark.both_hosts(with_full=True)
def test_a_chapter_can_be_taken_alone_and_neither_a_wrong_step_nor_a_reload_costs_anything(visit):
    player = visit()
    page = player.page
    page.goto("/tutorial")
    player.press("#begin")
    player.wait_for_turn()
    page.select_option("#chapters", "escape")
    expect(page.locator('.pirate-card[data-seat="0"]')).to_contain_text("Has the chest")
    player.follow_the_parrot()
    player.press(page.locator(".mark:not(.wanted)").first)
    expect(page.locator("#parrot-says")).to_contain_text("follow the golden arrow")
    page.reload()
    expect(page.locator("#parrot-says")).to_have_text(words("en")["tutorial.say.cast_off"])
    player.follow_the_parrot()
    page.reload()
    expect(page.locator("#ending[open]")).to_be_visible()


def test_help_and_the_tips_tell_this_games_rules_and_every_page_from_there_leads_back(visit, monkeypatch):
    monkeypatch.setattr(prepared, "RULES", Rules(hit_faces=3, lethal=True, wound_turns=1))
    player = visit()
    page = player.page
    player.open_prepared("shoot", alone=True)
    game = player.game_id
    expect(page.locator("#parrot-says")).to_contain_text("sits out one turn")
    player.press("#open-help")
    expect(page.locator("#help-rules li")).to_have_text(
        [
            "House rule: A shot hits 3 times in 6. Usually: A shot hits 2 times in 6.",
            "House rule: A wound lasts 1 turn. Usually: A wound lasts 3 turns.",
            "The first with the whole map gets 5 extra turns.",
            re.compile("House rule: Once the chest is up, a hit puts you out"),
        ]
    )
    player.press("#help [data-returns=rules]")
    player.press("#language")
    expect(page.locator("#way-back")).to_have_text("Tillbaka till spelet")
    player.press("footer .to-tutorial")
    player.press("#begin")
    player.press("#open-help")
    player.press("#help [data-returns=rules]")
    expect(page.locator("#way-back")).to_have_text("Tillbaka till övningen")
    player.press("#way-back")
    expect(page.locator("#parrot-says")).to_have_text(words("sv")["tutorial.say.boat"])
    player.press(".way-back:visible")
    page.wait_for_url(re.compile(f"/game.*{game}$"))
    player.wait_for_turn()


def test_seats_that_live_in_the_address_alone_keep_their_tab(visit):
    player = visit()
    page = player.page
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full'); }")
    player.open_prepared("walk")
    player.press("#open-help")
    with page.expect_popup() as opened:
        player.press("#help [data-returns=rules]")
    assert opened.value.url.endswith("/rules")
    assert "#seat=" in page.url


@pytest.mark.both_hosts(with_full=True)
def test_a_rule_is_explained_only_the_first_time_and_not_at_all_if_tips_are_off(visit):
    player = visit()
    page = player.page
    player.open_prepared("jump")
    expect(page.locator("#parrot-box")).to_contain_text(words("en")["tip.jump"])
    expect(page.locator("[data-verb=jump] small")).to_contain_text("Throw 3–6 (67%), or fall")
    player.open_prepared("jump")
    expect(page.locator("#parrot-box")).not_to_contain_text(words("en")["tip.jump"])
    player.press("#open-preferences")
    page.uncheck("[name=tips]")
    player.open_prepared("mortar")
    expect(page.locator("#parrot-box")).to_be_hidden()


@pytest.mark.both_hosts(with_full=True)
def test_the_preferences_are_remembered_and_a_mouse_can_be_made_to_confirm(visit):
    player = visit()
    page = player.page
    player.open_prepared("walk")
    player.press("#mute")
    player.press("#open-preferences")
    page.select_option("[name=confirm]", "always")
    page.select_option("[name=pace]", "fast")
    player.open_prepared("go")
    expect(page.locator("#mute")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("[name=pace]")).to_have_value("fast")
    before = player.game.history
    player.press(page.locator(".mark").first)
    expect(page.locator("[data-verb=go]")).to_be_enabled()
    assert player.game.history == before


@pytest.mark.both_hosts(with_full=True)
def test_a_move_is_undone_with_all_that_it_took(visit):
    player = visit()
    page = player.page
    action = player.open_prepared("a robbery that can be undone")
    expect(page.locator("#undo")).to_be_hidden()
    before = [page.text_content(part) for part in ("#pirate-cards", "#log", "#prompt")]
    player.play(action)
    assert page.text_content("#pirate-cards") != before[0]
    player.press("#undo")
    expect(page.locator("#prompt")).to_have_text(before[2])
    assert [page.text_content(part) for part in ("#pirate-cards", "#log", "#prompt")] == before


def test_the_cells_under_fire_are_shown_on_request_and_a_tap_says_what_a_cell_is(visit):
    player = visit()
    page = player.page
    player.open_prepared("shoot")  # with only a walk to call, a tap would throw the die
    expect(page.locator(".dangers")).to_be_hidden()
    player.press("#danger")
    expect(page.locator(".dangers")).to_be_visible()
    x, y = page.evaluate("""() => {
      const [x, y] = JSON.parse(document.querySelector("#page-data").textContent).layout.cells.l8;
      const onScreen = new DOMMatrix(document.querySelector(".world").style.transform).transformPoint({ x, y });
      return [onScreen.x, onScreen.y];
    }""")
    page.locator("#board").click(position={"x": x, "y": y})
    expect(page.locator("#notice")).to_have_text(words("en")["cell.mortar"])


@pytest.mark.both_hosts(with_full=True)
def test_sound_begins_with_the_first_tap_and_can_be_muted(visit):
    player = visit(pace="fast", short_pauses=True)
    page = player.page
    page.add_init_script("""
      window.sounds = 0;
      for (const { prototype } of [AudioScheduledSourceNode, AudioBufferSourceNode]) {
        const start = prototype.start;
        prototype.start = function (...when) { sounds += 1; start.apply(this, when); };
      }""")
    action = player.open_prepared("shoot")
    assert page.evaluate("sounds") == 0
    player.press("#locate")
    player.play(action)
    assert page.evaluate("sounds") > 5
    action = player.open_prepared("shoot")
    player.press("#mute")
    player.play(action)
    assert page.evaluate("sounds") == 0


@pytest.mark.both_hosts(with_full=True)
def test_the_opening_is_shown_once_and_can_be_skipped(visit):
    player = visit(pace="usual", motion=True)
    player.open_prepared("boat")
    expect(player.page.locator("#opening[open] .scrap")).to_have_count(9)
    player.press("#to-the-boats")
    player.page.reload()
    player.wait_for_turn()
    expect(player.page.locator("#opening")).to_be_hidden()
