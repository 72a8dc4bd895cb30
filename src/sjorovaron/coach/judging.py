"""What one choice cost, by what the pirate could know when he made it."""

from dataclasses import dataclass
from typing import Any

from ..bots.foresight import chances
from ..engine import Action, Game, choices
from .hints import best_of, weigh
from .reasons import Reason, reason_for

NOISE = 0.01
"""The captain cannot tell two choices apart that are nearer than this."""


@dataclass(frozen=True)
class Slip:
    """A choice that was worse than another."""

    position: int
    """How many actions had been played before it."""
    seat: int
    played: dict[str, Any]
    better: dict[str, Any]
    """Both as `choices.describe` has them."""
    reason: Reason
    loss: float
    effects: list[float]
    """What it did to each seat's chance. His own is the loss, as he could see it."""


def judge(game: Game, action: Action, work: int) -> Slip | None:
    """`action` is what the seat to act went on to play."""
    seat = game.to_act
    assert isinstance(seat, int)
    view, played = game.view(seat), _as_listed(game, action)
    weights = weigh(view, work)
    better = best_of(weights)
    if (loss := weights[better] - weights[played]) < NOISE:
        return None
    got, missed = chances(_after(game, played)), chances(_after(game, better))
    effects = [-loss if other == seat else got[other] - missed[other] for other in range(game.players)]
    described = dict(zip(view.legal_actions(), choices.describe(view), strict=True))
    shown = described[played] | ({"route": list(action.cells)} if action.verb == "go" else {})
    return Slip(len(game.history), seat, shown, described[better], reason_for(view, better), loss, effects)


def _as_listed(game: Game, action: Action) -> Action:
    """Of the routes with the same outcome only one is listed, and he may have taken another."""
    legal = game.legal_actions()
    if action in legal:
        return action
    outcome = _after(game, action).snapshot()
    return next(go for go in legal if go.cells[-1] == action.cells[-1] and _after(game, go).snapshot() == outcome)


def _after(game: Game, action: Action) -> Game:
    after = game.copy()
    after.play(action)
    return after
