"""The family's score."""

import pytest
from playwright.sync_api import expect

from tests import records
from tests.browser.axe import complaints_of_axe
from tests.browser.finished_games import see_the_end
from tests.browser.friends import CHEAP_PHONE
from tests.browser.small_screens import assert_fits_small_screens


@pytest.mark.both_hosts(with_full=True)
def test_a_crew_sees_its_tally_and_the_standing_goes_by_name(visit, host):
    page = (player := visit(CHEAP_PHONE)).page
    page.goto("/score")
    expect(page.locator("#no-games")).to_be_visible()
    names = [*records.NAMES]
    winner = names[see_the_end(player, names).winner]
    expect(page.locator("#tally")).to_be_hidden()
    game = see_the_end(player, names := names[1:] + names[:1], code="BCDFGHJKL")
    expect(page.locator("#tally-title")).to_have_text("Wins after 2 games")
    won = sorted(f"{name} {(name == winner) + (name == names[game.winner])}" for name in names)
    assert sorted(page.locator("#tally li").all_text_contents()) == won
    rounds = page.locator("#ending-figures b").first.text_content()
    assert complaints_of_axe(page) == []
    if host == "server":
        player.press("#rematch")
        expect(page.locator(".lobby #tally-title")).to_have_text("Wins after 2 games")

    page.goto("/")
    player.press("#to-score")
    expect(page.locator("#players td")).to_have_text(["1", "2", "1", "2", "0", "2"])
    expect(page.locator("#finished-games .status")).to_have_count(2)
    assert set(page.locator("#finished-games .status").all_text_contents()) == {
        f"{winner} won",
        f"{names[game.winner]} won",
    }
    expect(page.locator("#records b").first).to_have_text(f"{rounds} rounds")
    assert complaints_of_axe(page) == []
    assert_fits_small_screens(page, "h1")
    player.press(page.locator("#finished-games .tool").first)
    player.press("#confirm-yes")
    expect(page.locator("#players td")).to_have_text(["1", "1", "0", "1", "0", "1"])
    player.press("#finished-games a")
    expect(page.locator("#screen")).to_have_attribute("data-position", "1")
