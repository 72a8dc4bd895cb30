"""The computer's pirates: their styles on the cards, their talk, and the offer of another crew."""

import json
import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from sjorovaron.engine.events import Fired
from sjorovaron.i18n import words
from sjorovaron.table.dice import Dice
from sjorovaron.table.record_import import import_record
from sjorovaron.table.state import Seat, Settings
from sjorovaron.table.state.tokens import hash_token, new_id, new_token
from tests import records
from tests.browser.axe import complaints_of_axe
from tests.browser.overlap import every_size, overlaps
from tests.browser.player import PHONE

# So that a bubble stays while the page is looked at.
HOLD_BUBBLES = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...more) => wait(then, then.name === "showNext" ? 1e6 : ms, ...more);
}"""


def lines(language, kind):
    return [text for key, text in words(language).items() if re.fullmatch(rf"banter\.[\w-]+\.{kind}\.\d+", key)]


def win_against(player, bot):
    """Stores a game that this device's person has won against such bots. Returns its address."""
    setup, actions = import_record(json.dumps(records.honest()).encode())
    game, id, token = setup.new_game(), new_id(), new_token()
    for action in actions:
        game.play(action)
    seats = [Seat(seat.pirate, bot=bot, bot_seed=1) for seat in setup.seats]
    seats[game.winner] = Seat(seats[game.winner].pirate, token_hash=hash_token(token), rank="host")
    player.storage.add_game(id, replace(setup, seats=tuple(seats), dice=Dice(), settings=Settings()), actions, "nobody")
    kept = json.dumps({"tokens": [token], "seen": 0, "over": True})
    player.page.add_init_script(f"""if (origin !== "null") localStorage["sjorovaron.game.{id}"] ??= '{kept}'""")
    return f"/games/{id}"


@pytest.mark.both_hosts(with_full=True)
def test_a_pirate_shows_his_style_and_greets_in_the_readers_language_until_that_is_switched_off(visit, size):
    page = (player := visit(PHONE, "sv-SE")).page
    page.add_init_script(HOLD_BUBBLES)
    page.goto("/")
    player.press("#open-set-up")
    player.press("[name=island][value=skerry]")
    expect(page.locator(".seat[data-pirate=svullo] .style")).to_contain_text("vattnet och flotten")
    expect(page.locator(".seat[data-pirate=hook] .style")).to_be_hidden()  # a person plays him
    player.press("#start")
    page.wait_for_url(re.compile("/game"))
    player.play_on(until=lambda _: page.locator("#speech").is_visible())
    assert page.locator("#speech p span").text_content() in lines("sv", r"\w+")
    sizes = {"phone": (360, 640), "laptop": (1024, 640)} | size({}, {"sideways": (640, 360), "desktop": (1440, 860)})
    for name in every_size(page, sizes, texts=size([100], [100, 175])):
        expect(page.locator("#speech")).to_be_in_viewport()
        assert [fault for fault in overlaps(page) if "on the board" not in fault] == [], name

    player.press("#open-preferences")
    player.press("[name=banter]")
    expect(page.locator("#speech")).to_be_hidden()


@pytest.mark.both_hosts(with_full=True)
def test_whoever_wins_often_is_offered_a_stronger_crew_on_the_same_island(visit):
    page = (player := visit(PHONE)).page
    page.goto([win_against(player, "deckhand") for _ in range(3)][-1])
    player.wait_for("#ending[open] #crew-offer:not([hidden])")
    assert page.locator("#last-word q").text_content().partition(" ")[2] in lines("en", "lost")
    expect(page.locator("#crew-offer")).to_contain_text("3 of the last 3")
    expect(page.locator("#rematch")).to_be_in_viewport(ratio=1)
    assert complaints_of_axe(page) == []
    won, before = player.game, player.game_id
    player.press("#crew-offer")
    page.wait_for_url(lambda url: before not in url, wait_until="commit")
    setup = player.storage.read(player.game_id).setup
    assert sorted(seat.bot or "" for seat in setup.seats) == ["", *["mate"] * (won.players - 1)]
    assert (setup.island, setup.rules) == (won.island, won.rules)


def test_hooks_card_shows_who_last_fired_at_him_only_if_the_computer_plays_him(visit):
    page, written = (player := visit(PHONE)).page, records.honest()
    setup, actions = import_record(json.dumps(written).encode())
    game, shots = setup.new_game(), []
    for number, action in enumerate(actions, 1):
        shots += [(number, it) for it in game.play(action) if isinstance(it, Fired) and it.weapon == "pistol"]
    played, shot = next((number, it) for number, it in shots if not it.hit)
    others = iter(("markisen", "svullo", "hannibal"))
    pirates = ["hook" if seat == shot.target else next(others) for seat in range(game.players)]
    for bot, before, shown in (("mate", played, 1), ("mate", played - 2, 0), (None, played, 0)):
        seats = tuple(Seat(pirate, bot=bot if pirate == "hook" else None, bot_seed=1) for pirate in pirates)
        paused = replace(setup, seats=seats, dice=Dice(), settings=Settings(stage="paused"))
        player.storage.add_game(id := new_id(), paused, actions[:before], "person")
        page.goto(f"/games/{id}")
        expect(page.locator(".pirate-card")).to_have_count(game.players)
        grudge = page.locator(f'.pirate-card[data-seat="{shot.target}"] .grudge')
        expect(grudge).to_have_count(shown)
        if shown:
            expect(grudge.locator(".portrait")).to_have_attribute("data-pirate", pirates[shot.seat])
            expect(grudge).to_have_attribute("aria-label", re.compile("^Is after "))


def test_whoever_never_wins_is_offered_a_milder_crew_which_play_now_then_seats(visit):
    page = (player := visit(PHONE)).page
    levels = {"hook": None, "markisen": "deckhand", "tjo-pang": "mate", "svullo": "deckhand"}
    seats = [{"pirate": pirate, "name": None, "bot": bot} for pirate, bot in levels.items()]
    page.goto("/")
    for number in range(5):
        lost = {"id": number, "commitment": number, "stage": "finished", "seats": seats, "winner": 2, "played_at": 0}
        page.evaluate("lost => localStorage[`sjorovaron.result.${lost.id}`] = JSON.stringify(lost)", lost)
    for button in ("#crew-offer", "#play"):
        page.goto("/")
        player.press(button)
        page.wait_for_url(re.compile("/game"), wait_until="commit")
        seated = player.storage.read(player.game_id).setup.seats
        assert sorted(seat.bot or "" for seat in seated) == ["", "deckhand", "deckhand", "deckhand"]
