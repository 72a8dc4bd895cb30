"""Whole games in Chromium, by pointing alone."""

import pytest
from playwright.sync_api import expect

from sjorovaron.i18n import words
from sjorovaron.table import record
from tests.browser.friends import play_out_by_http
from tests.browser.player import DESKTOP, PHONE


def shows_the_end(player, game, language, names):
    who = "" if game.winner is None else names[game.winner]
    story = words(language)[f"ending.{game.snapshot()['ending']}"].format(who=who)
    expect(player.page.locator("#ending[open] #ending-story")).to_contain_text(story)


@pytest.mark.parametrize(("screen", "language"), [(DESKTOP, "en"), (PHONE, "sv")], ids=["mouse", "finger"])
@pytest.mark.both_hosts(with_full=True)
def test_one_person_plays_against_the_bots_from_the_one_button(visit, screen, language, size, base_url):
    if screen is DESKTOP and size(True, False):
        pytest.skip("only with --full: the next test plays a whole game by mouse too")
    player = visit(screen, locale=language, painted=True)
    page = player.page
    page.goto("/")
    player.press("#play")
    game = player.play_on(until=lambda game: size(game.snapshot()["round"] >= 3, False))
    if not game.over:
        play_out_by_http([player], base_url)
        game = player.play_on()

    seats = player.storage.read(player.game_id).setup.seats
    assert sorted(seat.bot or "" for seat in seats) == ["", "deckhand", "deckhand", "mate"]
    names = [words(language)[f"pirate.{seat.pirate}.name" if seat.bot else "you.subject"] for seat in seats]
    shows_the_end(player, game, language, names)
    with page.expect_download() as download:
        player.press("#record")
    assert record.verify(record.read(download.value.path())).history == game.history

    with page.expect_navigation():
        player.press("#rematch")
    player.wait_for_turn()
    again = player.storage.read(player.game_id).setup.seats
    assert [seat.pirate for seat in again] == [seat.pirate for seat in seats[1:] + seats[:1]]


@pytest.mark.both_hosts(with_full=True)
def test_two_people_share_a_screen_through_a_restart_of_the_server(visit, server):
    player, names = visit(), ["Åsa <b>", "Bo 🦜"]
    page = player.page
    page.goto("/")
    player.press("#open-set-up")
    for pirate in ("hannibal", "markisen", "tjo-pang", "svullo"):
        player.press(f"[name=aboard][value={pirate}]")
    player.press("[name=player-hannibal][value='']")
    for field, name in zip(page.locator(".seat .text-field").all(), names, strict=True):
        field.fill(name)
    page.uncheck("[name=draw_lots]")
    page.check("[value=skerry]")
    player.press("#house-rules summary")
    player.press("[name=hit_faces][value='4']")
    player.press("[name=lethal][value=true]")
    player.press("#start")

    before = player.play_on(until=lambda game: game.snapshot()["round"] >= 3)
    assert (before.rules.hit_faces, before.rules.lethal, before.island.name["en"]) == (4, True, "The Skerry")
    expect(page.locator(".card-name b")).to_have_text(names)
    expect(page.locator(".card-name small")).to_have_text(["Hook", "Hannibal"])
    assert player.errors == []

    server.kill()
    expect(page.locator("#offline")).to_be_visible()
    server.start()
    expect(page.locator("#offline")).to_be_hidden()
    # Chromium itself reports each try at a closed port, and no page can stop it.
    player.errors[:] = [error for error in player.errors if "ERR_CONNECTION_REFUSED" not in error]
    assert player.game.history == before.history

    shows_the_end(player, player.play_on(), "en", names)
