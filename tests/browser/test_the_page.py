import json
import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.player import PHONE
from tests.servers import eventually


def pose(page):
    """The camera's x, y and zoom."""
    return [
        float(number) for number in re.findall(r"-?[\d.]+", page.locator(".world").evaluate("w => w.style.transform"))
    ]


def test_the_language_is_the_browsers_until_he_switches(visit):
    player = visit(locale="sv-SE")
    page = player.page
    player.open_prepared("walk", alone=True)
    expect(page.locator("#prompt")).to_have_text("Din tur")
    expect(page.locator(".names")).to_contain_text("Måsberget")
    player.press("#language")
    expect(page.locator("#prompt")).to_have_text("Your turn")
    expect(page.locator(".names")).to_contain_text("Gull Rock")
    page.goto("/")
    expect(page.locator("#play")).to_contain_text("Play now")


def test_the_front_page_lists_this_devices_unfinished_games_only(visit):
    player, stranger = visit(), visit()
    page = player.page
    player.play(player.open_prepared("ending boat"))
    player.open_prepared("shoot")
    address = page.url
    assert "#" not in address
    page.goto("/")
    expect(page.locator("#unfinished li")).to_have_count(1)
    player.press("#unfinished a")
    player.wait_for_turn()
    assert page.url == address

    stranger.page.goto(address)
    expect(stranger.page.locator("#prompt-note")).to_have_text("You are watching.")
    stranger.page.goto("/")
    expect(stranger.page.locator("#unfinished")).to_be_hidden()


@pytest.mark.both_hosts(with_full=True)
def test_a_second_tab_catches_up(visit):
    player = visit()
    action = player.open_prepared("walk")
    tab = player.page.context.new_page()
    tab.goto(player.page.url)
    player.play(action)
    expect(tab.locator("#prompt")).to_contain_text("Walk exactly")


def test_a_game_against_bots_shows_nothing_of_other_people_but_its_seat_can_move(visit, server):
    player = visit()
    page = player.page
    page.goto("/")
    player.press("#play")
    player.wait_for_turn()
    others = "#chat-panel, #open-chat, #onlookers, #clock, #seat-status, .presence *"
    expect(page.locator(others).locator("visible=true")).to_have_count(0)
    player.press("#open-table-menu")
    player.press("#seat-list [data-verb=move]")
    # This server lets no other device in.
    expect(page.locator("#share-dialog[open]")).to_contain_text("python scripts/play.py --lan")
    expect(page.locator("#share-dialog input")).to_have_value(re.compile(rf"^{server.url}/games/\w+#pass=.+"))


@pytest.mark.both_hosts(with_full=True)
def test_the_mouse_pans_and_zooms_and_a_drag_plays_nothing(visit):
    player = visit()
    page = player.page
    player.open_prepared("go")
    player.press("#whole")
    before, whole = player.game.history, pose(page)
    box = page.locator(".mark").first.bounding_box()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    page.mouse.wheel(0, -400)
    page.wait_for_function(
        "z => +getComputedStyle(document.querySelector('.bubbles')).getPropertyValue('--zoom') > z", arg=whole[2] * 1.2
    )
    close = pose(page)
    page.mouse.down()
    page.mouse.move(520, 380, steps=5)
    page.mouse.up()
    assert pose(page)[:2] != close[:2]
    assert player.game.history == before
    player.press("#whole")
    assert pose(page) == whole


@pytest.mark.both_hosts(with_full=True)
def test_two_fingers_zoom(visit):
    player = visit(PHONE, painted=True)
    player.open_prepared("walk")
    before, touch = pose(player.page), player.page.context.new_cdp_session(player.page)
    for kind, apart in (("touchStart", 30), ("touchMove", 45), ("touchMove", 60)):
        fingers = [{"x": 180 + side * apart, "y": 330} for side in (-1, 1)]
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    assert pose(player.page)[2] > 1.4 * before[2]


@pytest.mark.both_hosts(with_full=True)
def test_the_cards_and_the_dice_show_the_state(visit):
    player = visit()
    page = player.page
    player.open_prepared("took_pieces")
    state = player.game.snapshot()
    expect(page.locator("#phases [aria-current]")).to_have_text("The battle")
    expect(page.locator(".pirate-card[aria-current=true]")).to_have_attribute("data-seat", str(state["turn"]))
    expect(page.locator(".pirate-card .pieces")).to_have_text([str(pirate["pieces"]) for pirate in state["pirates"]])
    expect(page.locator(".pirate-card .alarm .brief")).to_have_text(
        [str(p["wounded"] or "!") for p in state["pirates"] if p["wounded"] is not None]
    )
    expect(page.locator("#die circle")).to_have_count(state["steps"])
    expect(page.locator("#shot-die .ring")).to_have_count(1)


def test_the_bots_moves_are_shown_one_by_one_and_can_be_skipped(visit):
    player = visit(pace="calm", motion=True)
    page = player.page
    seats = [{"bot": "mate"}, {"bot": "mate"}, {"bot": "deckhand"}, {}]
    begun = page.request.post("/api/games", data={"island": "skerry", "seats": seats}).json()
    page.clock.install()
    page.goto(f"/games/{begun['id']}#seat={begun['tokens'][3]}")
    player.wait_for_turn()
    player.close_dialogs()
    page.clock.pause_at(datetime.now() + timedelta(hours=1))  # so that only a skip can move the page on
    player.press(page.locator(".mark").first)
    page.clock.run_for(50)  # the frame that answers his tap
    eventually(lambda: player.game.to_act == 3 and player.game.snapshot()["round"] == 1)
    expect(page.locator("#log")).not_to_contain_text("Round 1")
    player.press("[data-verb=skip]")
    player.wait_for_turn()
    expect(page.locator("#log")).to_contain_text("Round 1")


def test_a_phone_keeps_the_last_thing_that_happened_to_the_player_in_sight(visit):
    player = visit(PHONE)
    page = player.page
    player.open_prepared("took_pieces", alone=True)
    expect(page.locator("#log li:visible")).to_have_text(re.compile("^You shot at Åsa"))
    player.press("#logbook")
    expect(page.locator("#log-sheet #log li:visible").last).to_contain_text("Kidd")
    page.keyboard.press("Escape")
    expect(page.locator("#log li:visible")).to_have_count(1)
    page.goto("/tutorial#shooting")
    expect(page.locator("#log .latest")).to_have_text(re.compile(r"^Svullo walked 1 step.* shot at you, and missed"))


def test_a_tap_on_a_mark_has_few_elements_styled_anew(visit, browser):
    """One careless :has() has Chromium style the whole page for each tap, which a slow phone feels."""
    player = visit(PHONE)
    player.open_prepared("go")
    mark = player.page.locator(".mark").last
    mark.hover()
    browser.start_tracing(page=player.page, categories=["devtools.timeline"])
    player.press(mark)
    player.wait_for("[data-verb=go]")
    events = json.loads(browser.stop_tracing())["traceEvents"]
    counts = [event["args"].get("elementCount", 0) for event in events if event["name"] == "UpdateLayoutTree"]
    assert 0 < max(counts) < 100
