"""A seat's choices spelled out, so that a page can offer them without knowing the rules."""

from typing import Any

from . import analysis
from .actions import DIG, NEEDS, Action
from .cells import Cell
from .chapters import escape, shooting, water
from .game import View, state_to_read
from .refusal_causes import cause_of_refusal
from .state import State


def describe(view: View) -> list[dict[str, Any]]:
    """For each legal action: the cell to point at, whom it is aimed at, its odds and what it brings."""
    state, legal = state_to_read(view), view.legal_actions()
    return _describe_routes(state, legal) if state.awaiting == "route" else [_describe(state, each) for each in legal]


def describe_refused(view: View) -> list[dict[str, Any]]:
    """What the seat to act might well try but may not, each with its `cause`.

    That is to shoot each other pirate or to dig on a site, or, when a `go` is due, to stop where another pirate is.
    """
    state, legal = state_to_read(view), view.legal_actions()
    if not legal or state.awaiting not in ("turn", "route"):
        return []
    pirate = state.pirates[state.turn]
    if state.awaiting == "route":  # the `action` names only the stop, since no route to it is legal
        cells = sorted({rival.at for rival in state.rivals(pirate) if rival.at in state.island.land} - {pirate.at})
        taken = ((cell, state.why_not_stop_on(cell)) for cell in cells)
        return [{"action": f"go {cell}", "verb": "go", "cell": cell, "cause": cause} for cell, cause in taken if cause]
    tries = [Action("shoot", other.seat) for other in state.pirates if other is not pirate]
    if any(pirate.at == site.cell for site in state.island.sites):
        tries.append(DIG)
    causes = ((action, cause_of_refusal(state, action)) for action in tries if action not in legal)
    return [{**_describe(state, action), "cause": cause} for action, cause in causes if cause]


def danger(view: View) -> dict[Cell, list[int]]:
    """For the seat to act: each cell that others could shoot at in their next turn without moving, and who could."""
    state = state_to_read(view)
    others = state.rivals(state.pirates[state.turn])
    armed = [other for other in others if not other.wounded and not state.is_swimmer(other)]  # next turn (H5)
    return shooting.seats_in_line(state, armed) if view.legal_actions() else {}


def _odds(state: State, call: Action) -> tuple[int, str] | None:
    """On how many of a die's six faces the call goes well, and what happens on the others."""
    pirate, verb = state.pirates[state.turn], call.verb
    if verb in ("shoot", "mortar"):
        return state.rules.hit_faces, "miss"
    if verb == "float":
        afloat = len(water.current_from(state.island, pirate.at))
        return (afloat, "sea") if afloat < 6 else None
    if verb not in NEEDS:
        return None
    failure = "water" if verb == "board" else "turn"
    if verb in ("jump", "wade"):
        fall = state.island.crossings_from[pirate.at][call.cells[0]].fall
        failure = "ravine" if fall in state.island.land else "water"
        failure += "_with_chest" * (state.carrier == pirate.seat)
    return 7 - NEEDS[verb], failure


def _describe(state: State, action: Action) -> dict[str, Any]:
    target = escape.mortar_target(state) if action.verb == "mortar" else action.number
    cell = _pointed_at(state, action, target)
    choice: dict[str, Any] = {"action": str(action), "verb": action.verb, "cell": cell, "target": target}
    if odds := _odds(state, action):
        choice["faces"], choice["failure"] = odds
    return choice


def _describe_routes(state: State, routes: list[Action]) -> list[dict[str, Any]]:
    """There may be over a hundred, so only those that pass loot are played out."""
    loot, targets = set[Cell]().union(*analysis.loot(state)), analysis.targets_by_cell(state)
    eventful = loot.union(state.boats)
    others = [] if state.shot_spent else state.rivals(state.pirates[state.turn])
    in_sight = set().union(*(state.island.lines_from(other.at) for other in others))
    described = []
    for go in routes:
        route, stop = list(go.cells), go.cells[-1]
        choice: dict[str, Any] = {"action": f"go {' '.join(route)}", "verb": "go", "cell": stop, "route": route}
        if not eventful.isdisjoint(route):
            robbed = state if loot.isdisjoint(route) else analysis.after_robbing(state, go)
            choice["takes"] = [event.to_dict() for event in robbed.events]
            choice["casts_off"] = escape.would_cast_off(robbed, robbed.pirates[state.turn], stop)
        if stop in in_sight:
            choice["sights"] = list(targets.get(stop, ()))
        described.append(choice)
    return described


def _pointed_at(state: State, action: Action, target: int | None) -> Cell | None:
    if action.cells:
        return action.cells[-1]
    if target is not None:
        return state.pirates[target].at
    if action.verb == "drag":
        return state.chest_at
    return state.raft_at if action.verb == "board" else None
