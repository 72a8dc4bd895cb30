"""The game's page when the players are on different devices."""

import re
from datetime import datetime, timedelta

import pytest
from playwright.sync_api import expect

from sjorovaron.i18n import words
from tests.browser.axe import complaints_of_axe
from tests.browser.friends import CHEAP_PHONE, SMALL, TELEVISION, card, choice, play_out_by_http
from tests.prepared import NAMES
from tests.servers import eventually

PUBLIC = re.compile(r"http://pirates\.test:\d+(/.*)")

COUNT_ALERTS = """
  window.felt = { notes: 0, shakes: 0, locks: 0 };
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { felt.notes++; start.call(this, at); };
  Object.defineProperty(BaseAudioContext.prototype, "state", { value: "running" });
  navigator.vibrate = () => felt.shakes++;
  // As in Safari, whose first lock needs a press.
  const request = async () => (window.event?.isTrusted ? { number: ++felt.locks } : Promise.reject(new Error()));
  Object.defineProperty(navigator, "wakeLock", { value: { request } });
"""


@pytest.fixture
def server(public_server):
    return public_server


def in_the_table_menu(player, what, *, sure=False):
    if not player.page.locator("#table-menu[open]").count():
        player.press("#open-table-menu")
    player.press(f"#table-menu {what}")
    if sure:
        player.press("#confirm[open] #confirm-yes")


def stop_the_time(page):
    page.clock.pause_at(datetime.now() + timedelta(minutes=1))


def link_shown(player):
    """Without its public host name."""
    link = player.page.locator("#share-dialog[open] input").input_value()
    player.press("#share-dialog .close-corner button")
    return PUBLIC.fullmatch(link)[1]


def test_news_of_the_others_leaves_a_half_made_choice_alone(visit, friends):
    game, player, other = friends("go"), visit(CHEAP_PHONE), visit(SMALL)
    page = game.seat(player, 0)
    expect(page).to_have_title("Your turn – Sjörövarön")
    expect(card(page, 0).get_by_role("img", name="Host")).to_be_visible()
    expect(card(page, 1).get_by_role("img", name="Away")).to_be_visible()
    player.press(f'.mark[data-cell="{game.action.split()[-1]}"]')
    page.focus("[data-verb=go]")

    game.seat(other, 1)
    expect(card(page, 1).get_by_role("img", name="Connected")).to_be_visible()
    game.command(0, "terms", clock=600)
    game.command(2, "leave")
    other.page.fill("#chat-text", "<b>Arr</b> 🦜")
    other.page.keyboard.press("Enter")
    expect(page.locator("#speech p")).to_have_text("Bo <b>Arr</b> 🦜")
    expect(page.locator("#pirate-cards li").nth(1)).to_have_class("speaking")
    expect(page.locator("#announcer")).to_contain_text(re.compile("Cleo left the table.*Bo: <b>Arr"))
    expect(card(page, 2).locator("b")).to_have_text("Tjo-Pang")
    expect(page.locator("#time-left")).to_have_text(re.compile(r"^(10:00|[5-9]:\d\d)$"))
    expect(page.locator("[data-verb=go]")).to_be_focused()
    assert page.evaluate("document.querySelector('#screen').scrollWidth") == 360

    posted = []
    page.on("request", lambda request: posted.append(request.url) if request.method == "POST" else None)
    with player.moving():
        player.press("[data-verb=go]")
    assert posted == []

    expect(page.locator("#unread")).to_have_text("1")
    player.press("#open-chat")
    expect(page.locator("#chat-sheet #chat-messages")).to_contain_text("Bo <b>Arr</b> 🦜")
    expect(page.locator("#unread")).to_be_empty()
    assert complaints_of_axe(page) == []


def test_news_of_the_others_does_not_cut_an_animation_short(visit, friends):
    game, player = friends("took_pieces"), visit(SMALL, pace="calm")
    player.page.clock.install()
    page = game.seat(player, 0)
    stop_the_time(page)
    told = page.text_content("#log")
    game.play()
    expect(page.locator("#screen[data-version]")).to_have_count(0)
    game.command(2, "leave")
    expect(page.locator("#chat-messages")).to_contain_text("Cleo left the table.")
    assert page.text_content("#log") == told
    page.clock.resume()
    expect(page.locator("#log")).to_contain_text(re.compile(r"Bo took \d map pieces"))


