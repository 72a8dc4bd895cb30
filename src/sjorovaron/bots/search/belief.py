"""Infers the site from the moves of a pirate who knows it."""

from collections.abc import Sequence

import numpy as np

from ...engine import Action, Game, View
from ...engine.actions import BURY
from ...engine.analysis import State, known_state, play_unchecked, routes_for, whole_state
from ...engine.cells import Cell
from ..evaluation.arrays import Floats
from ..evaluation.island_tables import tables_of

DIRECTNESS = 0.7  # the log-odds against a knower's taking a stop, for each step that it is further from the site
MISLEADING = 0.1  # the odds that a move says nothing: he may be feinting, or after a shot


class SiteBelief:
    """The odds of each site, by Bayes' rule, from public moves alone."""

    def __init__(self, view: View) -> None:
        self._tables, now = tables_of(view.island), known_state(view)
        self.sites = [site.cell for site in view.island.sites]
        self.odds = np.full(len(self.sites), 1 / len(self.sites))
        # A position that was set up by hand has no history to replay.
        if any(pirate.knows for pirate in now.pirates) and any(action.verb == "boat" for action in view.history):
            state = whole_state(Game(now.island, len(now.pirates), now.rules))
            for action in (BURY[0], *view.history[1:]):  # any site will do, since nobody has dug
                self._observe(state, action)
                play_unchecked(state, action)

    def _observe(self, state: State, action: Action) -> None:
        """Updates the odds for an action that is about to be played."""
        pirate = state.pirates[state.turn]
        if not pirate.knows or state.site_shown:
            return
        if action.verb == "go":
            stops = list(dict.fromkeys(go.cells[-1] for go in routes_for(state, state.steps)))
            self.odds = self.after_each(stops)[stops.index(action.cells[-1])]
        elif action.verb == "walk":  # on the site he would have dug
            self._weigh(np.array([MISLEADING if site == pirate.at else 1 for site in self.sites]))
        elif action.verb in ("jump", "wade"):
            here, there = self._steps([pirate.at, action.cells[0]])
            self._weigh(np.where(there < here, 1, MISLEADING))

    def after_each(self, stops: Sequence[Cell]) -> Floats:
        """The odds as they would be if a knower took each of the stops that his throw gives him."""
        likelihood = np.exp(-DIRECTNESS * self._steps(stops))
        odds: Floats = self.odds * ((1 - MISLEADING) * likelihood / likelihood.sum(axis=0) + MISLEADING / len(stops))
        odds /= odds.sum(axis=1, keepdims=True)
        return odds

    def _weigh(self, likelihoods: Floats) -> None:
        self.odds = self.odds * likelihoods / np.dot(self.odds, likelihoods)

    def _steps(self, cells: Sequence[Cell]) -> Floats:
        return self._tables.steps[self._tables.numbers(cells)[:, None], self._tables.sites].astype(float)


def site_odds(view: View) -> dict[Cell, float]:
    """How likely each site is, to this seat."""
    if view.site:
        return {site.cell: float(site.cell == view.site) for site in view.island.sites}
    belief = SiteBelief(view)
    return dict(zip(belief.sites, belief.odds.tolist(), strict=True))


def likeliest(odds: dict[Cell, float], enough: float = 0.9) -> dict[Cell, float]:
    """The fewest sites that together are likely enough, as if there were no others."""
    kept: dict[Cell, float] = {}
    for site in sorted(odds, key=lambda site: -round(odds[site], 9)):
        if sum(kept.values()) < enough:
            kept[site] = odds[site]
    return {site: chance / sum(kept.values()) for site, chance in kept.items()}
