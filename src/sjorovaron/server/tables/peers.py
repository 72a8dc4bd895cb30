"""What this server knows of the others on its database: which games they have changed, and who is connected to them.

Presence is never stored. Each server tells its own, asks one that it has not heard before for all of his, and forgets
one that falls silent.
"""

import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from ...storage.pubsub import Message
from ...table.state import NOBODY, Presence
from ...table.state.tokens import new_id

SILENT_SECONDS = 8.0
GAMES_PER_MESSAGE = 50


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
        if here != self._here.get(game, NOBODY):
            _set_presence(self._here, game, here)
            self._send_presence([game])

    def heartbeat(self) -> None:
        """Once a second or so."""
        self._send_presence([])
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
        self._send_presence([])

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
        for game, (pirates, onlookers) in message.get("present", {}).items():
            _set_presence(server.present, game, Presence(frozenset(pirates), onlookers))
            self._presence_changed(game)
        if message.get("asks") == self._name:
            games = list(self._here)
            for start in range(0, len(games), GAMES_PER_MESSAGE):
                self._send_presence(games[start : start + GAMES_PER_MESSAGE])

    def _send_presence(self, games: Iterable[str]) -> None:
        counted = {game: self._here.get(game, NOBODY) for game in games}
        present = {game: (sorted(here.pirates), here.onlookers) for game, here in counted.items()}
        self.send({"server": self._name, "present": present})

    def _forget(self, names: Iterable[str]) -> None:
        for name in list(names):
            for game in self._others.pop(name).present:
                self._presence_changed(game)


def _set_presence(present: dict[str, Presence], game: str, presence: Presence) -> None:
    if presence == NOBODY:
        present.pop(game, None)
    else:
        present[game] = presence
