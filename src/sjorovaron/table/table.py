"""One live game. It takes one action at a time, and stores it before anybody hears of it."""

import asyncio
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from ..bots import make_bot
from ..engine import Action, Game
from .ledger import UNDO, Ledger
from .move import Move, Step
from .refusals import Refused
from .seats import Seat, Setup, token_hash
from .storage import Storage

RETRY_SECONDS = 2.0
MAX_UNREAD_STEPS = 500

log = logging.getLogger(__name__)


class Listener:
    """The steps that one reader has not had yet. A slow one holds nobody up, and fills no memory."""

    def __init__(self) -> None:
        self._steps: list[Step] | None = []
        self._news = asyncio.Event()

    def tell(self, steps: Sequence[Step] | None) -> None:
        if steps is None or self._steps is None or len(self._steps) >= MAX_UNREAD_STEPS:
            self._steps = None
        else:
            self._steps += steps
        self._news.set()

    async def hear(self) -> list[Step] | None:
        """Every step up to the table's present version, or None if he must start afresh: he fell behind, or
        something was undone.
        """
        await self._news.wait()
        self._news.clear()
        steps, self._steps = self._steps, []
        return steps


class Table:
    def __init__(self, storage: Storage, id: str, setup: Setup, ledger: Ledger, tasks: set[asyncio.Task[None]]) -> None:
        self.id, self.setup = id, setup
        self.ledger = ledger
        """Always as stored."""
        self._storage, self._tasks = storage, tasks
        self._lock = asyncio.Lock()
        self._listeners: set[Listener] = set()
        self._bots: asyncio.Task[None] | None = None

    @property
    def version(self) -> int:
        return self.ledger.version

    @property
    def game(self) -> Game:
        return self.ledger.game

    async def seats_of(self, tokens: Sequence[str]) -> list[int | None]:
        """The seat of each token. It asks the database, where another process may have replaced one."""
        hashes = await asyncio.to_thread(self._storage.token_hashes, self.id) if tokens else []
        return [hashes.index(hashed) if hashed in hashes else None for hashed in map(token_hash, tokens)]

    async def act(self, seat: int, version: int, action: Action | str) -> None:
        """Raises Refused or IllegalAction, and then has played nothing."""
        async with self._lock:
            if version > self.version:
                await self._catch_up()
            if version != self.version:
                raise Refused("stale_version")
            if seat != self.game.to_act:
                raise Refused("game_is_over" if self.game.over else "out_of_turn")
            move = Move(self.setup, self.ledger)
            move.play(action)
            move.settle()
            try:
                await asyncio.to_thread(self._storage.append, self.id, version, move.played, move.awaits)
            except Refused as refused:
                if refused.reason == "stale_version":
                    await self._catch_up()
                raise
            self._announce(move)

    @contextmanager
    def listen(self) -> Iterator[Listener]:
        listener = Listener()
        self._listeners.add(listener)
        try:
            yield listener
        finally:
            self._listeners.remove(listener)

    def wake_bots(self) -> None:
        if self._bot_to_act() is not None and (self._bots is None or self._bots.done()):
            self._bots = asyncio.create_task(self._play_bots())
            self._tasks.add(self._bots)
            self._bots.add_done_callback(self._tasks.discard)

    def _announce(self, move: Move) -> None:
        self.ledger = move.ledger
        for listener in self._listeners:
            listener.tell(None if UNDO in move.played else move.steps)
        self.wake_bots()

    async def _catch_up(self) -> None:
        """Takes in what a second server on the same database has stored."""
        move = Move(self.setup, self.ledger)
        for action in await asyncio.to_thread(self._storage.actions, self.id, self.version):
            move.play(action)
        if move.steps:
            self._announce(move)

    def _bot_to_act(self) -> int | None:
        seat = self.game.to_act
        return seat if isinstance(seat, int) and self.setup.seats[seat].bot else None

    async def _play_bots(self) -> None:
        while (seat := self._bot_to_act()) is not None:
            version = self.version
            action = await asyncio.to_thread(_think, self.setup.seats[seat], seat, self.game)
            try:
                await self.act(seat, version, action)
            except Refused as refused:
                if refused.reason == "storage_failed":
                    await asyncio.sleep(RETRY_SECONDS)


def _think(bot: Seat, seat: int, game: Game) -> Action | str:
    """If a bot fails, a simpler one moves: a table never stalls."""
    for level in (bot.bot or "", "deckhand"):
        try:
            action = make_bot(level, seed=bot.bot_seed or 0).choose(game.view(seat))
            game.copy().play(action)
        except Exception:
            log.exception("The bot %s failed in seat %d", level, seat)
        else:
            return action
    return game.legal_actions()[0]
