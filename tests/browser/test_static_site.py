"""What only the static site has: its storage, its service worker and its downloads."""

import gzip
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from sjorovaron.i18n import words
from tests.browser.axe import complaints_of_axe
from tests.browser.friends import CHEAP_PHONE, SMALL, choice
from tests.servers import COMMAND, eventually
from tests.static_hosts import PATH

WORDS = words("en")
FULL = """() => {
  IDBObjectStore.prototype.put = function () {
    Object.defineProperty(this.transaction, "error", { value: new QuotaExceededError() });
    this.transaction.abort();
  };
}"""
KEPT = """async () => {
  const kept = await Promise.all((await caches.keys()).map(async (name) => (await caches.open(name)).keys()));
  return kept.flat().map(({ url }) => url);
}"""


@pytest.fixture
def host():
    return "site"


def set_up(player, rival, island="skerry"):
    """Two pirates, who hit easily."""
    player.press("#open-set-up")
    for pirate in ("tjo-pang", "svullo"):
        player.press(f"[name=aboard][value={pirate}]")
    player.press(f"[name=player-markisen][value='{rival}']")
    player.press(f"[name=island][value={island}]" if island else "#new-island")
    if not island:
        player.press("[name=island-size][value=small]")
    player.press("[name=preset][value=children]")


def test_after_one_visit_a_whole_game_is_played_on_a_new_island_with_no_network(visit, site, size):
    player = visit(size(SMALL, CHEAP_PHONE), service_worker=True, painted=True)
    page, elsewhere = player.page, []
    page.context.on("request", lambda sent: sent.url.startswith((site.url, "blob:")) or elsewhere.append(sent.url))
    page.goto("/")
    expect(page.locator("#offline-state")).to_have_text(WORDS["local.partly_offline"])
    expect(page.locator("#play-with-friends, #to-editor, #by-code")).to_have_count(0)
    assert page.context.new_cdp_session(page).send("Page.getAppManifest")["errors"] == []
    for_a_first_move = [file for file in site.sent() if "new-" not in file.name and "rest-" not in file.name]
    assert sum(len(gzip.compress(file.read_bytes(), 6)) for file in set(for_a_first_move)) < 8_000_000
    assert [file.name for file in site.sent()].count(next(site.top.rglob("runtime-*")).name) == 1

    player.press("#play")
    player.wait_for_turn()
    eventually(lambda: sum("/new-" in url or "/rest-" in url for url in page.evaluate(KEPT)) == 7)
    assert not [file for file in site.sent() if "numpy" in file.name]
    site.stop()
    page.context.set_offline(True)

    page.goto("/")
    expect(page.locator("#unfinished .your_turn")).to_have_count(1)
    expect(page.locator("#offline-state")).to_have_text(WORDS["local.works_offline"])
    set_up(player, "captain", island=None)
    player.press("#start")
    expect(page.locator("#set-up-error")).to_have_text(WORDS["local.no_captain"])
    player.errors[:] = [error for error in player.errors if "net::ERR" not in error]  # Chromium's own report of that
    player.press("[name=player-markisen][value=mate]")
    player.press("#start")
    game = player.play_on()
    assert game.over
    expect(page.locator("#offline")).to_be_hidden()
    expect(page.locator("#board canvas").first).to_be_attached()
    with page.expect_download() as download:
        player.press("#record[href]")
    verdict = subprocess.check_output([*COMMAND, "verify", download.value.path()], text=True)
    assert f"all {len(game.history)} actions are legal" in verdict

    page.goto("/score")
    expect(page.locator("#finished-games b")).to_have_text(game.island.name["en"])
    player.press("#language")
    expect(page.locator("h1")).to_have_text("Ställningen")
    player.press("#finished-games a")
    expect(page.locator("#screen")).to_have_attribute("data-position", "1")
    for address in ("/", f"{site.url}sv"):
        page.goto(address)
        expect(page.locator("#play")).to_contain_text("Spela nu")
    assert elsewhere == []


