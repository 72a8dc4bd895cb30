"""What the captain would do in a seat's place, and why."""

from ..bots.captain import QUICK, Captain
from ..engine import Action, View
from ..engine.actions import WALK
from ..engine.analysis import known_state, resume
from ..engine.cells import Cell
from .reasons import reason_for
from .results import Hint, Reason

THOROUGH = 4_250
"""The work of a hint, and of the review's second look: so the review calls no hint a mistake."""
NOISE = 0.02
"""The captain cannot tell two choices apart that are nearer than this."""


def hint(view: View) -> Hint:
    """For the seat to act. The same view always gives the same hint."""
    action = _best_action(view, THOROUGH)
    return Hint(str(action), explain(view, action))


def explain(view: View, action: Action) -> Reason:
    return reason_for(view, action, _intended_stops(view) if action == WALK else [])


def _best_action(view: View, work: int) -> Action:
    """The captain's pick among the choices within NOISE of the best. By the chances alone, hints would wander."""
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    chances = weigh(view, work)
    preferences, best = zip(legal, Captain(0, work).preferences(view).tolist(), strict=True), max(chances.values())
    return best_of({action: preference for action, preference in preferences if best - chances[action] < NOISE})


def _intended_stops(view: View) -> list[Cell]:
    """Where he would go with each throw that lets him move."""
    game, stops = resume(known_state(view), list(view.history)), []
    game.play(WALK)
    for throw, _ in game.chance_outcomes():
        (thrown := game.copy()).play(throw)
        if thrown.legal_actions()[0].verb == "go":
            stops.append(_best_action(thrown.view(view.seat), QUICK).cells[-1])
    return stops


def weigh(view: View, work: int) -> dict[Action, float]:
    # The seed is no secret, unlike a seated bot's, so what comes of it can betray nothing.
    return Captain(0, work).weigh(view)


def best_of(weights: dict[Action, float]) -> Action:
    return max(weights, key=weights.__getitem__)
