"""Long polling, for those whose network blocks WebSockets.

A poll brings what its viewer has seen, and is held until there is more to tell. So any server can answer it, and each
answer is a whole response, which no proxy holds back.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field

from ...table.errors import Refused
from ...table.protocol.polling import Poll, Polled
from ...table.protocol.viewer import Seen, Viewer, seen_at
from ...table.state.tokens import hash_token
from .server_table import ServerTable

HOLD_SECONDS = 10.0
"""Shorter than a proxy's patience, and than the page's."""
LINGER_SECONDS = 8.0
"""After a poll he counts as connected for so long, in which the next one comes."""
PRESENCE_SECONDS = 0.3
"""Two servers may disagree for a moment on who is connected. That must not send him to and fro at full speed."""


@dataclass
class _Poller:
    viewer: Viewer | None = None
    counted: ExitStack = field(default_factory=ExitStack)
    viewing: ExitStack = field(default_factory=ExitStack)


class LongPolls:
    def __init__(self) -> None:
        self._pollers: dict[tuple[str, str], _Poller] = {}

    async def answer(
        self,
        table: ServerTable,
        poll: Poll,
        limit: AbstractContextManager[None],
        hung_up: Callable[[], Awaitable[object]],
    ) -> Polled:
        """`limit` is held for as long as he goes on polling, as it is for a socket."""
        woken = asyncio.Event()
        viewer = Viewer([*map(hash_token, poll.tokens)], woken.set, poll.viewer)
        if poll.seen:
            viewer.resume(poll.seen, table.steps_since(poll.seen["version"]))
        with self._connected(table, viewer, limit):
            woken.clear()
            if poll.wait and poll.seen and (seconds := _seconds_to_hold(table, viewer, poll.seen)):
                await _first_of(woken.wait(), hung_up(), seconds=seconds)
            if table.deleted:
                raise Refused("no_such_game")
            update = viewer.take_update(table.state, table.present)
            return {"news": await table.news_of(update), "seen": update.after}

    def close(self) -> None:
        for key, poller in list(self._pollers.items()):
            self._forget(key, poller.viewer)

    @contextmanager
    def _connected(self, table: ServerTable, viewer: Viewer, limit: AbstractContextManager[None]) -> Iterator[None]:
        key = table.id, viewer.id
        poller = self._pollers.get(key) or _Poller()
        if poller.viewer:
            poller.viewer.notify(())  # if his last poll is still held, that ends it
        else:
            poller.counted.enter_context(limit)
        with poller.viewing.pop_all():  # the new one comes before the old one goes, so that nobody sees him leave
            poller.viewing.enter_context(table.viewed_by(viewer))
        poller.viewer, self._pollers[key] = viewer, poller
        try:
            yield
        finally:
            asyncio.get_running_loop().call_later(LINGER_SECONDS, self._forget, key, viewer)

    def _forget(self, key: tuple[str, str], viewer: Viewer | None) -> None:
        """Unless he has polled again."""
        if (poller := self._pollers.get(key)) and poller.viewer is viewer:
            del self._pollers[key]
            poller.viewing.close()
            poller.counted.close()


def _seconds_to_hold(table: ServerTable, viewer: Viewer, seen: Seen) -> float:
    now = seen_at(table.state, table.present, viewer.token_hashes)
    if now == seen:
        return HOLD_SECONDS
    if now == seen | {"present": now["present"]}:
        return min(HOLD_SECONDS, max(PRESENCE_SECONDS, table.onlookers_delay))
    return 0


async def _first_of(*events: Awaitable[object], seconds: float) -> None:
    tasks = [asyncio.ensure_future(event) for event in events]
    try:
        await asyncio.wait(tasks, timeout=seconds, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