def test_a_move_goes_by_post_while_the_live_connection_is_down(visit, friends):
    game, player, lines = friends("walk"), visit(SMALL), []

    def let_only_the_first_through(line):
        if not lines:
            line.connect_to_server()
        lines.append(line)

    player.page.route_web_socket("**/live", let_only_the_first_through)
    player.page.route("**/news", lambda _: None)
    page = game.seat(player, 0)
    lines[0].close()
    expect(page.locator("#offline")).to_be_visible()
    before = game.game.history
    with page.expect_response("**/actions"):
        player.press("[data-verb=walk]")
    assert game.game.history[len(before)].verb == "walk"


def test_whoever_is_waited_for_is_nudged_and_stood_in_for_and_comes_back(visit, friends):
    game, host, slow = friends("took_pieces"), visit(SMALL), visit(CHEAP_PHONE)
    page = game.seat(host, 0)
    expect(page).to_have_title("Sjörövarön")
    expect(page.locator(".prompt")).to_have_text("Waiting for BoBo is not connected.")
    expect(page.locator("#calls button")).to_have_text(["Let a stand-in play", "Nudge"])

    slow.page.add_init_script(COUNT_ALERTS)
    game.seat(slow, 1)
    slow.press("#locate")
    expect(page.locator("#calls button")).to_have_text(["Nudge"])
    host.press("[data-verb=nudge]")
    expect(slow.page.locator("#table-notices .nudge")).to_have_text("Åsa nudges you: it is your turn!")
    assert slow.page.evaluate("[felt.notes > 0, felt.shakes]") == [True, 1]

    host.press("#calls [data-verb=stand_in]")
    expect(slow.page.locator("#seat-status")).to_contain_text("A stand-in is playing for you.")
    expect(card(page, 1).get_by_role("img", name="Stand-in")).to_be_visible()
    eventually(lambda: game.game.to_act != 1)
    slow.press("#seat-status [data-verb=return]")
    expect(slow.page.locator("#seat-status")).to_be_hidden()
    expect(page.locator("#chat-messages")).to_contain_text("Bo is back.")


def test_a_hidden_tab_rings_when_the_turn_comes(visit, friends):
    game, player = friends("end"), visit(SMALL)
    player.page.add_init_script(COUNT_ALERTS)
    page = game.seat(player, 1)
    player.press("#locate")
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true })")
    game.play()
    expect(page).to_have_title("Your turn – Sjörövarön")
    assert page.evaluate("felt.notes") > 0


def test_the_clock_is_calm_until_the_last_seconds_and_a_pause_stops_all(visit, friends):
    game, host = friends("walk"), visit(SMALL)
    host.page.clock.install()
    page = game.seat(host, 0)
    host.press("#open-table-menu")
    page.select_option("#turn-clock", "3600")
    page.uncheck("#free-talk")
    expect(page.locator("#chat-text")).to_be_hidden()
    assert complaints_of_axe(page) == []

    in_the_table_menu(host, "#pause")
    expect(page.locator("#paused")).to_be_visible()
    expect(page).to_have_title("Paused – Sjörövarön")
    expect(page.locator("#calls button")).to_have_text(["Resume"])
    expect(page.locator("#clock")).to_be_hidden()
    stop_the_time(page)
    host.press("#calls [data-verb=resume]")
    expect(page.locator("[data-verb=walk]")).to_be_visible()
    expect(page.locator("#clock:not(.urgent)")).to_be_visible()
    page.clock.fast_forward(3_595_000)
    expect(page.locator("#clock.urgent")).to_be_visible()
    expect(page.locator("#announcer")).to_contain_text("left of your turn")


def test_a_seat_moves_is_reissued_and_is_freed_and_its_old_holder_is_told(visit, friends):
    game, host, old, new = friends("took_pieces"), visit(SMALL), visit(SMALL), visit(CHEAP_PHONE)
    game.seat(host, 0)
    game.seat(old, 1)
    in_the_table_menu(old, "[data-verb=move]")
    expect(old.page.locator("#share-dialog .qr")).to_be_visible()
    new.page.goto(link_shown(old))
    new.wait_for_turn()
    expect(old.page.locator("#seat-status")).to_contain_text("Your seat has moved to another device.")
    expect(old.page.locator(".mark")).to_have_count(0)
    expect(host.page.locator("#onlookers")).to_have_text("1")

    bo = f"[data-pirate={game.pirates[1]}]"
    in_the_table_menu(host, f"{bo} [data-verb=reissue]", sure=True)
    expect(new.page.locator("#seat-status")).to_contain_text("Your seat has a new link.")
    old.page.goto(link_shown(host))
    old.wait_for_turn()

    in_the_table_menu(host, f"{bo} [data-verb=free]")
    host.page.keyboard.press("Enter")  # the focus is on Cancel
    expect(card(host.page, 1).get_by_role("img", name="Connected")).to_be_visible()
    in_the_table_menu(host, f"{bo} [data-verb=free]", sure=True)
    expect(old.page.locator("#seat-status")).to_contain_text("The host has given your seat to the computer.")
    expect(new.page.locator("#announcer")).to_contain_text("Åsa put Bo ashore.")

    in_the_table_menu(host, f"{bo} [data-verb=give_away]")
    new.page.goto(link_shown(host))
    expect(card(new.page, 1).locator("b")).to_have_text("You")

    in_the_table_menu(host, "#delete-game", sure=True)
    expect(host.page.locator("#play")).to_be_visible()
    expect(new.page.locator("#gone[open]")).to_contain_text("This game has been deleted")


