"""Brings a sitting up to what is stored, by playing its list of actions again."""

import logging

from .ledger import UNDO, Ledger
from .move import Move, Step
from .refusals import Refused
from .remarks import REMARKS_KEPT
from .sitting import Sitting
from .storage import Storage

log = logging.getLogger(__name__)


def resume(storage: Storage, id: str, known: Sitting | None = None) -> tuple[Sitting, list[Step] | None]:
    """Also returns the steps since `known`, or None if there is no telling it step by step. It blocks."""
    try:
        stored = storage.read(id, known.version, known.last_remark) if known else storage.read(id)
        ledger, steps = None, None
        if known and known.begun:
            move = Move(stored.setup, known.begun)
            for entry in stored.actions:
                move.play(entry)
            ledger, steps = move.ledger, None if UNDO in move.played else move.steps
        elif stored.setup.terms.stage != "lobby":
            ledger = Ledger(stored.setup.new_game()).after(stored.actions)
            if ledger.game.chance_outcomes() and stored.setup.terms.stage != "ended":
                raise ValueError("its last throw is missing")
    except (ValueError, TypeError, Refused) as error:
        if isinstance(error, Refused) and error.reason != "nothing_to_undo":
            raise
        log.error("Game %.8s cannot be opened: %r", id, str(error))  # the whole id would let a reader in
        raise Refused("damaged_game") from error
    remarks = (*(known.remarks if known else ()), *stored.remarks)[-REMARKS_KEPT:]
    return Sitting(id, stored.setup, ledger, stored.changes, stored.deadline, remarks), steps
