"""One reader of a table. A slow one holds nobody up, and fills no memory."""

import asyncio
from collections.abc import Sequence

from .move import Step

MAX_UNREAD_STEPS = 500


class Listener:
    def __init__(self, hashes: Sequence[str]) -> None:
        self.hashes = hashes
        """Of his tokens. Which seats they hold is looked up each time, so a revoked one hears no more secrets."""
        self.news = asyncio.Event()
        self._steps: list[Step] | None = None

    def tell(self, steps: Sequence[Step] | None = ()) -> None:
        if steps is None or self._steps is None or len(self._steps) >= MAX_UNREAD_STEPS:
            self._steps = None
        else:
            self._steps += steps
        self.news.set()

    def take(self) -> list[Step] | None:
        """Every step up to the table's present version, or None if he must start afresh: he is new, he fell behind,
        or something was undone.
        """
        self.news.clear()
        steps, self._steps = self._steps, []
        return steps
