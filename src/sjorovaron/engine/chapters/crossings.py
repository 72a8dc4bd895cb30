"""C. Jumps and fords."""

from ..actions import CALL_FOR, NEEDS, Action
from ..events import ChestDropped, Crossed, Fell
from ..state import Pirate, State
from . import robbing, water


def choices(state: State, pirate: Pirate) -> list[Action]:
    """C1, C2."""
    return [
        Action(CALL_FOR[crossing.kind], None, (far,))
        for far, crossing in state.island.crossings_from[pirate.at].items()
        if state.may_stop_on(far)
    ]


def cross(state: State, pirate: Pirate, call: Action, pips: int) -> None:
    start, far = pirate.at, call.cells[0]
    if pips >= NEEDS[call.verb]:  # C3
        state.events.append(Crossed(pirate.seat, call.verb, start, far))
        robbing.enter(state, pirate, (far,))
        return
    fall = state.island.crossings_from[start][far].fall
    wet = fall in state.island.water
    if wet:  # C4
        water.sweep(state, pirate, fall)
    state.events.append(
        Fell(pirate.seat, call.verb, start, far, pirate.at if wet else fall, "water" if wet else "ravine")
    )
    if state.carrier == pirate.seat:  # C5
        state.lay_chest("sunk" if wet else "spilled", fall)
        state.events.append(ChestDropped(pirate.seat, "sunk" if wet else "spilled", fall))
    if not wet:
        robbing.enter(state, pirate, (fall,))
