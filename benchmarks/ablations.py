"""Captains who each lack one skill, to measure what it is worth."""

from collections.abc import Sequence

import numpy as np

from sjorovaron import Action, View
from sjorovaron.bots.captain import Captain
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.heuristic.distances import distances_to_cell
from sjorovaron.bots.heuristic.gunfight import firing_cells
from sjorovaron.bots.roles import is_running
from sjorovaron.bots.search.turn_search import SiteOdds
from sjorovaron.engine.actions import WAIT
from sjorovaron.engine.analysis import known_state, loot


class NoInference(Captain):
    """Reads nothing into where a knower heads."""

    def site_odds(self, view: View) -> SiteOdds:
        sites = view.island.sites
        return {view.site: 1.0} if view.site else {site.cell: 1 / len(sites) for site in sites}


class NoFeints(Captain):
    """Never feints."""

    def feints(self, view: View, routes: Sequence[Action]) -> Floats:
        return np.zeros(len(routes))


class NoAmbush(Captain):
    """Never lies in wait: unless he can shoot or rob at once, he goes straight for whoever is running."""

    def choose(self, view: View) -> Action:
        state, choice = known_state(view), super().choose(view)
        me = state.pirates[state.turn]
        runners = [rival for rival in state.rivals(me) if is_running(state, rival)]
        if not runners or is_running(state, me):
            return choice
        if choice == WAIT:
            return view.legal_actions()[0]
        if choice.verb != "go":
            return choice
        targets = [] if state.shot_spent else [runner for runner in runners if runner.wounded is None]
        shoots = any(choice.cells[-1] in firing_cells(state, me, target) for target in targets)
        robs = any(cell in cells for cells in loot(state) for cell in choice.cells)
        distances = distances_to_cell(state.island, runners[0].at)
        return choice if shoots or robs else min(view.legal_actions(), key=lambda go: distances[go.cells[-1]])
