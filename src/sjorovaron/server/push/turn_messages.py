"""Keeps the players' subscriptions, and sends each of them one message a turn. No table waits for any of it."""

import asyncio
import json
import logging
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from http.client import HTTPException
from importlib.util import find_spec
from typing import NamedTuple

from ...i18n import ENGLISH, LANGUAGES, in_language, translate
from ...storage.queries import Storage
from ...storage.subscriptions import Subscription, Subscriptions
from ...table.state import Presence, TableState
from ..config import ServerConfig
from ..error_responses import Denied
from .services import service_of

SENDERS = 8
_GONE = (404, 410)

logger = logging.getLogger(__name__)


class Turn(NamedTuple):
    token_hash: str
    name: str
    """The same for all of its steps."""


def turn_of_the_absent(state: TableState, present: Presence) -> Turn | None:
    """The turn that the game waits for, if that person has no page open."""
    seat = state.awaited
    if not seat or seat.played_by or not seat.token_hash or seat.pirate in present.pirates:
        return None
    now = state.snapshot
    return Turn(seat.token_hash, f"{state.id} {now['round']} {now['turn']}")


class TurnMessages:
    def __init__(self, storage: Storage, config: ServerConfig) -> None:
        self.installed = bool(find_spec("http_ece") and find_spec("py_vapid"))
        self._subscriptions, self._named = Subscriptions(storage), config.push_services
        self._contact = config.public_url or "https://localhost"
        self._key: str | None = None
        self._senders = ThreadPoolExecutor(SENDERS)  # a slow service must not take the threads that store the moves

    async def public_key(self) -> str | None:
        if not self.installed:
            return None
        from . import sending

        return sending.public_key(await self._own_key())

    async def subscribe(self, token_hashes: Iterable[str], subscription: Subscription) -> None:
        if not self.installed:
            raise Denied(409, "push_not_installed")
        if not service_of(subscription.endpoint, self._named):
            raise Denied(422, "unknown_push_service")
        from . import sending

        try:
            sending.encrypt(b"", subscription)
        except ValueError as error:
            raise Denied(422, "bad_push_keys") from error
        await asyncio.to_thread(self._subscriptions.add, token_hashes, subscription)

    async def unsubscribe(self, endpoint: str) -> None:
        await asyncio.to_thread(self._subscriptions.remove, endpoint)

    async def tell(self, state: TableState, turn: Turn) -> None:
        to = await asyncio.to_thread(self._subscriptions.claim, *turn)
        # The host may have stopped naming its service.
        if not (to and (service := service_of(to.endpoint, self._named))):
            return
        from . import sending

        sent = _message(state, to.language), to, service, await self._own_key(), self._contact
        try:
            status = await asyncio.get_running_loop().run_in_executor(self._senders, sending.send, *sent)
        except (OSError, HTTPException) as error:
            logger.warning("The push service %s cannot be reached: %r", service, error)
            return
        if status in _GONE:
            await self.unsubscribe(to.endpoint)
        elif status >= 300:
            logger.warning("The push service %s did not take a message: status %d", service, status)

    def close(self) -> None:
        self._senders.shutdown(wait=False, cancel_futures=True)

    async def _own_key(self) -> str:
        from . import sending

        self._key = self._key or await asyncio.to_thread(self._subscriptions.key, sending.new_key)
        return self._key


def _message(state: TableState, language: str) -> bytes:
    """It may be read on a locked screen. The game's id would let a reader in, so the commitment stands for it."""
    language = language if language in LANGUAGES else ENGLISH
    island = in_language(state.setup.island.name, language)[:80]
    words = {"title": translate(language, "push.title"), "body": translate(language, "push.body", island=island)}
    return json.dumps({**words, "game": state.setup.dice.commitment}).encode()
