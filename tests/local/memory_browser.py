"""A browser for LocalHost on plain Python: dicts for IndexedDB."""

import asyncio
import json

from sjorovaron import Island
from sjorovaron.local.host import LocalHost
from sjorovaron.table.state import PIRATES

SKERRY = Island.load("skerry")


class StorageError(Exception):
    def __init__(self, name):
        self.name = name


class Tab:
    """Tabs that are given the same `games` share a storage."""

    def __init__(self, games=None, language="en"):
        self.games, self.islands = {} if games is None else games, {SKERRY.digest: SKERRY.to_dict()}
        self.installed, self.failure, self.told = [], None, asyncio.Queue()
        self._host = LocalHost(self, language)

    def want(self, id, *seats):
        wanted = {"island": "skerry", "seats": seats}
        self.games[id] = {"format": 1, "id": id, "changes": -1, "island": SKERRY.digest, "wanted": wanted}

    async def try_to(self, method, *arguments):
        return json.loads(await self._host.answer(json.dumps([method, arguments])))

    async def ask(self, method, *arguments):
        answer = await self.try_to(method, *arguments)
        assert "answer" in answer, answer
        return answer["answer"]

    async def follow(self, id):
        await self.ask("follow", id, PIRATES)
        return await self.next_choice()

    async def next_choice(self):
        """The next report in which a person is to act, or the game is over."""
        while True:
            report = (await asyncio.wait_for(self.told.get(), 60)).get("report")
            if report and (report["legal"] or report["stage"] != "playing"):
                return report

    async def read(self, store, key):
        by_replay = {game["settings"]["replay"]: game for game in self.games.values() if "settings" in game}
        return json.dumps({"games": self.games, "islands": self.islands, "replays": by_replay}[store].get(key))

    async def write(self, text, follows):
        await asyncio.sleep(0)
        if self.failure:
            raise StorageError(self.failure)
        game = json.loads(text)
        if is_next := self.games.get(game["id"], {"changes": -1})["changes"] == follows:
            self.games[game["id"]] = game
        return is_next

    async def keep(self, digest):
        return digest in self.islands

    async def install(self, archive):
        self.installed.append(archive)

    def tell(self, message):
        self.told.put_nowait(json.loads(message))
