"""The captain searches his turn, sounds the best few ways on, and takes the one that most often wins."""

from collections.abc import Sequence

import numpy as np

from ..engine import Action, View
from ..engine.analysis import known_state
from .foresight import Foresight, Suspects, worth
from .judgement.measures import Floats
from .judgement.network import DAWDLING
from .judgement.sketch import is_hunted
from .mate import Mate
from .restlessness import impatience, quiet_rounds, urges
from .soundings import TURN_WORK, sound
from .suspicion import Suspicion, likeliest, suspects
from .whims import whims

# His `work` for one choice, in positions judged.
QUICK, LADDER, SHIPPED = 1, 600, 2_500

CONTENDERS = 6  # the most actions that he sounds
OUTCLASSED = 0.03  # an action that looks this much worse than the best is not sounded
FEINT = 0.02  # the chance to win that he would give to leave his rivals wholly in the dark
INDIFFERENT = 0.001
ADVICE = 0.01  # what the mate's advice is worth, for each round of his impatience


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
        whims(self.seed, view).shuffle(order)  # of equals he takes the first
        return legal[order[self.preferences(view)[order].round(9).argmax()]]

    def preferences(self, view: View) -> Floats:
        """For each legal action: his chance to win, and what else he likes about it."""
        state, legal = known_state(view), view.legal_actions()
        quiet = quiet_rounds(state, view.history)
        leanings = urges(state, legal, quiet)
        if state.awaiting == "route" and view.site and not state.site_shown:
            leanings += self.feints(view, legal)
        worths: Floats = worth(self._foresee(view, leanings), state.turn) + leanings
        # With nothing to choose between, or nothing happening, he would wander.
        if (overdue := impatience(state, quiet)) > 0 or np.ptp(worths) < INDIFFERENT:
            worths[legal.index(Mate(self.seed).choose(view))] += max(ADVICE * overdue, INDIFFERENT)
        return worths

    def weigh(self, view: View) -> dict[Action, float]:
        """His chance to win after each legal action."""
        chances = self._foresee(view, 0)[:, view.seat].clip(0, 1)
        return dict(zip(view.legal_actions(), chances.tolist(), strict=True))

    def _foresee(self, view: View, leanings: Floats | float) -> Floats:
        """Everybody's chances after each legal action. `leanings` only steer which of them he sounds."""
        state, sites = known_state(view), self.suspects(view)
        foresight = Foresight(state.island)
        turn = foresight.grow(state, sites)
        foresight.judge()
        chances = turn.outcomes()
        his = (worth(chances, state.turn) + leanings).round(9)
        room = min(CONTENDERS, (self.work - foresight.work) // TURN_WORK)
        ranked = np.argsort(-his, kind="stable")
        contenders = [index for index in ranked[: max(room, 0)] if his[index] > his.max() - OUTCLASSED]
        if len(contenders) > 1 and state.awaiting != "boats":
            branches = [turn.branches[index] for index in contenders]
            corrections = sound(foresight, state, branches, sites, self.work, whims(self.seed, view))
            # Those that were not sounded must not gain by it.
            chances += corrections[worth(corrections, state.turn).argmin()]
            chances[contenders] = turn.outcomes()[contenders] + corrections
        in_earnest: Floats = chances / (1 - turn.chances[0, DAWDLING])
        return in_earnest

    def suspects(self, view: View) -> Suspects:
        odds = suspects(view)
        return likeliest(odds) if view.site or is_hunted(known_state(view)) else odds

    def feints(self, view: View, routes: Sequence[Action]) -> Floats:
        """What each route is worth for the doubt that it leaves about the site."""
        suspicion, stops = Suspicion.at(view), list(dict.fromkeys(go.cells[-1] for go in routes))
        betrayal = suspicion.after_each(stops)[:, suspicion.sites.index(view.site or "")]
        return FEINT * (1 - betrayal[[stops.index(go.cells[-1]) for go in routes]])
