"""The front page's set-up."""

import json
import re

import pytest
from playwright.sync_api import expect

from sjorovaron import Rules
from sjorovaron.engine.rules import PRESETS
from tests.browser.axe import complaints_of_axe
from tests.browser.player import PHONE
from tests.browser.small_screens import assert_fits_small_screens
from tests.browser.test_presses import A_WHILE, Hasty

KEPT_BY_THE_FIRST_RELEASE = {
    "island": "skerry",
    "seats": [
        {"pirate": "svullo", "name": "Åsa", "bot": None},
        {"pirate": "hook", "name": None, "bot": "no-longer-offered"},
    ],
    "rules": {"hit_faces": 4, "lethal": True},
    "draw_lots": False,
    "hints": False,
}


def seats_begun(player):
    player.press("#start")
    player.page.wait_for_url(re.compile("/game"), wait_until="commit")
    setup = player.storage.read(player.game_id).setup
    return [(seat.pirate, seat.name, seat.bot) for seat in setup.seats]


@pytest.mark.both_hosts(with_full=True)
def test_a_game_is_set_up_by_tapping_pictures_and_enter_in_a_name_starts_nothing(visit):
    player = visit(PHONE)
    page, requests = player.page, []
    page.on("request", lambda request: requests.append(request))
    page.goto("/")
    assert len([request for request in requests if "/pictures/" in request.url]) == 1  # the backdrop
    player.press("#open-set-up")
    player.press("[name=island][value=skerry]")
    player.press("[name=preset][value=children]")
    for pirate in ("markisen", "tjo-pang", "hook", "manskaran", "hook"):  # the first Hook would leave one alone
        player.press(f"[name=aboard][value={pirate}]")
    player.press("[name=player-manskaran][value='']")
    player.press("[name=player-svullo][value=captain]")
    page.get_by_label("person who plays Månskäran").fill("Bo")
    page.keyboard.type("\n\n")
    page.uncheck("[name=draw_lots]")
    page.get_by_role("button", name="Move Månskäran up").tap()
    player.press("#house-rules summary")
    assert complaints_of_axe(page) == []
    assert_fits_small_screens(page, "#start")
    assert [request.url for request in requests if request.method == "POST"] == []

    assert seats_begun(player) == [("manskaran", "Bo", None), ("svullo", None, "captain")]
    assert (player.game.rules, player.game.island.name["en"]) == (PRESETS["children"], "The Skerry")


@pytest.mark.both_hosts(with_full=True)
def test_what_an_earlier_release_has_kept_is_offered_again_with_the_newer_rules_as_printed(visit):
    player = visit()
    page = player.page
    page.add_init_script(f"localStorage['sjorovaron.set-up'] = {json.dumps(json.dumps(KEPT_BY_THE_FIRST_RELEASE))}")
    page.goto("/")
    player.press("#open-set-up")
    expect(page.locator("#changed-rules")).to_contain_text("4 times in 6")
    expect(page.locator("[name=preset]:checked")).to_have_count(0)
    expect(page.locator("[name=hints]:checked")).to_have_value("false")
    player.press("#house-rules summary")
    player.press("[name=extra_turns][value='0']")
    assert seats_begun(player) == [("svullo", "Åsa", None), ("hook", None, "mate")]
    assert player.game.rules == Rules(hit_faces=4, lethal=True, extra_turns=0)


@pytest.mark.both_hosts(with_full=True)
def test_a_double_tap_does_not_land_on_what_it_has_opened(visit):
    player = visit(PHONE, kind=Hasty)
    page = player.page
    page.goto("/")
    # So that Set sail comes up under the finger.
    page.set_viewport_size({"width": 360, "height": int(page.locator("#open-set-up").bounding_box()["y"]) + 70})
    for what in ("#open-set-up", ".seat[data-pirate=markisen] .remove"):
        player.after(A_WHILE).page.dblclick(what)
    expect(page.locator(".seat b")).to_have_text(["Hook", "Tjo-Pang", "Svullo"])
    expect(page.locator("#start")).to_be_enabled()
