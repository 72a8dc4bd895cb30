"""What the captain would do in a seat's place, and why."""

from ..bots.captain import QUICK, Captain
from ..engine import Action, View
from ..engine.actions import WALK
from ..engine.analysis import known_state, resume
from .reasons import reason_for, reason_to_prefer
from .results import Hint, Reason

THOROUGH = 4_250
"""The work of a hint."""
AS_GOOD = 0.02
"""Choices that are nearer than this count as equal."""


def hint(view: View) -> Hint:
    """For the seat to act. The same view always gives the same hint."""
    action = _best_action(view, THOROUGH)
    return Hint(str(action), explain(view, action))


def explain(view: View, action: Action) -> Reason:
    return reason_for(view, action, _intended_routes(view) if action == WALK else [])


def explain_preference(view: View, better: Action, played: Action) -> Reason:
    return reason_to_prefer(view, better, played, _intended_routes(view) if WALK in (better, played) else [])


def _best_action(view: View, work: int) -> Action:
    """The captain's pick among the choices within AS_GOOD of the best. By the chances alone, hints would wander."""
    legal = view.legal_actions()
    if len(legal) == 1:
        return legal[0]
    chances = weigh(view, work)
    preferences, best = zip(legal, Captain(0, work).preferences(view).tolist(), strict=True), max(chances.values())
    return best_of({action: preference for action, preference in preferences if best - chances[action] < AS_GOOD})


def _intended_routes(view: View) -> list[Action]:
    """Where he would go with each throw that lets him move."""
    game, routes = resume(known_state(view), list(view.history)), []
    game.play(WALK)
    for throw, _ in game.chance_outcomes():
        (thrown := game.copy()).play(throw)
        if thrown.legal_actions()[0].verb == "go":
            routes.append(_best_action(thrown.view(view.seat), QUICK))
    return routes


def weigh(view: View, work: int) -> dict[Action, float]:
    # The seed is no secret, unlike a seated bot's, so what comes of it can betray nothing.
    return Captain(0, work).weigh(view)


def best_of(weights: dict[Action, float]) -> Action:
    return max(weights, key=weights.__getitem__)
