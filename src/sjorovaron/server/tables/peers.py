"""What this server knows of the others on its database: which games they have changed, and who is connected to them.

Presence is never stored. Each server tells who comes and goes, asks one that it has not heard before for all of
his, and forgets one that falls silent.
"""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

from ...storage.pubsub import Message
from ...table.state import NOBODY, PIRATES, Presence
from ...table.state.tokens import new_id

SILENT_SECONDS = 8.0
VISITS_PER_MESSAGE = 50
"""So many fit in one of PostgreSQL's notifications."""


@dataclass
class _Server:
    last_heard: float
    present: dict[str, Presence] = field(default_factory=dict)


class Peers:
    def __init__(self, changed: Callable[[str, int | None], None], presence_changed: Callable[[str], None]) -> None:
        """`changed` gets a game and its count of changes, or None if it is deleted; `presence_changed` gets a game."""
        self.send: Callable[[Message], None] = lambda _: None
        self._changed, self._presence_changed = changed, presence_changed
        self._name = new_id()
        self._here: dict[str, Presence] = {}
        self._others: dict[str, _Server] = {}

    def presence(self, game: str) -> Presence:
        elsewhere = (server.present[game] for server in self._others.values() if game in server.present)
        return sum(elsewhere, self._here.get(game, NOBODY))

    def report(self, game: str, here: Presence) -> None:
        before = self._here.get(game, NOBODY)
        if here != before:
            _set_presence(self._here, game, here)
            came, went = _everybody(here) - _everybody(before), _everybody(before) - _everybody(here)
            self._send_visits([(game, who, who in came) for who in (*came, *went)])

    def heartbeat(self) -> None:
        """Once a second or so."""
        self._send_visits([])
        self._forget(
            name for name, other in self._others.items() if time.monotonic() > other.last_heard + SILENT_SECONDS
        )

    def leave(self) -> None:
        self.send({"server": self._name, "gone": True})

    def rejoin(self) -> None:
        """Messages may have been lost both ways. Under a new name, all is asked and told again."""
        self.leave()
        self._name = new_id()
        self._forget(self._others)
        self._send_visits([])

    def receive(self, message: Message) -> None:
        for game, changes in message.get("changes", {}).items():
            self._changed(game, changes)
        if (name := message.get("server", self._name)) == self._name:
            return
        if message.get("gone"):
            self._forget({name} & self._others.keys())
            return
        if name not in self._others:
            self.send({"server": self._name, "asks": name})
        server = self._others.setdefault(name, _Server(0))
        server.last_heard = time.monotonic()
        visits = message.get("visits", [])
        for game, who, came in visits:
            before = _everybody(server.present.get(game, NOBODY))
            now = before | {who} if came else before - {who}
            _set_presence(server.present, game, Presence(now.intersection(PIRATES), now.difference(PIRATES)))
        for game in {game for game, *_ in visits}:
            self._presence_changed(game)
        if message.get("asks") == self._name:
            self._send_visits([(game, who, True) for game, here in self._here.items() for who in _everybody(here)])

    def _send_visits(self, visits: Sequence[tuple[str, str, bool]]) -> None:
        """Each is a game, a pirate or an onlooker, and whether he has come or gone. With none, it is a heartbeat."""
        for start in range(0, len(visits) or 1, VISITS_PER_MESSAGE):
            self.send({"server": self._name, "visits": visits[start : start + VISITS_PER_MESSAGE]})

    def _forget(self, names: Iterable[str]) -> None:
        for name in list(names):
            for game in self._others.pop(name).present:
                self._presence_changed(game)


def _everybody(presence: Presence) -> frozenset[str]:
    return presence.pirates | presence.onlookers


def _set_presence(present: dict[str, Presence], game: str, presence: Presence) -> None:
    if presence == NOBODY:
        present.pop(game, None)
    else:
        present[game] = presence