def test_whoever_comes_back_with_cleared_data_is_told_why_he_watches_and_asks_for_his_seat(visit, friends):
    game, host, bo = friends("took_pieces"), visit(SMALL), visit(CHEAP_PHONE, locale="sv")
    hers, his = game.seat(host, 0).locator("#seat-status"), game.seat(bo).locator("#seat-status")
    expect(his).to_contain_text("Du tittar på, eftersom")
    bo.press("#seat-status [data-verb=ask]")
    bo.press(his.get_by_role("button", name="Cleo"))
    expect(hers).to_contain_text("asks to play as Cleo")
    host.press("#seat-status [data-verb=refuse]")
    expect(his).to_contain_text("Du fick inte platsen.")
    bo.press("#seat-status [data-verb=close]")

    in_the_table_menu(bo, f"[data-pirate={game.pirates[1]}] [data-verb=ask]")
    expect(his).to_contain_text("Väntar på svar från Åsa")
    [number] = re.findall(r"\d{4}", his.text_content())
    bo.page.reload()
    expect(his).to_contain_text(number)
    expect(hers).to_contain_text(f"{number} asks to play as Bo")
    host.press("#seat-status [data-verb=grant]")
    bo.wait_for_turn()
    assert "#" not in bo.page.url
    for strip in (hers, his):
        expect(strip).to_be_hidden()


def test_on_a_shared_phone_a_moved_seat_is_named_and_hides_no_way_back_from_a_stand_in(visit, friends):
    game, shared = friends("took_pieces"), visit(CHEAP_PHONE)
    page = game.seat(shared, 1, 2)
    in_the_table_menu(shared, f"[data-pirate={game.pirates[1]}] [data-verb=move]")
    written = page.locator("#share-dialog[open] input").input_value().partition("#pass=")[2]
    game.ask(0, "/seats", {"pass": written})
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#seat-status")).to_contain_text("Bo has come aboard on a new device.")
    game.command(2, "stand_in", pirate=game.pirates[2])
    expect(page.locator("#seat-status [data-verb=return]")).to_be_visible()


@pytest.mark.parametrize("way", ["its link", "the front page"])
def test_whoever_has_missed_the_call_to_a_rematch_still_gets_his_seat_in_it(visit, friends, way):
    game, late = friends("took_pieces"), visit(CHEAP_PHONE)
    page = game.seat(late, 2)
    game.command(0, "end")
    late.press("#ending[open] #replay")
    page.wait_for_url(re.compile("/replays/"))
    again = game.ask(0, "/rematch", {}).json()["id"]
    page.goto(f"/games/{again}" if way == "its link" else "/")
    if way == "the front page":
        late.press(f'#unfinished a[href$="{again}"]')
    expect(page.locator("#prompt")).to_have_text("Waiting for Åsa")
    expect(page.locator("#calls [data-verb=nudge]")).to_be_visible()


def test_a_player_who_is_out_takes_over_a_computers_pirate(visit, friends):
    game, player = friends("went_out"), visit(SMALL)
    game.command(1, "leave")
    page = game.seat(player, 2)
    player.play(game.action)
    expect(page.locator("#seat-status button")).to_have_text(["Markisen", "Stay and watch"])
    player.press("#seat-status [data-verb=take_over]")
    expect(page.locator(".card-name b")).to_have_text(["Åsa", "Cleo", "Tjo-Pang"])
    expect(page.locator("#seat-status")).to_be_hidden()


