"""What one choice cost, by what the pirate could know when he made it, and what one throw could be expected to give."""

from dataclasses import dataclass

from ..bots.captain import QUICK, Captain
from ..bots.rng import rng_for
from ..bots.search.rollouts import roll_out
from ..bots.search.turn_search import TurnSearch, chances
from ..engine import Action, Game, View, choices
from ..engine.actions import WALK
from ..engine.analysis import known_state, whole_state
from .hints import THOROUGH, best_of, explain_preference, weigh
from .noise import noise_in
from .results import Mistake


@dataclass(frozen=True)
class Inaccuracy:
    """A choice that looks worse than another, by more than the captain's noise."""

    position: int
    """How many actions had been played before it."""
    round: int
    seat: int
    better: Action
    loss: float


@dataclass(frozen=True)
class Throw:
    mean: list[float]
    """Each seat's chance after it, on average. Luck is the difference from that."""
    odds: float
    """Of what came of it."""


def find_inaccuracy(game: Game, action: Action) -> Inaccuracy | None:
    """`action` is what the seat to act went on to play."""
    state = whole_state(game)
    weights = weigh(game.view(state.turn), QUICK)
    better = best_of(weights)
    loss = weights[better] - weights[_as_listed(game, action)]
    return Inaccuracy(len(game.history), state.round, state.turn, better, loss) if loss >= noise_in(state) else None


def confirm(game: Game, action: Action, found: Inaccuracy) -> Mistake | None:
    """It is a mistake if it still loses more than the noise when both choices are played on for some turns."""
    view, played = game.view(found.seat), _as_listed(game, action)
    loss = min(found.loss, _loss_played_on(view, found.better, played))
    if loss < noise_in(known_state(view)):
        return None
    described = dict(zip(view.legal_actions(), choices.describe(view), strict=True))
    shown = described[played] | ({"route": list(action.cells)} if action.verb == "go" else {})
    reason = explain_preference(view, found.better, played)
    return Mistake(found.position, found.seat, round(100 * loss), shown, described[found.better], reason)


def _loss_played_on(view: View, better: Action, played: Action) -> float:
    """The captain's own search will not do: it plays on only from choices that look nearly the best."""
    state, sites = known_state(view), Captain().site_odds(view)
    search = TurnSearch(state.island)
    turn = search.expand(state, sites)
    search.evaluate()
    both = [view.legal_actions().index(action) for action in (better, played)]
    corrections = roll_out(search, state, [turn.branches[n] for n in both], sites, THOROUGH, rng_for(0, view))
    outcomes = turn.outcomes()[both] + corrections
    return float(outcomes[0, state.turn] - outcomes[1, state.turn])


def weigh_throw(game: Game, outcome: Action) -> Throw:
    """The throw that is due in this game, and gave that `outcome`."""
    if game.history[-1] == WALK:  # the turn goes on, so the search gives the average at a sixth of the cost
        return Throw(chances(game), dict(game.chance_outcomes())[outcome])
    # Several faces often lead to the same position, which is then looked at once.
    alike: dict[str, tuple[Game, float]] = {}
    for each, odds in game.chance_outcomes():
        key = str((after := _after(game, each)).snapshot())
        alike[key] = after, odds + (alike[key][1] if key in alike else 0)
    rows = [(chances(after), odds) for after, odds in alike.values()]
    mean = [sum(odds * row[seat] for row, odds in rows) for seat in range(game.players)]
    return Throw(mean, alike[str(_after(game, outcome).snapshot())][1])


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
