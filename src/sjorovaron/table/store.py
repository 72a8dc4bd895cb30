"""What a table needs of whatever keeps its game, and how a state is restored from what was kept."""

import logging
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Protocol

from .change import Change, Step
from .errors import Refused
from .state import ActionLog, ChatLine, Setup, TableState
from .state.chat import LINES_KEPT

Restored = tuple[TableState, list[Step] | None]
"""With the steps since the known state, or None if viewers need the whole story."""

logger = logging.getLogger(__name__)


class Store(Protocol):
    """A method that fails raises Refused, and has then changed nothing."""

    async def write(self, change: Change) -> bool:
        """True once it is safe. False if somebody else has written since `change.before`."""

    async def changes(self, id: str) -> int | None:
        """How often the game has been written, or None if it is gone."""

    async def load(self, id: str, known: TableState | None = None) -> Restored:
        """As `restore` gives it."""

    async def delete(self, id: str) -> None: ...


@dataclass(frozen=True)
class Stored:
    setup: Setup
    actions: list[str]
    chat: list[ChatLine]
    changes: int
    deadline: float | None


def restore(read: Callable[[str, int, int], Stored], id: str, known: TableState | None = None) -> Restored:
    """Plays the stored actions again. `read` gives a game from a version on, with the chat after a line."""
    try:
        stored = read(id, known.version, known.last_line) if known else read(id, 0, 0)
        chat = (*(known.chat if known else ()), *stored.chat)[-LINES_KEPT:]
        state = TableState(id, stored.setup, None, stored.changes, stored.deadline, chat)
        if known and known.log:
            change = Change(known)
            for entry in stored.actions:
                change.play(entry)
            return replace(state, log=change.log), change.steps_to_tell
        if state.stage != "lobby":
            state = replace(state, log=ActionLog(stored.setup.new_game()).after(stored.actions))
            if state.game.chance_outcomes() and state.stage != "ended":
                raise ValueError("its last throw is missing")
    except (ValueError, TypeError, Refused) as error:
        if isinstance(error, Refused) and error.reason != "nothing_to_undo":
            raise
        logger.error("Game %.8s cannot be opened: %r", id, str(error))  # the whole id would let a reader in
        raise Refused("damaged_game") from error
    return state, None
