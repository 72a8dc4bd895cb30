"""The surest way through the battle is to hide while the others fight. A table of such pirates is no game.

So the captain gives up a little of his chance to get on with it, and more the longer the game drags. That also
keeps him going where the goal is so far off that one cell looks as good as the next.
"""

from collections.abc import Sequence

import numpy as np

from ..engine import Action
from ..engine.analysis import Pirate, State, exits, loot
from ..engine.cells import Cell
from .chart import toll
from .errands import EASY_PREY
from .judgement.measures import Floats
from .judgement.survey import survey_of
from .odds import TURN
from .roles import is_running, rivals

URGE = 0.0055  # the chance to win that he gives to cross the island, and as much again for each quiet round
WEARINESS = 0.1  # what each round of the game counts as, in quiet rounds
HASTE = 6  # what being on the run counts as
CLOSE_ENOUGH = 12  # steps from a runner: within them, it may be better to lie in wait
PATIENCE, STAMINA = 10, 45  # quiet rounds, and rounds in all


def quiet_rounds(state: State, history: Sequence[Action]) -> float:
    """Since the game last got on. Where the chest lies in the water or a ravine, shots alone get it nowhere."""
    headway = ("dig", "drag", "jump", "wade", "mortar") if state.chest in ("sunk", "spilled") else ("dig", "hit")
    turns = 0
    for action in reversed(history):
        if action.verb in headway:
            break
        turns += action.verb in ("walk", "wait", "jump", "wade")
    return turns / sum(not pirate.out for pirate in state.pirates)


def impatience(state: State, quiet: float) -> float:
    """In rounds. Above nought he listens to the mate, who always has an errand."""
    return max(quiet - PATIENCE, state.round - STAMINA)


def urges(state: State, actions: Sequence[Action], quiet: float) -> Floats:
    """What each action is worth to him beyond his chance to win."""
    me, survey = state.pirates[state.turn], survey_of(state.island)
    goals = _goals(state, me)
    if not goals or state.awaiting == "boats":
        return np.zeros(len(actions))
    steps = (survey.steps[:, survey.numbers(goals)] - np.array([*goals.values()])).min(axis=1).clip(0).tolist()
    hoards = frozenset().union(*loot(state))

    def gain(action: Action) -> float:
        if action.verb not in ("go", "jump", "wade"):
            return 0
        nearer: int = steps[survey.number[me.at]] - steps[survey.number[action.cells[-1]]]
        if action.verb == "go":
            return nearer + EASY_PREY * (not hoards.isdisjoint(action.cells))
        shortcut = nearer >= toll(state.island, state.island.crossings_from[me.at][action.cells[0]])
        return TURN if shortcut else -TURN * (nearer < 0)

    breadth = len(state.island.land) ** 0.5  # in steps
    urge = URGE / breadth * (1 + quiet + WEARINESS * state.round + HASTE * is_running(state, me))
    return np.array([urge * gain(action) for action in actions])


def _goals(state: State, me: Pirate) -> dict[Cell, int]:
    """Where he is drawn, and to within how many steps."""
    if state.carrier == me.seat:
        return dict.fromkeys(exits(state), 0)
    if state.chest == "buried" and me.knows:
        return {state.site or me.at: 0}
    if runners := [rival.at for rival in rivals(state, me) if is_running(state, rival)]:
        mortar = state.island.mortar  # it reaches them all
        his_to_man = me.at == mortar or state.may_stop_on(mortar)
        return dict.fromkeys(runners, CLOSE_ENOUGH) | ({mortar: 0} if his_to_man else {})
    if state.chest != "buried":
        return {state.chest_at or state.raft_at: 0}
    return dict.fromkeys([*state.washed_up, *(rival.at for rival in rivals(state, me) if rival.pieces)], 0)
