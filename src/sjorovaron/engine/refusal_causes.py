"""Finds the cause for refusing an action that is not among the legal ones.

A cause never depends on the site, unless the pirate to act knows it.
"""

from .actions import CALL_FOR, FLOAT, Action
from .cells import in_line
from .chapters import escape, raft, shooting, turns, walking
from .refusal import Cause
from .state import Pirate, State

_OUTCOMES = ("bury", "die", "hit", "miss")


def cause_of_refusal(state: State, action: Action) -> Cause | None:
    """None only for a legal route that is not listed."""
    pirate, verb = state.pirates[state.turn], action.verb
    match state.awaiting:
        case "nothing":
            return Cause.GAME_IS_OVER
        case "bury" | "throw":
            return Cause.NO_SUCH_OUTCOME if verb in _OUTCOMES else Cause.THROW_IS_DUE
        case _ if verb in _OUTCOMES:
            return Cause.NO_THROW_IS_DUE
        case "boats":
            return Cause.NO_FREE_BOAT_THERE if verb == "boat" else Cause.MUST_PICK_A_BOAT
        case "drift":
            return Cause.MUST_THROW_FOR_THE_RAFT
        case "route":
            return walking.why_not_route(state, pirate, action.cells) if verb == "go" else Cause.MUST_FOLLOW_THE_THROW
    match verb:
        case "boat":
            return Cause.BOATS_ARE_PICKED
        case "go":
            return Cause.NO_THROW_TO_WALK
        case "drift":
            return Cause.NO_RAFT_ADRIFT
        case "end":
            return Cause.MAIN_ACTION_IS_DUE
        case "shoot" | "mortar":
            return _for_a_shot(state, pirate, action)
        case "push":
            lies_there = any(other.seat == action.number for other in shooting.wounded_on_his_cell(state, pirate))
            return Cause.NO_WATER_TO_PUSH_INTO if lies_there else Cause.NOBODY_TO_PUSH
    return _for_a_main_action(state, pirate, action)


def _for_a_shot(state: State, pirate: Pirate, action: Action) -> Cause:
    if pirate.wounded is not None:
        return Cause.WOUNDED
    if state.is_swimmer(pirate):
        return Cause.SWIMMER_MAY_NOT_SHOOT
    if state.shot_spent:
        return Cause.SHOT_IS_SPENT
    if action.verb == "mortar":
        return Cause.NO_MORTAR_TARGET if escape.mans_the_mortar(state, pirate) else Cause.NOT_AT_THE_MORTAR
    target = next((other for other in state.pirates if other.seat == action.number), pirate)
    if target is pirate or target.out:
        return Cause.NO_SUCH_TARGET
    if target.wounded is not None:
        return Cause.TARGET_IS_WOUNDED
    if target.at == pirate.at:
        return Cause.TARGET_ON_THE_SAME_CELL
    if target.at in state.island.lines_from(pirate.at):
        return Cause.PIRATE_IN_THE_LINE
    return Cause.JUNGLE_OR_ROCK_IN_THE_LINE if in_line(pirate.at, target.at) else Cause.NOT_IN_LINE


def _for_a_main_action(state: State, pirate: Pirate, action: Action) -> Cause | None:
    if state.moved:
        return Cause.MAIN_ACTION_IS_DONE
    if state.is_swimmer(pirate):
        allowed = turns.main_actions(state, pirate)
        if allowed[0].verb == "climb":
            return Cause.NO_ISLET_TO_CLIMB if action.verb == "climb" else Cause.MUST_CLIMB
        return Cause.MUST_FLOAT if allowed == [FLOAT] else Cause.IN_THE_WATER
    if pirate.wounded is not None:
        return Cause.WOUNDED
    if raft.must_sail(state, pirate):
        return Cause.MUST_SAIL
    if action.verb in ("jump", "wade"):
        return _for_a_crossing(state, pirate, action)
    if action.verb == "dig" and state.chest == "buried" and not pirate.knows:
        return Cause.DOES_NOT_KNOW_THE_SITE
    return {
        "walk": Cause.ON_AN_ISLET,
        "dig": Cause.NOTHING_TO_DIG_FOR,
        "drag": Cause.NOTHING_TO_DRAG_FOR,
        "board": Cause.NO_RAFT_TO_BOARD,
        "sail": Cause.NO_RAFT_TO_SAIL,
        "rest": Cause.NOT_WOUNDED,
        "wait": Cause.MAY_NOT_WAIT,
    }.get(action.verb, Cause.NOT_IN_THE_WATER)


def _for_a_crossing(state: State, pirate: Pirate, action: Action) -> Cause | None:
    far = action.cells[0]
    crossing = state.island.crossings_from.get(pirate.at, {}).get(far)
    if crossing is None or CALL_FOR[crossing.kind] != action.verb:
        return Cause.NO_SUCH_CROSSING
    return state.why_not_stop_on(far)
