"""One reader of a table. A slow one holds nobody up, and fills no memory."""

from collections.abc import Callable, Sequence

from ..move import Step

MAX_UNREAD_STEPS = 500


class Listener:
    def __init__(self, hashes: Sequence[str], wake: Callable[[], None]) -> None:
        self.hashes = hashes
        """Of his tokens. Which seats they hold is looked up each time, so a revoked one hears no more secrets."""
        self._wake = wake
        self._steps: list[Step] | None = None

    def tell(self, steps: Sequence[Step] | None = ()) -> None:
        if steps is None or self._steps is None or len(self._steps) >= MAX_UNREAD_STEPS:
            self._steps = None
        else:
            self._steps += steps
        self._wake()

    def take(self) -> list[Step] | None:
        """Every step up to the table's present version, or None if he must start afresh: he is new, he fell behind,
        or something was undone.
        """
        steps, self._steps = self._steps, []
        return steps
