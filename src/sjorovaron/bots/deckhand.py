"""The deckhand: he heads for the goal, and fires when he can."""

from random import Random

from ..engine import Action, Island, View
from ..engine.cells import Cell
from ..engine.game import known_state
from ..engine.state import Pirate, State


class Deckhand:
    def __init__(self, seed: int = 0) -> None:
        self.seed = seed

    def choose(self, view: View) -> Action:
        state, legal = known_state(view), view.legal_actions()
        rng = Random(f"{self.seed} {len(view.history)}")
        me = state.pirates[state.turn]
        for verb in ("mortar", "shoot", "dig", "drag", "board", "ashore", "boat"):
            if wanted := [action for action in legal if action.verb == verb]:
                return rng.choice(wanted)
        steps = _steps_to(state.island, _goals(state, me))
        here = steps.get(me.at, 0)
        return min(legal, key=lambda a: (steps.get(a.cells[-1], 0) if a.cells else here - 0.5) + rng.random() / 4)


def _goals(state: State, me: Pirate) -> list[Cell]:
    if state.carrier == me.seat:
        return list(state.boats) or [state.island.jetty]
    if state.chest != "buried":
        return [state.chest_at or state.raft_at or state.pirates[state.carrier or 0].at]
    if me.knows and state.site:
        return [state.site]
    return [*state.washed_up, *(other.at for other in state.pirates if other.pieces and other is not me)]


def _steps_to(island: Island, goals: list[Cell]) -> dict[Cell, int]:
    steps, queue = dict.fromkeys(goals, 0), list(goals)
    for cell in queue:
        for near in (*island.neighbours[cell], *island.crossings_from.get(cell, ())):
            if near in island.land and near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
