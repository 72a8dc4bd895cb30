"""A captain with a style."""

from random import Random

import numpy as np

from ...engine import Action, View
from ...engine.analysis import known_state
from ..captain import SHIPPED, Captain
from ..evaluation.arrays import Floats
from ..heuristic.distances import distances_to_cell, steps_from
from ..odds import PIPS, ramp
from ..rng import rng_for
from .style import Style

BOAT_COST = 0.015
"""The most of his chance to win that he gives for a change of boat."""
MAX_SHARE = 0.12
"""Of the chance that he has. Or his habit would be all that he cared for when he is nearly beaten."""


class StyledCaptain(Captain):
    def __init__(self, style: type[Style], seed: int = 0, work: int = SHIPPED) -> None:
        super().__init__(seed, work)
        self.style = style

    def preferences(self, view: View) -> Floats:
        state = known_state(view)
        style, rng = self.style(state, state.pirates[state.turn], view.history), rng_for(self.seed, view)
        likings = np.array([_liking(style, action, rng) for action in view.legal_actions()])
        plain = super().preferences(view)
        leeway = BOAT_COST if state.awaiting == "boats" else style.CAPTAIN_LEEWAY
        utilities: Floats = plain + min(leeway, MAX_SHARE * max(plain.max(), 0)) * likings
        return utilities


def _liking(style: Style, action: Action, rng: Random) -> float:
    """From 0 to 1. At a half he has no opinion."""
    if action.verb == "boat":
        return rng.random()
    if action.verb == "shoot":
        return style.target(style.state.pirates[action.number or 0])
    if action.verb != "go":
        return 0.5
    island, stop = style.state.island, action.cells[-1]
    if not (lure := style.lure()):
        return style.stop(stop)
    distances = distances_to_cell(island, lure)
    further = distances[stop] - steps_from(island, distances, style.me.at)
    return (style.stop(stop) + 3 * ramp(further, -max(PIPS), max(PIPS))) / 4
