"""One live game. It takes one command at a time, and stores its change before any viewer hears of it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TypeVar

from ..engine import Action, IllegalAction, View
from .change import Change, Step
from .commands import moves
from .errors import Refused
from .protocol.viewer import Viewer
from .state import NOBODY, Presence, TableState
from .store import Store

FALLBACK_BOT = "deckhand"

Answer = TypeVar("Answer")
Clock = Callable[[], float]
"""Seconds since 1970."""
AskBot = Callable[[str, int, View, str | None], Awaitable[Action | str]]
"""Given a bot's name, his seed, his view and his style."""

logger = logging.getLogger(__name__)


class Table:
    """It starts no work of its own: its host calls `play_bot` while the state awaits one."""

    def __init__(self, state: TableState, store: Store, clock: Clock, ask_bot: AskBot) -> None:
        self.id = state.id
        self.state = state
        """Always as stored."""
        self.present = NOBODY
        self.deleted = False
        self.clock = clock
        self._store, self._ask_bot = store, ask_bot
        self._lock = asyncio.Lock()
        self._viewers: list[Viewer] = []

    async def apply(self, command: Callable[[Change], Answer]) -> Answer:
        """Raises Refused or IllegalAction, and then has changed nothing.

        Another writer may be ahead. Then the command, whether it was refused or came too late, is tried again.
        """
        async with self._lock:
            while True:
                change = Change(self.state, self.clock(), self.present)
                try:
                    answer = command(change)
                except (Refused, IllegalAction):
                    if await self._catch_up():
                        continue
                    raise
                if change.is_empty:
                    return answer
                if await self._store.write(change):
                    self._set_state(change.after, change.steps_to_tell)
                    self._on_stored(change)
                    return answer
                if not await self._catch_up():
                    raise Refused("stale_version")

    async def play_bot(self) -> None:
        """One choice of the bot that is awaited, if one is."""
        state = self.state
        if (seat := state.awaited) and (bot := seat.played_by):
            action = await self._bots_choice(state, bot, seat.bot_seed or 0, state.setup.seats.index(seat))
            await self.apply(lambda change: moves.act_for_bot(change, state.version, action))

    async def catch_up(self, changes: int | None = None) -> None:
        """Takes in what other writers have stored. `changes` is their count, if it is known."""
        async with self._lock:
            if changes is None or changes > self.state.changes:
                await self._catch_up(certain=changes is not None)

    async def delete(self) -> None:
        async with self._lock:
            await self._store.delete(self.id)
            self._close()

    @contextmanager
    def viewed_by(self, viewer: Viewer) -> Iterator[None]:
        self._viewers.append(viewer)
        self.update_presence()
        try:
            yield
        finally:
            self._viewers.remove(viewer)
            self.update_presence()

    def update_presence(self) -> None:
        before, self.present = self.present, self._presence()
        if self.present.pirates != before.pirates:
            self._notify(())
        elif len(self.present.onlookers) != len(before.onlookers):
            self._on_onlookers_changed()

    def _presence(self) -> Presence:
        pirates = {seat.token_hash: seat.pirate for seat in self.state.setup.seats}
        seated = (pirates[each] for viewer in self._viewers for each in viewer.token_hashes if each in pirates)
        onlookers = (viewer.id for viewer in self._viewers if pirates.keys().isdisjoint(viewer.token_hashes))
        return Presence(frozenset(seated), frozenset(onlookers)) if self._viewers else NOBODY

    def _on_onlookers_changed(self) -> None:
        self._notify(())

    def _on_stored(self, change: Change) -> None:
        """For a host to override. It is called for this table's own writes alone."""

    def _on_bot_failed(self, bot: str, seat: int) -> None:
        logger.exception("The bot %s failed in seat %d", bot, seat)

    def _set_state(self, state: TableState, steps: Sequence[Step] | None) -> None:
        before, self.state = self.state, state
        self._notify(steps if before.log else None)
        if state.setup.seats is not before.setup.seats:
            self.update_presence()

    def _notify(self, steps: Sequence[Step] | None) -> None:
        for viewer in self._viewers:
            viewer.notify(steps)

    def _close(self) -> None:
        self.deleted = True
        self._notify(())

    async def _catch_up(self, certain: bool = False) -> bool:
        """Returns whether there was anything."""
        if not certain and await self._store.changes(self.id) == self.state.changes:
            return False
        try:
            self._set_state(*await self._store.load(self.id, self.state))
        except Refused as refused:
            if refused.reason == "no_such_game":
                self._close()
            raise
        return True

    async def _bots_choice(self, state: TableState, bot: str, seed: int, seat: int) -> Action | str:
        """If a bot fails or names an illegal action, a simpler one moves: a table never stalls."""
        first, *others = state.game.legal_actions()
        for name, style in ((bot, state.setup.seats[seat].style), (FALLBACK_BOT, None)) if others else ():
            try:
                action = await self._ask_bot(name, seed, state.game.view(seat), style)
                state.game.copy().play(action)
            except Exception:
                self._on_bot_failed(name, seat)
            else:
                return action
        return first