def test_a_new_version_waits_for_the_game_to_be_left_and_then_replaces_the_old_one_whole(visit, site, tmp_path):
    folder = shutil.copytree(site.top / PATH.strip("/"), tmp_path / "host" / PATH.strip("/"))
    site.serve(tmp_path / "host")
    player = visit(SMALL, service_worker=True, painted=True)
    page, [old] = player.page, (each.name for each in folder.glob("v*"))
    player.open_prepared("the first dig")
    game, address = player.game, page.url
    eventually(lambda: page.evaluate("!!navigator.serviceWorker.controller"))
    player.storage.close()

    def update():
        """Returns how the new service worker fared."""
        return page.evaluate("""async () => {
          const { installing } = await (await navigator.serviceWorker.ready).update();
          await new Promise((changed) => installing.addEventListener("statechange", changed));
          return installing.state;
        }""")

    def upload(*files):
        for file in files:
            file.write_text(file.read_text().replace(old, "vnew"))

    (folder / old).rename(folder / "vnew")
    upload(folder / "service-worker.js")
    assert update() == "redundant"  # half of it is still the old one
    upload(*folder.glob("*.html"), *folder.glob("??/*"))
    assert update() == "installed"

    front = page.context.new_page()
    front.goto(site.url + "en/")
    expect(front.locator("#unfinished li")).to_have_count(1)
    player.press("#open-table-menu")  # a script that the host no longer has
    expect(page.locator("#table-menu")).to_be_visible()
    assert [old in each.get_attribute("body", "data-root") for each in (page, front)] == [True, True]
    front.close()

    page.goto(site.url + "en/")
    expect(page.locator("body")).to_have_attribute("data-root", "../vnew/")
    eventually(lambda: not [url for url in page.evaluate(KEPT) if old in url])
    player.press("#unfinished a")
    player.wait_for_turn()
    assert page.url == address
    expect(page.locator("#screen")).to_have_attribute("data-version", str(len(game.history)))


def test_two_tabs_agree_and_a_game_outlasts_a_full_storage_in_a_file(visit, site, size):
    player = visit(SMALL)
    page, action = player.page, player.open_prepared("the first dig")
    tab, id = page.context.new_page(), player.game_id
    tab.goto(page.url)
    expect(tab.locator("#action-bar.yours")).to_be_visible()
    player.play(action)
    game = player.game
    expect(tab.locator("#screen")).to_have_attribute("data-version", str(len(game.history)))

    devtools, origin = page.context.new_cdp_session(page), {"origin": site.url.removesuffix(PATH)}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    if size(False, True):
        page.wait_for_timeout(31_000)  # so long, Chromium goes by the room that it last saw
    else:
        page.workers[0].evaluate(FULL)
    player.play(choice(game), wait=False)
    expect(page.locator("#notice")).to_have_text(WORDS["local.storage_full"])
    assert player.game.history == game.history
    player.press("#open-table-menu")
    expect(page.locator("#table-menu").locator("[data-verb=move], [data-verb=invite], #television")).to_have_count(0)
    with page.expect_download() as download:
        player.press("#save-game")
    devtools.send("Storage.overrideQuotaForOrigin", origin)

    page.goto("/")
    player.press("#unfinished .tool")
    player.press("#confirm-yes")
    expect(tab.locator("#gone")).to_be_visible()
    tab.close()
    page.goto(f"/games/{id}")
    expect(page.locator("#cannot-start-cause")).to_have_text(WORDS["local.no_such_game"])
    assert complaints_of_axe(page) == []

    player.press("#cannot-start a")
    expect(page.locator("#seats > li")).to_have_count(4)
    from_notepad = download.value.path().read_text(encoding="utf-8").encode("utf-16")
    page.set_input_files("#record-file", {"name": "saved.json", "mimeType": "application/json", "buffer": from_notepad})
    player.wait_for_turn()
    assert player.game.history == game.history
    player.play(choice(game))


def test_a_blocked_storage_is_named_and_the_tutorial_needs_no_python(visit, site):
    page = (player := visit(CHEAP_PHONE)).page
    page.add_init_script("IDBFactory.prototype.open = () => { throw new DOMException('', 'SecurityError') }")
    page.context.route("**/python/*", lambda _: None)  # it never comes
    page.goto("/")
    expect(page.locator("#python-progress")).to_be_visible()
    expect(page.locator("#play-error")).to_have_text(WORDS["local.storage_blocked"])
    assert complaints_of_axe(page) == []
    player.press("#learn")
    player.press("#begin")
    player.follow_the_parrot()
    assert page.workers == []
