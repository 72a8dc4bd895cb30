"""The strongest level. He searches his whole turn, rolls out the best few actions, and takes the likeliest to win."""

from collections.abc import Sequence

import numpy as np

from ..engine import Action, View
from ..engine.analysis import known_state
from .evaluation.arrays import Floats
from .evaluation.encoding import is_hunted
from .evaluation.network import DISCOUNT
from .mate import Mate
from .rng import rng_for
from .search.belief import SiteBelief, likeliest, site_odds
from .search.habit_search import HabitSearch
from .search.progress import progress_bonus, quiet_rounds, rounds_overdue
from .search.rollouts import TURN_WORK, among_mates, roll_out
from .search.turn_search import SiteOdds, utility

# His `work` for one choice, in positions evaluated: with no rollouts, in the benchmarks' ladder, and in a real game.
QUICK, LADDER, SHIPPED = 1, 600, 1_800

CANDIDATES = 6  # the most actions that he rolls out
CUTOFF = 0.03  # an action that looks this much worse than the best is not rolled out
FEINT = 0.008  # the chance to win that he would give to keep the site wholly secret
INDIFFERENT = 0.001  # utilities nearer than this are equal
ADVICE = 0.01  # what the mate's advice is worth, for each round that the game is overdue


class Captain:
    def __init__(self, seed: int = 0, work: int = SHIPPED) -> None:
        if type(work) is not int or work < 1:
            raise ValueError(f"work must be a whole number from 1, not {work!r}")
        self.seed, self.work = seed, work

    def choose(self, view: View) -> Action:
        legal = view.legal_actions()
        if len(legal) == 1:
            return legal[0]
        order = list(range(len(legal)))
        rng_for(self.seed, view).shuffle(order)  # to break ties at random
        return legal[order[self.preferences(view)[order].round(9).argmax()]]

    def preferences(self, view: View) -> Floats:
        """For each legal action: its utility, with the bonuses for progress and for a feint."""
        state, legal = known_state(view), view.legal_actions()
        quiet = quiet_rounds(state, view.history)
        bonuses = progress_bonus(state, legal, quiet)
        if state.awaiting == "route" and view.site and not state.site_shown:
            bonuses += self.feints(view, legal)
        utilities: Floats = utility(self._search(view, bonuses), state.turn) + bonuses
        # With nothing to choose between, or nothing happening, he would wander.
        if (overdue := rounds_overdue(state, quiet)) > 0 or np.ptp(utilities) < INDIFFERENT:
            utilities[legal.index(Mate(self.seed).choose(view))] += max(ADVICE * overdue, INDIFFERENT)
        return utilities

    def weigh(self, view: View) -> dict[Action, float]:
        """His chance to win after each legal action."""
        chances = self._search(view, 0)[:, view.seat].clip(0, 1)
        return dict(zip(view.legal_actions(), chances.tolist(), strict=True))

    def _search(self, view: View, bonuses: Floats | float) -> Floats:
        """Everybody's chances after each legal action. `bonuses` only steer which of them he rolls out."""
        state, sites = known_state(view), self.site_odds(view)
        search = HabitSearch(state.island)
        turn = search.follow(state, sites, among_mates(state), list(view.history))
        search.evaluate()
        chances = turn.outcomes()
        his = (utility(chances, state.turn) + bonuses).round(9)
        room = min(CANDIDATES, (self.work - search.work) // TURN_WORK)
        ranked = np.argsort(-his, kind="stable")
        candidates = [index for index in ranked[: max(room, 0)] if his[index] > his.max() - CUTOFF]
        if len(candidates) > 1 and state.awaiting != "boats":
            branches = [turn.branches[index] for index in candidates]
            corrections = roll_out(search, view, branches, sites, self.work, rng_for(self.seed, view))
            # Those that were not rolled out must not gain by it.
            chances += corrections[utility(corrections, state.turn).argmin()]
            chances[candidates] = turn.outcomes()[candidates] + corrections
        undiscounted: Floats = chances / (1 - turn.chances[0, DISCOUNT])
        return undiscounted

    def site_odds(self, view: View) -> SiteOdds:
        odds = site_odds(view)
        return likeliest(odds) if view.site or is_hunted(known_state(view)) else odds

    def feints(self, view: View, routes: Sequence[Action]) -> Floats:
        """What each route is worth for the doubt that it leaves about the site."""
        belief, stops = SiteBelief(view), list(dict.fromkeys(go.cells[-1] for go in routes))
        given_away = belief.after_each(stops)[:, belief.sites.index(view.site or "")]
        return FEINT * (1 - given_away[[stops.index(go.cells[-1]) for go in routes]])
