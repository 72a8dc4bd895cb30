"""Brings a sitting up to what is stored, by playing its list of actions again."""

import logging

from ..storage.queries import Storage
from .errors import Refused
from .move import Move, Step
from .state.action_log import UNDO, ActionLog
from .state.chat import REMARKS_KEPT
from .state.table_state import Sitting

logger = logging.getLogger(__name__)


def resume(storage: Storage, id: str, known: Sitting | None = None) -> tuple[Sitting, list[Step] | None]:
    """Also returns the steps since `known`, or None if there is no telling it step by step. It blocks."""
    try:
        stored = storage.read(id, known.version, known.last_remark) if known else storage.read(id)
        log, steps = None, None
        if known and known.begun:
            move = Move(stored.setup, known.begun)
            for entry in stored.actions:
                move.play(entry)
            log, steps = move.log, None if UNDO in move.played else move.steps
        elif stored.setup.terms.stage != "lobby":
            log = ActionLog(stored.setup.new_game()).after(stored.actions)
            if log.game.chance_outcomes() and stored.setup.terms.stage != "ended":
                raise ValueError("its last throw is missing")
    except (ValueError, TypeError, Refused) as error:
        if isinstance(error, Refused) and error.reason != "nothing_to_undo":
            raise
        logger.error("Game %.8s cannot be opened: %r", id, str(error))  # the whole id would let a reader in
        raise Refused("damaged_game") from error
    remarks = (*(known.remarks if known else ()), *stored.remarks)[-REMARKS_KEPT:]
    return Sitting(id, stored.setup, log, stored.changes, stored.deadline, remarks), steps
