"""A screen that several people share is an onlooker."""

import pytest
from playwright.sync_api import expect


def site_of(game):
    return game.island.sites[game.history[0].number - 1]


@pytest.mark.both_hosts(with_full=True)
def test_a_shared_screen_shows_the_site_only_in_a_peek_that_can_be_opened_again(visit):
    player = visit()
    page = player.page
    player.play(player.open_prepared("learned_site"))
    name = site_of(player.game).name["en"]
    for _ in range(2):
        expect(page.locator("#map[open]")).to_contain_text("Everybody else: eyes shut!")
        expect(page.locator("#map")).not_to_contain_text(name)
        player.press("#peek")
        expect(page.locator("#map")).to_contain_text(f"The chest lies at {name}.")
        player.press("#fold-map")
        expect(page.locator("#map-sheet")).to_be_empty()
        expect(page.locator("#screen use[href='#cross'], .mark.prize")).to_have_count(0)
        expect(page.locator("#action-bar")).not_to_contain_text(name)
        player.press("#maps button")


def test_a_screen_that_drops_to_one_seat_keeps_the_secret_until_told_that_nobody_else_looks(visit, friends):
    table, player = friends("the first dig"), visit()
    other = next(seat for seat in (1, 2) if seat != table.to_act)
    page = table.seat(player, table.to_act, other)
    table.command(other, "leave")
    expect(page.locator("#seat-status")).to_be_visible()
    for _ in range(2):
        expect(page.locator("#maps button")).to_have_count(1)
        assert page.locator("#screen use[href='#cross']").count() == 0
        page.reload()
        player.wait_for_turn()
    player.press("#maps button")
    player.press("#alone")
    expect(page.locator(".finds .cross")).to_have_count(1)


@pytest.mark.both_hosts(with_full=True)
def test_on_a_shared_screen_the_map_cannot_be_opened_in_anothers_turn(visit):
    player = visit()
    player.open_prepared("a stranger's turn in the hunt")
    expect(player.page.locator("#phases [aria-current]")).to_have_text("The hunt")
    expect(player.page.locator("#maps button")).to_have_count(0)


def test_somebody_alone_at_his_screen_sees_the_site_on_the_island(visit):
    player = visit(painted=True)
    player.play(player.open_prepared("learned_site", alone=True))
    expect(player.page.locator("#map[open]")).to_contain_text(site_of(player.game).name["en"])
    expect(player.page.locator(".finds .cross")).to_have_count(1)


@pytest.mark.both_hosts(with_full=True)
def test_dig_looks_the_same_on_a_wrong_site_and_is_refused_there_at_no_cost(visit):
    player = visit()
    page = player.page

    def seen():
        return page.text_content("#prompt-note"), page.locator("[data-verb=dig]").evaluate("b => b.outerHTML")

    player.open_prepared("the first dig")
    on_the_site = seen()
    player.open_prepared("a wrong site")
    assert seen() == on_the_site
    before = player.game.history
    player.press("[data-verb=dig]")
    expect(page.locator("#notice")).to_contain_text("nothing to dig for here")
    expect(page.locator("[data-verb=walk]")).to_be_enabled()
    assert player.game.history == before
