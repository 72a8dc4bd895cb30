"""Captains who each lack one skill, to measure what it is worth."""

from collections.abc import Sequence

import numpy as np

from sjorovaron import Action, View
from sjorovaron.bots.captain import Captain
from sjorovaron.bots.chart import chart_to_spot
from sjorovaron.bots.foresight import Suspects
from sjorovaron.bots.gunfight import firing_cells
from sjorovaron.bots.judgement.measures import Floats
from sjorovaron.bots.roles import is_running, rivals
from sjorovaron.engine.actions import WAIT
from sjorovaron.engine.analysis import known_state, loot


class Blind(Captain):
    """Reads nothing into where a knower heads."""

    def suspects(self, view: View) -> Suspects:
        sites = view.island.sites
        return {view.site: 1.0} if view.site else {site.cell: 1 / len(sites) for site in sites}


class Frank(Captain):
    """Never feints."""

    def feints(self, view: View, routes: Sequence[Action]) -> Floats:
        return np.zeros(len(routes))


class Hasty(Captain):
    """Never lies in wait: unless he can shoot or rob at once, he goes straight for whoever is running."""

    def choose(self, view: View) -> Action:
        state, choice = known_state(view), super().choose(view)
        me = state.pirates[state.turn]
        runners = [rival for rival in rivals(state, me) if is_running(state, rival)]
        if not runners or is_running(state, me):
            return choice
        if choice == WAIT:
            return view.legal_actions()[0]
        if choice.verb != "go":
            return choice
        targets = [] if state.shot_spent else [runner for runner in runners if runner.wounded is None]
        shoots = any(choice.cells[-1] in firing_cells(state, me, target) for target in targets)
        robs = any(cell in hoard for hoard in loot(state) for cell in choice.cells)
        chart = chart_to_spot(state.island, runners[0].at)
        return choice if shoots or robs else min(view.legal_actions(), key=lambda go: chart[go.cells[-1]])
