"""A bonus for actions that move the game on.

The safest way through the battle is to hide while the others fight, so captains would stall. The bonus grows the
longer the game drags. It also steers him where the network rates all cells alike.
"""

from collections.abc import Sequence

import numpy as np

from ...engine import Action
from ...engine.analysis import Pirate, State, exits, loot
from ...engine.cells import Cell
from ..evaluation.arrays import Floats
from ..evaluation.island_tables import tables_of
from ..heuristic.distances import crossing_cost
from ..heuristic.goals import FREE_LOOT
from ..odds import TURN
from ..roles import is_running

PROGRESS = 0.0055  # the chance to win that he gives to cross the island, for each quiet round too many
PATIENCE, LONG_GAME = 2, 20  # quiet rounds, and rounds in all
ALWAYS, PER_ROUND, ON_THE_RUN = 0.25, 0.2, 1.5  # in quiet rounds: at least, each round of a long game, and his own run
CLOSE_ENOUGH = 12  # steps from a runner: within them, it may be better to lie in wait
MAX_QUIET_ROUNDS, MAX_ROUNDS = 10, 45  # quiet rounds, and rounds in all


def quiet_rounds(state: State, history: Sequence[Action]) -> float:
    """Rounds without progress. While the chest lies in the water or a ravine, a hit is none."""
    progress = ("dig", "drag", "jump", "wade", "mortar") if state.chest in ("sunk", "spilled") else ("dig", "hit")
    turns = 0
    for action in reversed(history):
        if action.verb in progress:
            break
        turns += action.verb in ("walk", "wait", "jump", "wade")
    return turns / sum(not pirate.out for pirate in state.pirates)


def rounds_overdue(state: State, quiet: float) -> float:
    """Above 0 the captain starts to take the advice of the mate, who always has a goal."""
    return max(quiet - MAX_QUIET_ROUNDS, state.round - MAX_ROUNDS)


def progress_bonus(state: State, actions: Sequence[Action], quiet: float) -> Floats:
    """What each action is worth to him beyond his chance to win."""
    me, tables = state.pirates[state.turn], tables_of(state.island)
    goals = _goals(state, me)
    if not goals or state.awaiting == "boats":
        return np.zeros(len(actions))
    steps = (tables.steps[:, tables.numbers(goals)] - np.array([*goals.values()])).min(axis=1).clip(0).tolist()
    loot_cells = frozenset().union(*loot(state))

    def gain(action: Action) -> float:
        if action.verb not in ("go", "jump", "wade"):
            return 0
        nearer: int = steps[tables.number[me.at]] - steps[tables.number[action.cells[-1]]]
        if action.verb == "go":
            return nearer + FREE_LOOT * (not loot_cells.isdisjoint(action.cells))
        shortcut = nearer >= crossing_cost(state.island, state.island.crossings_from[me.at][action.cells[0]])
        return TURN if shortcut else -TURN * (nearer < 0)

    breadth = len(state.island.land) ** 0.5  # in steps
    dragging = max(quiet - PATIENCE, 0) + PER_ROUND * max(state.round - LONG_GAME, 0)
    per_step = PROGRESS / breadth * (ALWAYS + dragging + ON_THE_RUN * is_running(state, me))
    return np.array([per_step * gain(action) for action in actions])


def _goals(state: State, me: Pirate) -> dict[Cell, int]:
    """The cells that he should near, and to within how many steps."""
    if state.carrier == me.seat:
        return dict.fromkeys(exits(state), 0)
    if state.chest == "buried" and me.knows:
        return {state.site or me.at: 0}
    if runners := [rival.at for rival in state.rivals(me) if is_running(state, rival)]:
        mortar = state.island.mortar  # it reaches them all
        his_to_man = me.at == mortar or state.may_stop_on(mortar)
        return dict.fromkeys(runners, CLOSE_ENOUGH) | ({mortar: 0} if his_to_man else {})
    if state.chest != "buried":
        return {state.chest_at or state.raft_at: 0}
    return dict.fromkeys([*state.washed_up, *(rival.at for rival in state.rivals(me) if rival.pieces)], 0)
