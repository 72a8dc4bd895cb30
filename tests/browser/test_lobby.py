"""The front page's ways to friends, and the lobby. All as on a home network: plain HTTP, under another host name."""

import json
import re
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect

from sjorovaron.engine.rules import PRESETS
from tests.browser.axe import violations
from tests.browser.player import DESKTOP, PHONE
from tests.browser.small_screens import assert_fits_small_screens
from tests.browser.test_presses import A_WHILE, Hasty
from tests.servers import Server, bearer

PASSWORD = "döda män 💀"
RECORD = Path(__file__).parent.parent / "samples" / "record-1.json"


@pytest.fixture
def server(public_server):
    return public_server


@pytest.fixture
def base_url(server):
    return server.public_url


@pytest.fixture
def api(server):
    with httpx.Client(base_url=f"{server.url}/api/", timeout=60, trust_env=False) as client:
        yield client


class Lobby:
    """One that friends without a browser come to."""

    def __init__(self, api):
        self.api = api
        self.id = api.post("lobbies", json={"island": "skerry", "draw_lots": False}).json()["id"]
        self.path = f"/games/{self.id}"

    def sit(self, name=None, pirate=None):
        return self.api.post(f"games/{self.id}/seats", json={"name": name, "pirate": pirate}).json()["token"]

    def command(self, token, order, **details):
        sent = self.api.post(f"games/{self.id}/orders", json={"order": order, **details}, headers=bearer(token))
        return sent.raise_for_status().json()

    def visited_by(self, player, *tokens):
        player.page.goto(self.path + "#" * bool(tokens) + "&".join(f"seat={token}" for token in tokens))
        expect(player.page.locator("#panels")).to_be_visible()
        return player.page

    @property
    def company(self):
        return self.api.get(f"games/{self.id}/company").json()


@pytest.fixture
def lobby(api):
    return Lobby(api)


def take_a_seat(player, name, pirate=None, form="#join"):
    player.page.fill(f"{form} [name=name]", name)
    if pirate:
        player.press(f"{form} [value={pirate}]")
    player.press(f"{form} button")
    expect(player.page.locator("#seat-list li.yours", has_text=name)).to_be_visible()


def kept_dice(page, id):
    expect(page.locator("#contribution")).to_have_attribute("data-status", "added")
    return json.loads(page.evaluate(f"localStorage['sjorovaron.dice.{id}']"))


def refused(player, *statuses):
    """The browser logs every refusal as an error."""
    assert [int(re.search(r"status of (\d+)", error)[1]) for error in player.errors] == list(statuses)
    player.errors.clear()


def test_friends_meet_by_a_code_and_start_over_plain_http(visit, base_url, api):
    host, guest = visit(DESKTOP), visit(PHONE, locale="sv")
    host.page.goto("/")
    host.press("#play-with-friends")
    take_a_seat(host, "<b>Åsa", "svullo")
    assert host.page.evaluate("[isSecureContext, 'clipboard' in navigator]") == [False, False]
    id = host.page.url.rpartition("/")[2]

    host.press(".copy")
    expect(host.page.locator(".copier .note")).to_contain_text("Copied")
    host.page.press("#chat-text", "Control+v")
    expect(host.page.locator("#chat-text")).to_have_value(f"{base_url}/games/{id}")
    host.page.fill("#chat-text", "<img src=x> 🦜")
    host.page.keyboard.press("Enter")

    guest.page.goto("/")
    guest.page.fill("#code", f"Kom! {host.page.inner_text('.short-code').lower()}.")
    guest.press("#follow-code")
    expect(guest.page.locator("#join [value=svullo]")).to_be_disabled()
    take_a_seat(guest, "Bo 🏴‍☠️")
    expect(guest.page.locator("#waiting")).to_have_text("Väntar på att <b>Åsa ska sätta segel.")
    expect(guest.page.locator("#chat-messages li")).to_have_text(["<b>Åsa <img src=x> 🦜"])
    expect(host.page.locator("#seat-list li")).to_contain_text(["<b>Åsa", re.compile("Bo 🏴‍☠️.*Connected")])
    guest.press("#open-phrases")
    guest.press("[data-phrase=truce] button")
    expect(host.page.locator("#chat-messages li").last).to_contain_text("A truce, <b>Åsa?")

    host.press("#table-settings > details summary")
    host.page.get_by_label("2 minutes").check()
    host.page.uncheck("[name=free_talk]")
    expect(guest.page.locator("#settings-summary")).to_contain_text(re.compile("2 minuter.*Bara fraser"))
    expect(guest.page.locator("#chat-text")).to_be_hidden()
    host.press("[name=island][value=skerry]")
    host.press("[name=preset][value=children]")
    expect(guest.page.locator("#rules-in-force .house-rule")).to_contain_text(["3 gånger av 6", "1 drag", "3 extra"])
    host.press("[data-bot=deckhand]")
    expect(guest.page.locator("#seat-list li")).to_have_count(3)

    dice = [kept_dice(player.page, id) for player in (host, guest)]
    company = api.get(f"games/{id}/company").json()
    assert {kept["commitment"] for kept in dice} == {company["commitment"], host.page.inner_text("#commitment")}
    assert len({kept["contribution"] for kept in dice}) == company["contributions"] == 2
    host.press("#start")
    for player in (host, guest):
        expect(player.page.locator("#pirate-cards li")).to_have_count(3)
    assert (host.game.rules, host.game.island.name["en"]) == (PRESETS["children"], "The Skerry")


