"""What one choice cost, by what the pirate could know when he made it, and what one throw could be expected to give."""

from dataclasses import dataclass
from typing import Any

from ..bots.search.turn_search import chances
from ..engine import Action, Game, choices
from ..engine.actions import WALK
from ..engine.analysis import known_state
from .hints import NOISE, best_of, explain, weigh
from .results import Reason


@dataclass(frozen=True)
class Inaccuracy:
    """A choice that was worse than another."""

    position: int
    """How many actions had been played before it."""
    round: int
    seat: int
    played: dict[str, Any]
    better: dict[str, Any]
    """Both as `choices.describe` has them."""
    reason: Reason
    loss: float


def find_inaccuracy(game: Game, action: Action, work: int) -> Inaccuracy | None:
    """`action` is what the seat to act went on to play."""
    seat = game.to_act
    assert isinstance(seat, int)
    view, played = game.view(seat), _as_listed(game, action)
    weights = weigh(view, work)
    better = best_of(weights)
    if (loss := weights[better] - weights[played]) < NOISE:
        return None
    described = dict(zip(view.legal_actions(), choices.describe(view), strict=True))
    shown = described[played] | ({"route": list(action.cells)} if action.verb == "go" else {})
    reason = explain(view, better)
    return Inaccuracy(len(game.history), known_state(view).round, seat, shown, described[better], reason, loss)


def expected_chances(game: Game) -> list[float]:
    """Each seat's chance after the coming throw, on average. Luck is the difference from that."""
    if game.history[-1] == WALK:  # the turn goes on, so the search gives that average at a sixth of the cost
        return chances(game)
    outcomes = [(chances(_after(game, outcome)), odds) for outcome, odds in game.chance_outcomes()]
    return [sum(odds * row[seat] for row, odds in outcomes) for seat in range(game.players)]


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
