"""Where is the chest? One who knows gives it away, a little with each walk."""

from collections.abc import Sequence

import numpy as np

from ..engine import Action, Game, Island, View
from ..engine.actions import BURY
from ..engine.analysis import State, known_state, play_unchecked, routes_for, whole_state
from ..engine.cells import Cell
from .judgement.measures import Floats
from .judgement.survey import survey_of

HASTE = 0.7  # how much less likely a knower is to take a stop, as a power of e, for each step further from the site
GUILE = 0.1  # the odds that a move says nothing: he may be feinting, or after a shot


class Suspicion:
    """What anybody at the table can work out, by Bayes' rule."""

    def __init__(self, island: Island) -> None:
        self._survey = survey_of(island)
        self.sites = [site.cell for site in island.sites]
        self.odds = np.full(len(self.sites), 1 / len(self.sites))

    @classmethod
    def at(cls, view: View) -> "Suspicion":
        now, suspicion = known_state(view), cls(view.island)
        # A position that was set up by hand has no past to go by.
        if any(pirate.knows for pirate in now.pirates) and any(action.verb == "boat" for action in view.history):
            state = whole_state(Game(now.island, len(now.pirates), now.rules))
            for action in (BURY[0], *view.history[1:]):  # any site will do, since nobody has dug
                suspicion.watch(state, action)
                play_unchecked(state, action)
        return suspicion

    def watch(self, state: State, action: Action) -> None:
        """Shown each action just before it is played."""
        pirate = state.pirates[state.turn]
        if not pirate.knows or state.site_shown:
            return
        if action.verb == "go":
            stops = list(dict.fromkeys(go.cells[-1] for go in routes_for(state, state.steps)))
            self.odds = self.after_each(stops)[stops.index(action.cells[-1])]
        elif action.verb == "walk":  # on the site he would have dug
            self._weigh(np.array([GUILE if site == pirate.at else 1 for site in self.sites]))
        elif action.verb in ("jump", "wade"):
            here, there = self._steps([pirate.at, action.cells[0]])
            self._weigh(np.where(there < here, 1, GUILE))

    def after_each(self, stops: Sequence[Cell]) -> Floats:
        """The odds as they would be if a knower took each of the stops that his throw gives him."""
        liking = np.exp(-HASTE * self._steps(stops))
        odds: Floats = self.odds * ((1 - GUILE) * liking / liking.sum(axis=0) + GUILE / len(stops))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def _weigh(self, likelihoods: Floats) -> None:
        self.odds = self.odds * likelihoods / np.dot(self.odds, likelihoods)

    def _steps(self, cells: Sequence[Cell]) -> Floats:
        return self._survey.steps[self._survey.numbers(cells)[:, None], self._survey.sites].astype(float)


def suspects(view: View) -> dict[Cell, float]:
    """How likely each site is, to this seat."""
    if view.site:
        return {site.cell: float(site.cell == view.site) for site in view.island.sites}
    suspicion = Suspicion.at(view)
    return dict(zip(suspicion.sites, suspicion.odds.tolist(), strict=True))


def likeliest(odds: dict[Cell, float], enough: float = 0.9) -> dict[Cell, float]:
    """The fewest sites that together are likely enough, as if there were no others."""
    kept: dict[Cell, float] = {}
    for site in sorted(odds, key=lambda site: -round(odds[site], 9)):
        if sum(kept.values()) < enough:
            kept[site] = odds[site]
    return {site: chance / sum(kept.values()) for site, chance in kept.items()}
