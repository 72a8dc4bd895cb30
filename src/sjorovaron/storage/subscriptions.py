"""Stores Web Push's subscriptions and key. Every method is one transaction, and blocks."""

from collections.abc import Callable, Iterable
from dataclasses import asdict, dataclass, fields

from sqlalchemy import delete, select, update

from .queries import Storage
from .schema import server_keys, subscriptions


@dataclass(frozen=True)
class Subscription:
    endpoint: str
    p256dh: str
    auth: str
    language: str


_COLUMNS = [subscriptions.c[field.name] for field in fields(Subscription)]


class Subscriptions:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def key(self, new: Callable[[], str]) -> str:
        """Of two servers that both make one, the first's is kept."""
        with self._storage.transaction() as db:
            db.execute(self._storage.upsert(server_keys).on_conflict_do_nothing(), {"name": "push", "value": new()})
            return str(db.scalar(select(server_keys.c.value).where(server_keys.c.name == "push")))

    def add(self, token_hashes: Iterable[str], subscription: Subscription) -> None:
        """In place of those seats' earlier ones."""
        row = asdict(subscription)
        adding = self._storage.upsert(subscriptions).on_conflict_do_update(index_elements=["token_hash"], set_=row)
        with self._storage.transaction() as db:
            for token_hash in sorted(token_hashes):
                db.execute(adding, {"token_hash": token_hash, "told": "", **row})

    def remove(self, endpoint: str) -> None:
        with self._storage.transaction() as db:
            db.execute(delete(subscriptions).where(subscriptions.c.endpoint == endpoint))

    def claim(self, token_hash: str, turn: str) -> Subscription | None:
        """The seat's subscription, for the first server that asks about this turn."""
        untold = subscriptions.c.token_hash == token_hash, subscriptions.c.told != turn
        with self._storage.transaction() as db:
            if not db.execute(update(subscriptions).where(*untold).values(told=turn)).rowcount:
                return None
            return Subscription(*db.execute(select(*_COLUMNS).where(untold[0])).one())
