"""All the tables of one server: opens games, finds them again, and keeps the recent ones in memory."""

import asyncio
import logging
import re
from collections import OrderedDict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from weakref import WeakValueDictionary

from ...storage.queries import Storage
from ...table import metrics
from ...table.change import Change
from ...table.errors import Refused
from ...table.orders import stages
from ...table.restore import resume
from ...table.state.lobby_codes import read_code
from ...table.state.seats import Setup, new_id
from ...table.state.table_state import Sitting
from ...table.table import Table
from .peers import Fleet
from .quay import Quay

IDLE_TABLES = 200
ID = re.compile("[0-9a-f]{32}")

logger = logging.getLogger(__name__)


class Harbour:
    def __init__(self, storage: Storage, own_bots: Mapping[str, str] | None = None) -> None:
        self.storage = storage
        self.quay = Quay(storage, Fleet(self._changed_elsewhere, self._recount), own_bots or {})
        # A table lives while anybody uses it, so there are never two for one game; `_recent` saves replaying.
        self._tables: WeakValueDictionary[str, Table] = WeakValueDictionary()
        self._recent: OrderedDict[str, Table] = OrderedDict()
        metrics.TABLES.set_function(self._tables.__len__)

    @property
    def bots(self) -> list[str]:
        """The names of those that can be seated."""
        return list(self.quay.thinkers.bots)

    async def open(self, setup: Setup, rematch_of: str | None = None) -> Table:
        """A lobby, or a game that begins at once."""
        change = Change(Sitting(new_id(), setup))
        if setup.terms.stage != "lobby":
            change.begin()
        new = replace(change.after, changes=0)
        await asyncio.to_thread(
            self.storage.add_game, new.id, setup, change.played, new.awaits, new.deadline, rematch_of
        )
        metrics.GAMES_OPENED.inc()
        logger.info("Game %.8s is opened", new.id)
        table = self._keep(new)
        table.wake_bots()
        return table

    async def rematch(self, table: Table, hashed: str) -> Table:
        """Asking again gives the same game."""
        try:
            following = await self.open(stages.rematch_of(table.sitting), table.id)
        except Refused:
            if not (begun := await asyncio.to_thread(self.storage.rematch_of, table.id)):
                raise
            following = await self.table(begun)
        await table.change(lambda change: stages.invite_to_rematch(change, change.before.holder(hashed), following.id))
        return following

    async def shelve(self, setup: Setup, actions: Sequence[str]) -> None:
        """Stores a game that was played to its end elsewhere, so that it has a replay here."""
        await asyncio.to_thread(self.storage.add_game, new_id(), setup, actions, "nobody")

    async def table(self, id: str) -> Table:
        """It may be behind another server, until it is changed or told to catch up."""
        if not ID.fullmatch(id):
            raise Refused("no_such_game")
        known = self._tables.get(id)
        table = self._keep(known.sitting if known else (await asyncio.to_thread(resume, self.storage, id))[0])
        if table.deleted:
            raise Refused("no_such_game")
        return table

    async def fresh_table(self, id: str) -> Table:
        table = await self.table(id)
        await table.catch_up()
        return table

    async def with_code(self, typed: str) -> str:
        code = read_code(typed)
        if id := code and await asyncio.to_thread(self.storage.with_code, code):
            return id
        raise Refused("no_such_code")

    async def replay(self, replay: str) -> Sitting:
        """A game that is over, by its replay's id."""
        if ID.fullmatch(replay) and (id := await asyncio.to_thread(self.storage.with_replay, replay)):
            return (await self.fresh_table(id)).sitting
        raise Refused("no_such_game")

    async def catch_up(self) -> None:
        """Every table in memory, when there is no knowing which have been changed."""
        ids = list(self._tables)
        stored = await asyncio.to_thread(self.storage.changes, ids)
        for id in ids:
            self._changed_elsewhere(id, stored.get(id))

    def _changed_elsewhere(self, id: str, changes: int | None) -> None:
        table = self._tables.get(id)
        if table and not table.deleted and (changes is None or changes > table.sitting.changes):
            self.quay.spawn(table.catch_up(changes))

    def _recount(self, id: str) -> None:
        if table := self._tables.get(id):
            table.count_heads()

    def _keep(self, sitting: Sitting) -> Table:
        # Another request may have opened the game while this one was reading it.
        table = self._tables.get(sitting.id) or self._tables.setdefault(sitting.id, Table(self.quay, sitting))
        self._recent[table.id] = table
        self._recent.move_to_end(table.id)
        if len(self._recent) > IDLE_TABLES:
            self._recent.popitem(last=False)
        return table