def test_a_seat_survives_cleared_storage_and_adds_its_bytes_to_the_dice_once(visit, lobby):
    player = visit()
    page = lobby.visited_by(player)
    take_a_seat(player, "Åsa")
    kept = kept_dice(page, lobby.id)
    player.press("#add-player")
    take_a_seat(player, "Lillebror", form="#change-seat")
    page.select_option("#speaker", label="Lillebror")
    page.fill("#chat-text", "Hej")
    page.keyboard.press("Enter")
    expect(page.locator("#chat-messages li")).to_have_text(["Lillebror Hej"])
    page.reload()
    assert (kept_dice(page, lobby.id), lobby.company["contributions"]) == (kept, 1)

    page.evaluate("localStorage.clear()")
    page.reload()
    expect(page.locator("#seat-list li.yours")).to_contain_text(["Åsa", "Lillebror"])


def test_a_rematch_gets_its_bytes_too_but_dice_with_another_commitment_get_none(visit, lobby):
    token, _ = lobby.sit("Åsa"), lobby.sit("Bo")
    player = visit()
    page = player.page
    page.goto("/")
    page.evaluate(f"""localStorage["sjorovaron.dice.{lobby.id}"] = '{{"commitment": "another"}}'""")
    lobby.visited_by(player, token)
    expect(page.locator("#contribution")).to_contain_text("not the seal")
    assert lobby.company["contributions"] == 0
    page.goto("about:blank")

    lobby.command(token, "start")
    lobby.command(token, "end")
    rematch = lobby.api.post(f"games/{lobby.id}/rematch", headers=bearer(token)).json()
    page.goto(f"/games/{rematch['id']}#seat={token}")
    assert kept_dice(page, rematch["id"])["commitment"] == rematch["commitment"]


def test_news_leave_what_he_types_alone_and_he_is_told_when_his_seat_is_freed(visit, lobby):
    host = lobby.sit("Mormor", "hook")
    player = visit()
    page = lobby.visited_by(player)
    player.press("#join [value=svullo]")
    page.fill("#join [name=name]", "Ås")
    lobby.sit("Bo", "svullo")
    expect(page.locator("#join .error")).to_contain_text("Svullo has just been taken")
    page.keyboard.type("a\n")
    expect(page.locator("#seat-list li.yours")).to_contain_text("Åsa")

    player.press("#seat-list .change")
    player.press("#change-seat [value=hannibal]")
    player.press("#change-seat button")
    expect(page.locator("#seat-list li.yours")).to_contain_text("Åsa Hannibal")
    lobby.command(host, "free", pirate="hannibal")
    expect(page.locator("#warning")).to_contain_text("Mormor has put Åsa ashore")
    expect(page.locator("#join [name=name]")).to_have_value("Åsa")

    for _ in range(4):
        lobby.command(host, "add_bot", bot="mate")
    expect(page.locator("#full")).to_be_visible()
    lobby.api.delete(f"games/{lobby.id}", headers=bearer(host)).raise_for_status()
    expect(page.locator("#gone")).to_be_visible()


def test_a_seats_link_and_a_code_work_as_they_come_out_of_a_chat(visit, lobby):
    token = lobby.sit("Åsa")
    page = visit().page
    page.goto(f"{lobby.path}?utm_source=chat#seat={token}%22).")
    expect(page.locator("#seat-list li.yours")).to_contain_text("Åsa")
    page.goto(f"/{lobby.company['code'].lower()}.")
    expect(page).to_have_url(lobby.path)
    page.go_back()
    page.fill("#code", f"Put this on the telly ({page.url}games/{lobby.id}?tv).")
    page.keyboard.press("Enter")
    expect(page).to_have_url(f"{lobby.path}?tv")


