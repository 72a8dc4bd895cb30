import base64
import socket
from contextlib import suppress

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.friends import Friends
from tests.browser.on_the_site import BrowserStorage, lead_to_the_site
from tests.browser.player import DESKTOP, Player, launch
from tests.servers import Server, storage_at
from tests.static_hosts import PATH, built_site, static_host

HOST = "pirates.test"
# Every animation still runs, but ends sooner.
SHORTEN_PAUSES = """{
  const wait = setTimeout;
  window.setTimeout = (then, ms, ...more) => wait(then, ms < 1000 ? ms / 20 : ms, ...more);
}"""
BLANK_PICTURE = {
    "responseCode": 200,
    "responseHeaders": [{"name": "Content-Type", "value": "image/svg+xml"}],
    "body": base64.b64encode(b'<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>').decode(),
}


def leave_the_island_blank(page):
    """Not by `page.route`, which would stop every other request too, and switch the cache off."""
    devtools = page.context.new_cdp_session(page)

    def answer(paused):
        with suppress(Error):  # the page has gone elsewhere
            devtools.send("Fetch.fulfillRequest", {"requestId": paused["requestId"], **BLANK_PICTURE})

    devtools.on("Fetch.requestPaused", answer)
    devtools.send("Fetch.enable", {"patterns": [{"urlPattern": "*/pictures/*"}]})


@pytest.fixture(scope="package")
def browser():
    # Not for the whole session: while Playwright runs, no other test can have an event loop.
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {HOST} 127.0.0.1"]
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture(scope="session")
def public_server(tmp_path_factory):
    """One that lets other devices in, as on a home network: by plain HTTP, under another host name."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    public_url = f"http://{HOST}:{port}"
    server = Server(tmp_path_factory.mktemp("server"), "--public-url", public_url)
    server.port, server.public_url = port, public_url
    with server:
        yield server


@pytest.fixture
def base_url(server):
    return server.url


@pytest.fixture(scope="session")
def site_top(tmp_path_factory, worker_id):
    """The folder that the static host serves."""
    own = tmp_path_factory.getbasetemp()
    built_site(top := (own if worker_id == "master" else own.parent) / "static-host", "--generated", "1")
    return top


@pytest.fixture
def site(site_top):
    with static_host(site_top) as host:
        yield host


@pytest.fixture
def host():
    """Where `visit` goes: "server", or "site" for the static one. The mark `both_hosts` runs a test on each."""
    return "server"


def pytest_generate_tests(metafunc):
    if mark := metafunc.definition.get_closest_marker("both_hosts"):
        always = metafunc.config.getoption("--full") or not mark.kwargs.get("with_full")
        metafunc.parametrize("host", ["server", "site"] if always else ["server"])


@pytest.fixture
def visit(browser, server, base_url, host, request):
    """Gives a person a browser of his own. Its console must stay free of errors.

    Without a graphics card, drawing is most of a test's time. So nothing moves unless a test asks for `motion`,
    and the island is blank under its figures and names unless it asks for it `painted`.
    """
    players = []
    site = request.getfixturevalue("site") if host == "site" else None

    def visit(
        screen=DESKTOP,
        locale="en-GB",
        pace="instant",
        kind=Player,
        *,
        motion=False,
        painted=False,
        short_pauses=False,
        service_worker=False,
    ):
        still = "no-preference" if motion else "reduce"
        workers = "block" if site and not service_worker else "allow"
        context = browser.new_context(
            **screen, reduced_motion=still, locale=locale, base_url=base_url, service_workers=workers
        )
        context.add_init_script(f"""if (origin !== "null") localStorage["sjorovaron.pace"] ??= '"{pace}"'""")
        context.add_init_script("""if (origin !== "null") localStorage["sjorovaron.life"] ??= false""")
        if short_pauses:
            context.add_init_script(SHORTEN_PAUSES)
        games = BrowserStorage(context, site, site.top / PATH.strip("/")) if site else storage
        players.append(kind(context, games, touch=screen.get("has_touch", False)))
        if site:
            lead_to_the_site(players[-1].page, site.url, locale[:2])
        if not painted:
            leave_the_island_blank(players[-1].page)
        return players[-1]

    with storage_at(server.database) as storage:
        yield visit
    for player in players:
        player.page.context.close()
    assert [error for player in players for error in player.errors] == []
    assert "ERROR" not in server.log.read_text()


@pytest.fixture
def friends(server):
    """Stores the prepared game of that name."""
    with storage_at(server.database) as storage:
        yield lambda name: Friends(server.url, storage, name)
