import base64
import socket
from contextlib import suppress

import pytest
from playwright.sync_api import Error, sync_playwright

from tests.browser.friends import Friends
from tests.browser.player import DESKTOP, Player, launch
from tests.servers import Server, storage_at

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


@pytest.fixture
def visit(browser, server, base_url):
    """Gives a person a browser of his own. Its console must stay free of errors.

    Without a graphics card, drawing is most of a test's time. So nothing moves unless a test asks for `motion`,
    and the island is blank under its figures and names unless it asks for it `painted`.
    """
    players = []

    def visit(
        screen=DESKTOP, locale="en-GB", pace="instant", kind=Player, *, motion=False, painted=False, short_pauses=False
    ):
        still = "no-preference" if motion else "reduce"
        context = browser.new_context(**screen, reduced_motion=still, locale=locale, base_url=base_url)
        context.add_init_script(f"""if (origin !== "null") localStorage["sjorovaron.pace"] ??= '"{pace}"'""")
        context.add_init_script("""if (origin !== "null") localStorage["sjorovaron.life"] ??= false""")
        if short_pauses:
            context.add_init_script(SHORTEN_PAUSES)
        players.append(kind(context, storage, touch=screen.get("has_touch", False)))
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
