"""All the tables of one server: starts games, finds them again, and keeps the recent ones in memory."""

import asyncio
import logging
import re
import secrets
from collections import OrderedDict
from collections.abc import Sequence
from contextlib import suppress
from weakref import WeakValueDictionary

from ..engine import Island, Rules
from .ledger import Ledger
from .move import Move
from .refusals import Refused
from .seats import Seat, Setup, new_token, token_hash
from .storage import Storage
from .table import Table

IDLE_TABLES = 200
GAME_ID = re.compile("[0-9a-f]{32}")

log = logging.getLogger(__name__)


class Harbour:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        # A table lives while anybody uses it, so there are never two for one game; `_recent` saves replaying.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()
        self._tasks: set[asyncio.Task[None]] = set()

    def open(self) -> None:
        """Takes up the bots' turns that a stop cut short."""
        self._tasks.add(asyncio.create_task(self._resume()))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def start(self, island: Island, rules: Rules, seats: Sequence[Seat]) -> tuple[Table, list[str | None]]:
        """The table, and a token for each person's seat."""
        tokens = [None if seat.bot else new_token() for seat in seats]
        hashes = [token and token_hash(token) for token in tokens]
        return await self._start(Setup.with_new_secrets(island, rules, seats), hashes), tokens

    async def rematch(self, table: Table) -> Table:
        """The same crew with the same tokens, and the second seat first. Asking again gives the same game."""
        if not table.game.over:
            raise Refused("game_is_not_over")
        setup, hashes = table.setup, await asyncio.to_thread(self.storage.token_hashes, table.id)
        moved_on = Setup.with_new_secrets(setup.island, setup.rules, setup.seats[1:] + setup.seats[:1])
        try:
            return await self._start(moved_on, hashes[1:] + hashes[:1], rematch_of=table.id)
        except Refused:
            if begun := await asyncio.to_thread(self.storage.rematch_of, table.id):
                return await self.table(begun)
            raise

    async def table(self, id: str) -> Table:
        if not GAME_ID.fullmatch(id):
            raise Refused("no_such_game")
        return self._keep(self._tables.get(id) or self._seat(id, *await asyncio.to_thread(self._replay, id)))

    async def _start(self, setup: Setup, hashes: Sequence[str | None], rematch_of: str | None = None) -> Table:
        id, move = secrets.token_hex(16), Move(setup)
        move.settle()
        await asyncio.to_thread(self.storage.add_game, id, setup, hashes, move.played, move.awaits, rematch_of)
        return self._keep(self._seat(id, setup, move.ledger))

    def _replay(self, id: str) -> tuple[Setup, Ledger]:
        try:
            setup = self.storage.setup(id)
            return setup, Ledger(setup.new_game()).after(self.storage.actions(id))
        except ValueError as error:
            log.error("Game %s cannot be opened: %s", id, error)
            raise Refused("damaged_game") from error

    def _seat(self, id: str, setup: Setup, ledger: Ledger) -> Table:
        # Another request may have opened the game while this one was reading it.
        table = self._tables.setdefault(id, Table(self.storage, id, setup, ledger, self._tasks))
        table.wake_bots()
        return table

    def _keep(self, table: Table) -> Table:
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_TABLES:
            self._recent.popitem(last=False)
        return table

    async def _resume(self) -> None:
        for id in await asyncio.to_thread(self.storage.awaiting_bots):
            with suppress(Refused):  # it is logged, and one damaged game must not stop the others
                await self.table(id)