def test_a_television_shows_the_chat_and_the_end_and_follows_the_rematch_as_all_are_asked_to(visit, friends):
    game, screen, guest = friends("took_pieces"), visit(TELEVISION), visit(SMALL)
    screen.page.add_init_script(COUNT_ALERTS)
    game.seat(screen, 1)
    page = game.seat(screen, query="?tv")
    expect(page.locator("#announcer")).to_contain_text("press a key once")
    expect(page.locator("#prompt")).to_have_text("Waiting for Bo")
    expect(page.locator("#invitation-corner .qr")).to_be_visible()
    game.command(2, "phrase", phrase="beware", pirate=game.pirates[0])
    expect(page.locator("#chat-messages")).to_contain_text("Don’t turn your back on Åsa!")
    assert page.evaluate("felt.locks") == 0
    for _ in range(2):
        page.keyboard.press("x")
    assert page.evaluate("felt.locks") == 1

    game.seat(guest, 2)
    game.command(0, "end")
    expect(page.locator("#ending[open]")).to_contain_text("The host ended the game")
    expect(page.locator("button:visible:not(.pirate-card, .pointer), input:visible")).to_have_count(0)
    again = game.ask(0, "/rematch", {}).json()["id"]
    expect(guest.page.locator("#ending[open] #rematch-offer")).to_have_text("Åsa wants a rematch!")
    guest.press("#rematch")
    expect(guest.page).to_have_url(re.compile(f"/games/{again}$"))
    expect(guest.page.locator("#chat-text")).to_be_visible()
    expect(page).to_have_url(re.compile(rf"/games/{again}\?tv$"))


def meet_in_the_lobby(host, *guests):
    host.page.goto("/")
    host.press("#play-with-friends")
    link = PUBLIC.fullmatch(host.page.locator("#invitation input").input_value())[1]
    for player, name in zip((host, *guests), NAMES, strict=True):
        if player is not host:
            player.page.goto(link)
        player.page.fill("#join [name=name]", name)
        player.press("#join button")
        expect(player.page.locator("#contribution")).to_have_attribute("data-status", "added")
    host.press("[name=island][value=skerry]")
    expect(player.page.locator("#settings-summary")).to_contain_text("The Skerry")
    host.press("#table-settings > details summary")
    host.page.uncheck("#table-settings [name=draw_lots]")
    expect(player.page.locator("#settings-summary")).to_contain_text(words("en")["lobby.as_listed"])
    host.press("#start")


def test_three_friends_go_from_the_lobby_to_the_replay_through_every_mishap(visit, server, size):
    """The mishaps come while the boats are picked, last seat first, so that no throw can upset the order."""
    players = asa, bo, cleo = visit(SMALL), visit(CHEAP_PHONE, locale="sv"), visit(SMALL)
    meet_in_the_lobby(*players)
    cleo.wait_for_turn()
    expect(bo.page.locator("#prompt")).to_have_text("Väntar på Cleo")

    # Bo's phone loses its network, and Cleo walks off. A stand-in picks her boat.
    bo.page.context.set_offline(True)
    expect(bo.page.locator("#offline")).to_be_visible()
    address = cleo.page.url
    cleo.page.goto("about:blank")
    expect(card(asa.page, 2).get_by_role("img", name="Away")).to_be_visible()
    asa.press("#calls [data-verb=stand_in]")
    expect(asa.page.locator("#prompt")).to_have_text("Waiting for Bo")

    bo.page.context.set_offline(False)
    expect(card(bo.page, 2).get_by_role("img", name="Vikarie")).to_be_visible()
    expect(bo.page.locator("#log")).to_contain_text("Cleo rodde i land.")
    bo.play(choice(bo.game))
    cleo.page.goto(address)
    expect(asa.page.locator("#chat-messages")).to_contain_text("Cleo is back.")
    expect(cleo.page.locator("#prompt")).to_have_text("Waiting for Åsa")

    before = asa.game.history
    server.kill()
    for player in players:
        expect(player.page.locator("#offline")).to_be_visible()
    server.start()
    for player in players:
        expect(player.page.locator("#offline")).to_be_hidden()
        # Chromium itself reports each try at a closed port or a missing network, and no page can stop it.
        player.errors[:] = [error for error in player.errors if not re.search("WebSocket connection|net::ERR", error)]
    assert asa.game.history == before

    while not (game := asa.game).over and size(game.snapshot()["round"] < 2, True):
        players[game.to_act].play(choice(game))
    if not game.over:
        for player in (bo, cleo):
            in_the_table_menu(player, "[data-verb=step_away]")
            expect(player.page.locator("#table-menu")).to_be_hidden()
        play_out_by_http(players, server.url)

    for player in players:
        player.wait_for_turn()
        player.press("#check-dice")
        expect(player.page.locator("#fair-verdict")).to_have_attribute("data-verdict", "fair")
        player.press("#fair-dice .close-corner button")
    asa.press("#share-replay")
    replay = link_shown(asa)
    bo.press("#replay")
    expect(bo.page).to_have_url(server.url + replay)
    expect(bo.page.locator(".card-name b")).to_have_text(list(NAMES))
