"""A game that lasts days: the list of games, the message at one's turn, and what happened meanwhile."""

import json
import re

import pytest
from playwright.sync_api import expect

from sjorovaron.i18n import words
from tests.browser.axe import complaints_of_axe
from tests.browser.friends import CHEAP_PHONE, choice
from tests.push_service import push_service
from tests.servers import Server, eventually

WORDS = words("en")
BADGE = "navigator.setAppBadge = async (count) => { window.badge = count }"
# The browser's maker's service cannot be reached from a test, so the subscription is the test service's.
SUBSCRIBE = """(({ endpoint, ...keys }) => {
  const made = { endpoint, toJSON: () => ({ endpoint, keys }), unsubscribe: async () => true };
  PushManager.prototype.subscribe = async (asked) => (localStorage.serverKey = asked.applicationServerKey) && made;
  PushManager.prototype.getSubscription = async () => (localStorage.serverKey ? made : null);
  Object.defineProperty(Notification, "permission", { get: () => "granted" });
  Notification.requestPermission = async () => "granted";
})"""


@pytest.fixture(scope="module")
def service():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def server(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("server"), "--push-service", service.url) as server:
        yield server


def play_until(game, seat):
    while (now := game.game).to_act != seat:
        version = game.ask(0, "", None, "GET").json()["version"]
        game.ask(now.to_act, "/actions", {"version": version, "action": str(choice(now))})


def test_a_friend_abroad_is_told_of_his_turn_comes_back_by_a_tap_and_sees_what_he_has_missed(visit, friends, service):
    game, other, player = friends("shoot"), friends("a wrong site"), visit(CHEAP_PHONE)
    page, mine = player.page, game.to_act
    page.context.add_init_script(f"{BADGE}; {SUBSCRIBE}({json.dumps(service.subscription)})")
    game.seat(player, mine)
    player.press("#open-table-menu")
    page.get_by_label(WORDS["push.switch"]).check()
    expect(page.locator("#turn-messages-note")).to_have_text(WORDS["push.on"])
    assert complaints_of_axe(page) == []
    player.press("#table-menu .close-corner button")
    game.command(0, "terms", clock=3 * 86400)
    play_until(game, following := (mine + 1) % 3)
    expect(page.locator("#time-left")).to_have_text("3 days")
    player.wait_for(f'#screen[data-version="{len(game.game.history)}"]')

    waiter = (other.to_act + 1) % 3
    other.seat(player, waiter)
    page.goto("/")
    expect(page.locator("#unfinished .status")).to_have_text([re.compile("^Waiting for ")] * 2)
    expect(page.get_by_label(WORDS["push.switch"])).to_be_checked()
    play_until(game, mine)
    other.command(0, "say", text="played later, but not for him")
    message = service.receive(page.evaluate("localStorage.serverKey"))
    page.reload()
    expect(page.locator("#unfinished .status")).to_have_text(["Your turn", re.compile("^Waiting for ")])
    expect(page.locator("#unfinished small").first).to_contain_text("3 days left")
    eventually(lambda: page.evaluate("window.badge") == 1)

    [worker] = page.context.service_workers
    shown, opened, badge = worker.evaluate(
        """async (message) => {
          let shown, opened, badge;
          navigator.setAppBadge = async (count) => { badge = count };
          registration.showNotification = async (title, options) => { shown = { title, ...options } };
          clients.openWindow = async (url) => { opened = new URL(url, location).href };
          const fire = (event) => new Promise((done) => dispatchEvent(Object.assign(event, { waitUntil: done })));
          await fire(new PushEvent("push", { data: JSON.stringify(message) }));
          await fire(Object.assign(new Event("notificationclick"), { notification: { ...shown, close() {} } }));
          return [shown, opened, badge];
        }""",
        message,
    )
    assert (shown["title"], game.id in opened, badge) == (WORDS["push.title"], False, 1)
    page.goto(opened, wait_until="commit")
    missed = page.locator("#meanwhile[open] li")
    expect(missed.first).to_have_attribute("data-pirate", game.pirates[following])
    expect(page.locator(f"#meanwhile li[data-pirate={game.pirates[mine]}]")).to_have_count(0)
    assert player.game_id == game.id
    assert complaints_of_axe(page) == []
    player.press("#go-on")
    page.reload()
    player.wait_for_turn()
    expect(page.locator("#meanwhile")).to_be_hidden()

    page.goto("/")
    game.command(0, "end")
    page.reload()
    player.press(page.get_by_role("link", name=WORDS["front.over"]))
    player.wait_for("#screen[data-version] [data-verb=result]")
    page.goto("/")
    expect(page.locator("#unfinished .status")).to_have_text([re.compile("^Waiting for ")])


@pytest.mark.parametrize(
    ("browser_is", "key"),
    [
        ("Object.defineProperty(window, 'isSecureContext', { value: false })", "needs_https"),
        ("delete window.PushManager; navigator.standalone = false", "needs_home_screen"),
        ("Object.defineProperty(Notification, 'permission', { get: () => 'denied' })", "denied"),
    ],
)
def test_where_no_message_can_come_the_page_says_why_and_offers_none(visit, friends, browser_is, key):
    player = visit(CHEAP_PHONE)
    player.page.add_init_script(browser_is)
    page = friends("shoot").seat(player, 0)
    expect(page.locator("#turn-messages-note")).to_have_text(WORDS[f"push.{key}"])
    expect(page.locator("#turn-messages label")).to_have_attribute("hidden", "")