def test_set_sail_is_in_view_on_a_phone_and_only_a_press_of_its_own_starts_the_game(visit, lobby):
    host = lobby.sit("Åsa")
    lobby.command(host, "terms", clock=5400)
    player = visit(PHONE, kind=Hasty)
    page = lobby.visited_by(player, host)
    expect(page.locator(".choice:has([name=clock]:checked)")).to_have_text("1 hour, 30 minutes")
    assert len({button.bounding_box()["y"] for button in page.locator("#add-seats button").all()}) == 1
    player.after(A_WHILE).hit("[data-bot=mate]", "keys")
    expect(page.locator("#seat-list li")).to_have_count(2)
    expect(page.locator("[aria-busy]")).to_have_count(0)
    player.enter(400)  # the same button is still there, so this one is meant too
    expect(page.locator("#seat-list li")).to_have_count(3)
    player.press("#add-player")
    page.keyboard.type("Åsa")
    player.enter(A_WHILE)
    expect(page.locator("#seat-list :is(b, i)")).to_have_text(["Åsa (Hook)", "Markisen", "Tjo-Pang", "Åsa (Svullo)"])
    expect(page.locator("#seat-dialog")).to_be_hidden()
    player.enter(200)
    for _ in range(2):
        lobby.command(host, "add_bot", bot="deckhand")
    expect(page.locator("#seat-list li")).to_have_count(6)
    assert lobby.company["stage"] == "lobby"
    assert_fits_small_screens(page, "#start")


def test_a_connection_that_dies_in_silence_is_noticed(visit, lobby):
    player = visit()
    page = player.page
    page.clock.install()
    page.add_init_script("""
      window.WebSocket = class extends WebSocket {
        constructor(url) {
          super(url);
          window.socket = this;
          this.addEventListener("message", (event) => this.dead && event.stopImmediatePropagation());
        }
      };""")
    lobby.visited_by(player, lobby.sit("Åsa"))
    page.evaluate("socket.dead = true")
    lobby.sit("Bo")
    page.clock.run_for(20_000)
    expect(page.locator("#seat-list li")).to_contain_text(["Åsa", "Bo"])
    expect(page.locator("#offline")).to_be_hidden()


def test_the_front_page_says_how_this_devices_games_stand(visit, api):
    player = visit(locale="sv")
    page = player.page
    kept = {}
    for orders in ([], ["start"], ["start", "pause"], ["start", "end"]):
        lobby = Lobby(api)
        tokens = [lobby.sit(), lobby.sit()]
        for order in orders:
            lobby.command(tokens[0], order)
        kept[f"sjorovaron.game.{lobby.id}"] = json.dumps({"tokens": tokens, "seen": len(kept), "over": False})
    page.goto("/")
    page.evaluate("kept => Object.assign(localStorage, kept)", kept)
    page.reload()
    expect(page.locator("#unfinished .status")).to_have_text(["Din tur", "Pausat", "Inte börjat"])

    page.fill("#code", "BCD")
    page.keyboard.press("Enter")
    expect(page.locator("#code-error")).to_contain_text("nio bokstäver")
    cut_short = {"name": "a.json", "mimeType": "application/json", "buffer": RECORD.read_bytes()[:-200]}
    page.set_input_files("#record-file", cut_short)
    expect(page.locator("#record-error")).to_contain_text("avklippt")
    refused(player, 422)
    page.set_input_files("#record-file", RECORD)
    expect(page).to_have_url(re.compile("/replays/"))


def test_a_locked_server_asks_for_its_password_once_and_never_offers_a_loopback_link(visit, tmp_path):
    player = visit()
    page = player.page
    with Server(tmp_path, "--password", PASSWORD) as locked:
        page.goto(locked.url)
        player.press("#play-with-friends")
        page.fill("#password", "parrot")
        page.keyboard.press("Enter")
        expect(page.locator("#password-error")).not_to_be_empty()
        page.fill("#password", PASSWORD)
        page.keyboard.press("Enter")
        expect(page.locator("#invitation")).to_contain_text(re.compile("--lan.*--public-url"))
        assert not re.search(r"127\.0\.0\.1|localhost|<svg", page.inner_html("#invitation"))

        page.goto(locked.url)
        player.press("#play-with-friends")
        expect(page.locator("#join")).to_be_visible()
        page.goto("about:blank")
    refused(player, 403, 403)


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_in_the_lobby(visit, lobby, screen):
    def check():
        assert violations(page) == []
        assert page.evaluate("document.documentElement.scrollWidth") == screen["viewport"]["width"]

    host = lobby.sit("W" * 20)
    lobby.command(host, "add_bot", bot="mate")
    lobby.command(host, "phrase", phrase="ahoy")
    player = visit(screen)
    page = lobby.visited_by(player, *[host] * (screen is DESKTOP))
    check()
    if screen is DESKTOP:
        for summary in page.locator("#table-settings summary:visible").all():
            summary.click()
        check()
        player.press("#open-phrases")
        check()
        page.goto(f"{lobby.path}?tv")
        expect(page.locator(".qr")).to_be_in_viewport(ratio=1)
        expect(page.locator("#seat-list li.yours, #join:visible, #start:visible")).to_have_count(0)
        check()
