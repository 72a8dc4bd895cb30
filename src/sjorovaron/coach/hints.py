"""What the captain would do in a seat's place, and why."""

from dataclasses import dataclass

from ..bots.captain import Captain
from ..engine import Action, View
from .reasons import Reason, reason_for

THOROUGH = 4_250
"""The work of a hint, and of the review's second look: so the review calls no hint a mistake."""


@dataclass(frozen=True)
class Hint:
    action: str
    reason: Reason


def hint(view: View) -> Hint:
    """For the seat to act. The same view always gives the same hint."""
    first, *others = view.legal_actions()
    action = best_of(weigh(view, THOROUGH)) if others else first
    return Hint(str(action), reason_for(view, action))


def weigh(view: View, work: int) -> dict[Action, float]:
    # The seed is no secret, unlike a seated bot's, so what comes of it can betray nothing.
    return Captain(0, work).weigh(view)


def best_of(weights: dict[Action, float]) -> Action:
    return max(weights, key=weights.__getitem__)
