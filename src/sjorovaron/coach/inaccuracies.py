"""What one choice cost, by what the pirate could know when he made it, and what one throw could be expected to give."""

from dataclasses import dataclass

import numpy as np

from ..bots.captain import QUICK, Captain
from ..bots.evaluation.encoding import Levels
from ..bots.rng import rng_for
from ..bots.search.habit_search import HabitSearch
from ..bots.search.rollouts import among_mates, roll_out
from ..engine import Action, Game, View, choices
from ..engine.analysis import known_state, whole_state
from .chances import as_listed, chances_of, played
from .hints import best_of, explain_preference, weigh
from .noise import noise_in
from .results import Mistake

SECOND_LOOK = 1_800  # its work, as the captain counts it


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
    loss = weights[better] - weights[as_listed(game, action)]
    return Inaccuracy(len(game.history), state.round, state.turn, better, loss) if loss >= noise_in(state) else None


def confirm(game: Game, action: Action, found: Inaccuracy) -> Mistake | None:
    """It is a mistake if it still loses more than the noise when both choices are played on for some turns."""
    view, taken = game.view(found.seat), as_listed(game, action)
    loss = min(found.loss, _loss_played_on(view, found.better, taken))
    if loss < noise_in(known_state(view)):
        return None
    described = dict(zip(view.legal_actions(), choices.describe(view), strict=True))
    shown = described[taken] | ({"route": list(action.cells)} if action.verb == "go" else {})
    reason = explain_preference(view, found.better, taken)
    return Mistake(found.position, found.seat, round(100 * loss), shown, described[found.better], reason)


def _loss_played_on(view: View, better: Action, taken: Action) -> float:
    """The captain's own search will not do: it plays on only from choices that look nearly the best."""
    state, sites = known_state(view), Captain().site_odds(view)
    search = HabitSearch(state.island)
    turn = search.follow(state, sites, among_mates(state), list(view.history))
    search.evaluate()
    both = [view.legal_actions().index(action) for action in (better, taken)]
    corrections = roll_out(search, view, [turn.branches[n] for n in both], sites, SECOND_LOOK, rng_for(0, view))
    outcomes = turn.outcomes()[both] + corrections
    return float(outcomes[0, state.turn] - outcomes[1, state.turn])


def weigh_throw(game: Game, outcome: Action, levels: Levels | None = None) -> Throw:
    """The throw that is due in this game, and gave that `outcome`."""
    # Several faces often lead to the same position, which is then looked at once.
    alike: dict[str, tuple[Game, float]] = {}
    for each, odds in game.chance_outcomes():
        key = str((after := played(game, each)).snapshot())
        alike[key] = after, odds + (alike[key][1] if key in alike else 0)
    games, weights = zip(*alike.values(), strict=True)
    mean = np.dot(weights, chances_of(games, levels)).tolist()
    return Throw(mean, alike[str(played(game, outcome).snapshot())][1])
