"""The hint, and the review in the replay."""

import json
import re

import pytest
from playwright.sync_api import expect

from sjorovaron import Game
from sjorovaron.coach.hints import hint
from tests import gallery, records
from tests.browser.axe import complaints_of_axe
from tests.browser.player import DESKTOP, PHONE
from tests.browser.test_access import Typist


def game_after(game, actions):
    earlier = Game(game.island, game.players, game.rules)
    for action in game.history[:actions]:
        earlier.play(action)
    return earlier


@pytest.mark.both_hosts
def test_a_hint_a_game_against_the_captain_and_from_its_graph_to_a_turning_point(visit):
    player = visit(DESKTOP)
    page = player.page
    to_the_boat = gallery.last_round(player)
    player.press("#hint")
    stop = hint(player.game.view(player.game.to_act)).action.split()[-1]
    expect(page.locator(".advice .advised")).to_have_attribute("data-cell", stop)
    expect(page.locator("#parrot-says")).to_have_text(re.compile(r"^Go to the green star: [^.]+\.$"))
    expect(page.locator("#announcer")).to_contain_text("The green star is ")
    assert complaints_of_axe(page) == []

    player.play(to_the_boat)
    expect(page.locator(".advice *")).to_have_count(0)
    game = player.play_on()
    expect(page.locator("#ending-title")).to_have_text("You win!")

    player.press("#to-review")
    pin = page.locator("#pins > .turning").first
    player.press(pin)
    expect(page.locator("#screen")).to_have_attribute("data-position", pin.get_attribute("data-position"))
    expect(page.locator("#notes")).to_contain_text(re.compile(r"from \d+% to \d+%"))
    played_in = game_after(game, int(pin.get_attribute("data-position")) - 1).snapshot()["round"]
    expect(page.locator("#turning-points [aria-current=true]")).to_contain_text(f"Round {played_in} ")
    expect(page.locator("#verdict")).to_have_text(re.compile(r"^[^.]+ won\b[^.]*\.$"))
    expect(page.locator("#review")).not_to_contain_text(re.compile(r"[+−]\d"))
    assert complaints_of_axe(page) == []

    plot = page.locator("#plot").bounding_box()
    page.mouse.click(plot["x"] + 1, plot["y"] + 10)
    expect(page.locator("#prompt")).to_have_text("To the boats")
    page.keyboard.press("End")
    expect(page.locator(".chance")).to_have_text([f"{100 * (seat == game.winner)}%" for seat in range(3)])
    expect(page.locator("#no-winner")).to_contain_text("Nobody wins: 0%")
    cursor = page.locator("#cursor").bounding_box()
    assert cursor["x"] + cursor["width"] / 2 == pytest.approx(plot["x"] + plot["width"], abs=1)


def test_on_a_shared_screen_a_hint_shows_only_in_a_peek_and_leaves_no_trace(visit):
    player = visit(DESKTOP, kind=Typist)
    page = player.page
    gallery.with_hints(player, "the first dig", alone=False)
    advice = {"version": int(page.get_attribute("#screen", "data-version")), "action": "dig"}
    advice["reason"] = {"key": "get_chest", "seat": None, "cell": None, "count": None}
    page.route("**/games/*/hint", lambda route: route.fulfill(json=advice))
    player.press("#hint")
    expect(page.locator("#hint-peek")).to_contain_text("Only Åsa may look")
    expect(page.locator("body")).not_to_contain_text("one good throw")
    player.press("#hint-peek [value=yes]")
    expect(page.locator("#calls .advised")).to_have_attribute("data-action", "dig")
    expect(page.locator("#parrot-close")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator(".advised")).to_have_count(0)
    expect(page.locator("body")).not_to_contain_text("one good throw")


def test_a_finger_goes_from_a_mistake_to_the_better_move_on_the_board(visit):
    player = visit(PHONE, locale="sv")
    page, written = player.page, records.honest(until=12)
    position = next(n for n, action in enumerate(written["actions"]) if action.startswith("go"))
    route, boat = written["actions"][position].split()[1:], written["island"]["boats"][0]
    mistake = {
        "position": position,
        "seat": 0,
        "loss": 7,
        "played": {"verb": "go", "cell": route[-1], "route": route},
        "better": {"verb": "go", "cell": written["island"]["mortar"], "route": [boat, written["island"]["mortar"]]},
        "reason": {"key": "take_pieces", "seat": None, "cell": None, "count": 2},
    }
    none = {"made": 0, "succeeded": 0}
    tries = {"shots": {"made": 11, "succeeded": 2}, "shot_at": none, "searches": none}
    account = {
        "verdict": {"key": "many_misses", "count": 9, "total": 11, "round": None},
        "counts": tries | {"turns_wounded": 0, "most_pieces": 3},
    }
    review = {"positions": [1], "chances": [[30] * 3], "turning_points": [], "mistakes": [mistake], "start": position}
    answer = {"progress": 0.4, "review": None}
    page.route("**/api/replays/*/review", lambda route: route.fulfill(json=answer))
    page.goto(f"/replays/{page.request.post('/api/replays', data=json.dumps(written)).json()['replay']}")
    player.press("#open-review")
    expect(page.locator("#review-progress")).to_have_attribute("value", "0.4")
    expect(page.locator("#plot")).to_be_hidden()
    answer["so_far"] = {"positions": [1], "chances": [[20] * 3]}
    expect(page.locator("#bands .band")).to_have_count(3)
    expect(page.locator(".pirate-card .chance").first).to_contain_text("20")
    expect(page.locator("#review-progress")).to_be_visible()
    answer["review"] = review | {"accounts": [account] * 3}

    expect(page.locator("#verdict-in-brief")).to_have_text("Åsa hade otur med skotten: 9 av 11 missade.")
    player.press("#unfold-review")
    expect(page.locator("#account td")).to_have_text(["2 av 11", "0", "3"])
    # Of the part that was not judged, nothing is claimed.
    expect(page.locator("#long-game")).to_contain_text("till och med varv 1 kan saknas")
    expect(page.locator("#turning-points-title")).to_be_hidden()
    player.press("#review-seat label:nth-child(2) input")
    expect(page.locator("#review")).not_to_contain_text("inget tydligt misstag")
    player.press("#review-seat label:nth-child(1) input")
    assert complaints_of_axe(page) == []
    player.press("#mistakes button")
    expect(page.locator("#screen")).to_have_attribute("data-position", str(position))
    expect(page.locator("#notes")).to_contain_text(re.compile("Åsa tog den röda vägen. Bättre: .* 2 kartbitar"))
    for kind, choice in (("mistaken", "played"), ("advised", "better")):
        expect(page.locator(f".advice .{kind}")).to_have_attribute("data-cell", mistake[choice]["cell"])
    player.press("#forward")
    expect(page.locator(".advice *")).to_have_count(0)
