"""All the tables of one server: opens games, finds them again, and keeps the recent ones in memory."""

import asyncio
import logging
import re
import time
from collections import OrderedDict
from collections.abc import Sequence
from weakref import WeakValueDictionary

from ...engine import Island
from ...storage.queries import Storage
from ...storage.sql_store import SqlStore
from ...table.commands import new_game
from ...table.errors import Refused
from ...table.state import Setup, TableState
from ...table.state.lobby_codes import read_code
from ...table.state.tokens import new_id
from .. import metrics
from ..config import ServerConfig
from ..push.turn_messages import TurnMessages
from ..workers.bot_pool import BotPool
from .background import Background
from .long_polls import LongPolls
from .peers import Peers
from .server_table import ServerTable

IDLE_TABLES = 200
ID = re.compile("[0-9a-f]{32}")

logger = logging.getLogger(__name__)


class Registry:
    def __init__(self, storage: Storage, config: ServerConfig) -> None:
        self.storage, self.pool, self.background = storage, BotPool(config.own_bots), Background()
        self.turn_messages = TurnMessages(storage, config)
        self.peers = Peers(self._changed_elsewhere, self._update_presence)
        self.polls = LongPolls()
        self._store = SqlStore(storage)
        # A table lives while anybody uses it, so there are never two for one game; `_recent` saves replaying.
        self._tables: WeakValueDictionary[str, ServerTable] = WeakValueDictionary()
        self._recent: OrderedDict[str, ServerTable] = OrderedDict()
        metrics.TABLES.set_function(self._tables.__len__)

    async def open(self, setup: Setup, rematch_of: str | None = None) -> ServerTable:
        """A lobby, or a game that begins at once."""
        opening = new_game.opening(setup, time.time())
        new = opening.after
        await asyncio.to_thread(
            self.storage.add_game, new.id, setup, opening.entries, new.awaits, new.deadline, rematch_of
        )
        metrics.GAMES_OPENED.inc()
        logger.info("Game %.8s is opened", new.id)
        table = self._keep(new)
        table.start_bots()
        table.watch_the_turn()
        return table

    async def rematch(self, table: ServerTable, token_hash: str, island: Island | None) -> ServerTable:
        """Asking again gives the same game."""
        try:
            rematch = await self.open(new_game.rematch_setup(table.state, island), table.id)
        except Refused:
            if not (begun := await asyncio.to_thread(self.storage.rematch_of, table.id)):
                raise
            rematch = await self.table(begun)
        await table.apply(lambda change: new_game.invite_to_rematch(change, token_hash, rematch.id))
        return rematch

    async def add_finished(self, setup: Setup, actions: Sequence[str]) -> None:
        """Stores a game that was played to its end elsewhere, so that it has a replay here."""
        await asyncio.to_thread(self.storage.add_game, new_id(), setup, actions, "nobody")

    async def table(self, id: str) -> ServerTable:
        """It may be behind another server, until it is changed or told to catch up."""
        if not ID.fullmatch(id):
            raise Refused("no_such_game")
        known = self._tables.get(id)
        table = self._keep(known.state if known else (await self._store.load(id))[0])
        if table.deleted:
            raise Refused("no_such_game")
        return table

    async def fresh_table(self, id: str) -> ServerTable:
        table = await self.table(id)
        await table.catch_up()
        return table

    async def with_code(self, typed: str) -> str:
        code = read_code(typed)
        if id := code and await asyncio.to_thread(self.storage.with_code, code):
            return id
        raise Refused("no_such_code")

    async def replay(self, replay: str) -> TableState:
        """A game that is over, by its replay's id."""
        if ID.fullmatch(replay) and (id := await asyncio.to_thread(self.storage.with_replay, replay)):
            return (await self.fresh_table(id)).state
        raise Refused("no_such_game")

    async def catch_up(self) -> None:
        """Every table in memory, when there is no knowing which have been changed."""
        ids = list(self._tables)
        stored = await asyncio.to_thread(self.storage.changes, ids)
        for id in ids:
            self._changed_elsewhere(id, stored.get(id))

    async def close(self) -> None:
        self.polls.close()
        self.turn_messages.close()
        await self.background.close()
        await self._store.close()

    def _changed_elsewhere(self, id: str, changes: int | None) -> None:
        table = self._tables.get(id)
        if table and not table.deleted and (changes is None or changes > table.state.changes):
            self.background.start(table.catch_up(changes))

    def _update_presence(self, id: str) -> None:
        if table := self._tables.get(id):
            table.update_presence()

    def _keep(self, state: TableState) -> ServerTable:
        # Another request may have opened the game while this one was reading it.
        if (table := self._tables.get(state.id)) is None:
            table = self._tables[state.id] = ServerTable(
                state, self._store, self.pool, self.peers, self.background, self.turn_messages
            )
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_TABLES:
            self._recent.popitem(last=False)
        return table
