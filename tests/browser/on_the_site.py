"""Lets a test that was written for the server run on the static site: its paths, and its storage."""

import re
from dataclasses import replace

from sjorovaron import Island
from sjorovaron.local import stored_games
from sjorovaron.static_site.contents import island_data
from sjorovaron.table.state import ActionLog, TableState
from sjorovaron.table.state.tokens import hash_token
from tests.servers import eventually

BLANK = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
_ISLANDS = {}


def lead_to_the_site(page, url, language):
    """From now on, `page.goto("/games/ID")` opens that page of the site."""
    goto = page.goto

    def file_of(path):
        page, id, query, fragment = re.fullmatch(r"/(\w*?)(?:s/(\w+))?(?:\?([^#]*))?(#.*)?", path).groups("")
        search = "&".join(filter(None, [id and f"id={id}", query]))
        fragment = "" if "seat=" in fragment else fragment  # the device has every seat
        return f"{language}/{page}.html{'?' * bool(search)}{search}{fragment}" if page else ""

    page.goto = lambda path, **more: goto(url + file_of(path) if path.startswith("/") else path, **more)


class BrowserStorage:
    """What the tests use of the server's `Storage`, on a browser's IndexedDB. It has a blank tab of its own."""

    def __init__(self, context, host, folder):
        [module] = folder.glob("v*/static/js/transport/local/database.js")
        self._tab = context.new_page()
        self._tab.goto(f"{host.url}site-files.json")
        self._tab.evaluate("async (url) => { window.database = await import(url) }", f"./{module.relative_to(folder)}")

    def ask(self, function, *arguments):
        return self._tab.evaluate("([name, given]) => database[name](...given)", [function, arguments])

    def close(self):
        self._tab.close()

    def read(self, id, version=0, line=0):
        game = eventually(lambda: "wanted" not in (kept := self.ask("readGame", id)) and kept)  # its page sets it up
        if (digest := game["island"]) not in _ISLANDS:
            _ISLANDS[digest] = Island.from_dict(self.ask("readIsland", digest)["island"])
        return stored_games.to_stored(game, _ISLANDS[digest], version, line)

    def add_game(self, id, setup, actions, _awaits):
        seats = (seat if seat.bot else replace(seat, token_hash=hash_token(seat.pirate)) for seat in setup.seats)
        state = TableState(id, replace(setup, seats=tuple(seats)), ActionLog(setup.new_game()).after(actions))
        self.ask("writeIsland", island_data(setup.island) | {"picture": BLANK})
        assert self.ask("writeGame", stored_games.of_state(state, actions, now=0), -1)
