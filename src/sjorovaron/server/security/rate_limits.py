"""How much one client may ask. Each limit leaves room for a school class behind one address."""

import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager

from starlette.requests import HTTPConnection

from ..error_responses import Denied

MAX_BODY = 16 * 1024
MAX_RECORD = 1024 * 1024
CONNECTIONS = 1000

_HOUR = 60 * 60
_DAY = 24 * _HOUR


def client_of(request: HTTPConnection) -> str:
    return network_of(request.client.host if request.client else "")


def network_of(address: str) -> str:
    """With IPv6, one home has a whole /64 to pick addresses from."""
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Address(int(parsed) >> 64 << 64))


class RateLimit:
    """So many in a period for each client. It forgets them all when the period is up, and so stays small."""

    def __init__(self, allowed: float, cause: str, seconds: int = 60) -> None:
        self._allowed, self._cause, self._seconds = max(allowed, 1), cause, seconds
        self._used: Counter[str] = Counter()
        self._until = 0.0

    def take(self, client: str) -> None:
        if (now := time.monotonic()) >= self._until:
            self._used, self._until = Counter(), now + self._seconds
        if self._used[client] >= self._allowed:
            raise Denied(429, self._cause, headers={"Retry-After": str(int(self._until - now) + 1)})
        self._used[client] += 1

    @contextmanager
    def guess(self, client: str) -> Iterator[None]:
        """Only a guess that raises is counted, but when they are used up even a right one is refused."""
        self.take(client)
        used = self._used
        yield
        used[client] -= 1


class ConcurrencyLimit:
    """So many at once for each client."""

    def __init__(self, allowed: float) -> None:
        self._allowed = max(allowed, 1)
        self._held: Counter[str] = Counter()

    @contextmanager
    def hold(self, client: str) -> Iterator[None]:
        if self._held[client] >= self._allowed:
            raise Denied(429, "too_many_connections")
        self._held[client] += 1
        try:
            yield
        finally:
            self._held[client] -= 1
            if not self._held[client]:
                del self._held[client]


class Limits:
    def __init__(self, factor: float) -> None:
        self.requests = RateLimit(30_000 * factor, "too_many_requests")
        """Messages on a live connection count too."""
        self.live_connections = ConcurrencyLimit(500 * factor)
        self.commands = RateLimit(60 * factor, "too_many_orders")
        """For each seat, since everybody at the table must hear them."""
        self.seat_requests = RateLimit(10 * factor, "too_many_seat_requests", _HOUR)
        """For each client in each game, since the host must answer them."""
        self.records = RateLimit(60 * factor, "too_many_games")
        self.islands = RateLimit(60 * factor, "too_many_islands")
        """Those that are stored."""
        self.prints = RateLimit(10 * factor, "too_many_prints")
        self._island_tasks = RateLimit(1200 * factor, "too_many_requests")
        self._island_tasks_at_once = ConcurrencyLimit(60 * factor)
        self.reviews = RateLimit(6 * factor, "too_many_reviews")
        """Only those that have to be worked out."""
        self._seats_hints = RateLimit(30 * factor, "too_many_hints")
        self._clients_hints = RateLimit(120 * factor, "too_many_hints")
        self.guesses = RateLimit(60 * factor, "too_many_guesses")
        self.everybodys_guesses = RateLimit(1000 * factor, "too_many_guesses")
        self._games = RateLimit(600 * factor, "too_many_games"), RateLimit(5000 * factor, "too_many_games_today", _DAY)

    def count_game(self, request: HTTPConnection) -> None:
        for limit in self._games:
            limit.take(client_of(request))

    @contextmanager
    def island_work(self, request: HTTPConnection) -> Iterator[None]:
        """Round each task for an island worker."""
        self._island_tasks.take(client_of(request))
        with self._island_tasks_at_once.hold(client_of(request)):
            yield

    def count_hint(self, request: HTTPConnection, token_hash: str) -> None:
        self._seats_hints.take(token_hash)
        self._clients_hints.take(client_of(request))
