"""How much one client may ask. Each limit leaves room for a school class behind one address."""

import hmac
import ipaddress
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from urllib.parse import unquote_to_bytes

from starlette.requests import HTTPConnection

from ..config import Hosting
from ..error_responses import Denied

MAX_BODY = 16 * 1024
MAX_RECORD = 1024 * 1024
CONNECTIONS = 1000
PASSWORD_HEADER = "Sjorovaron-Password"

_DAY = 24 * 60 * 60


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


class Ration:
    """So many in a period for each client. It forgets them all when the period is up, and so stays small."""

    def __init__(self, allowed: float, cause: str, seconds: int = 60) -> None:
        self._allowed, self._cause, self._seconds = max(allowed, 1), cause, seconds
        self._used: Counter[str] = Counter()
        self._until = 0.0

    def take(self, client: str) -> None:
        if (now := time.monotonic()) >= self._until:
            self._used, self._until = Counter(), now + self._seconds
        if self._used[client] >= self._allowed:
            raise Denied(429, self._cause, retry_after=int(self._until - now) + 1)
        self._used[client] += 1

    @contextmanager
    def guess(self, client: str) -> Iterator[None]:
        """Only a guess that raises is counted, but when they are used up even a right one is refused."""
        self.take(client)
        used = self._used
        yield
        used[client] -= 1


class Berths:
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
    def __init__(self, hosting: Hosting) -> None:
        factor, self._password = hosting.limit_factor, hosting.password
        self.requests = Ration(30_000 * factor, "too_many_requests")
        """Messages on a live connection count too."""
        self.live_connections = Berths(500 * factor)
        self.orders = Ration(60 * factor, "too_many_orders")
        """For each seat, since everybody at the table must hear them."""
        self.records = Ration(60 * factor, "too_many_games")
        self.reviews = Ration(6 * factor, "too_many_reviews")
        """Only those that have to be worked out."""
        self._seats_hints = Ration(30 * factor, "too_many_hints")
        self._clients_hints = Ration(120 * factor, "too_many_hints")
        self.guesses = Ration(60 * factor, "too_many_guesses")
        self.everybodys_guesses = Ration(1000 * factor, "too_many_guesses")
        self._games = Ration(600 * factor, "too_many_games"), Ration(5000 * factor, "too_many_games_today", _DAY)

    def count_game(self, request: HTTPConnection) -> None:
        for ration in self._games:
            ration.take(client_of(request))

    def count_hint(self, request: HTTPConnection, proof: str) -> None:
        self._seats_hints.take(proof)
        self._clients_hints.take(client_of(request))

    def admit_game(self, request: HTTPConnection) -> None:
        """Before anything new is stored for a stranger."""
        if self._password is not None:
            if (given := request.headers.get(PASSWORD_HEADER)) is None:
                raise Denied(403, "password_needed")
            with self.guesses.guess(client_of(request)):
                if not hmac.compare_digest(unquote_to_bytes(given), self._password.encode(errors="replace")):
                    raise Denied(403, "wrong_password")
        self.count_game(request)
