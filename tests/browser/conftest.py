import pytest
from playwright.sync_api import sync_playwright

from tests.browser.friends import Friends
from tests.browser.player import DESKTOP, Player, launch
from tests.servers import Server, storage_at


@pytest.fixture(scope="module")
def browser():
    # Not for the whole session: while Playwright runs, no other test can have an event loop.
    with sync_playwright() as playwright, launch(playwright) as browser:
        yield browser


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server


@pytest.fixture
def visit(browser, server):
    """Gives a person a browser of his own. Its console must stay free of errors."""
    players = []

    def visit(screen=DESKTOP, locale="en-GB", pace="instant", kind=Player):
        context = browser.new_context(**screen, locale=locale, base_url=server.url)
        context.add_init_script(f"""if (origin !== "null") localStorage["sjorovaron.pace"] ??= '"{pace}"'""")
        # Without a graphics card, the moving water alone would take a core.
        context.add_init_script("""if (origin !== "null") localStorage["sjorovaron.life"] ??= false""")
        players.append(kind(context, storage, touch=screen.get("has_touch", False)))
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
