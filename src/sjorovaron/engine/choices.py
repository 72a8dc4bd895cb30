"""A seat's choices spelled out, so that a page can offer them without knowing the rules."""

from typing import Any

from . import escape, robbing, shooting, water
from .actions import CALLS, DIG, NEEDS, Action, parse
from .cells import Cell
from .events import CastingOff
from .game import View, known_state
from .objections import objection
from .refusal import Cause
from .state import NOWHERE, State


def describe(view: View) -> list[dict[str, Any]]:
    """For each legal action: the cell to point at, whom it is aimed at, what it needs and what it brings."""
    state = known_state(view)
    return [_describe(state, action) for action in view.legal_actions()]


def near_misses(view: View) -> dict[str, Cause]:
    """Why he may not do what he might well try: shoot each other pirate, or dig on a site."""
    state, legal = known_state(view), view.legal_actions()
    if not legal or state.stage != "turn":
        return {}
    pirate = state.pirates[state.turn]
    tries = [Action("shoot", other.seat) for other in state.pirates if other is not pirate]
    if any(pirate.at == site.cell for site in state.island.sites):
        tries.append(DIG)
    return {str(action): cause for action in tries if action not in legal and (cause := objection(state, action))}


def describe_refused(view: View) -> list[dict[str, Any]]:
    """The near misses, spelled out as the legal actions are."""
    state = known_state(view)
    return [{**_describe(state, parse(action)), "cause": cause} for action, cause in near_misses(view).items()]


def danger(view: View) -> dict[Cell, list[int]]:
    """For the seat to act: each cell that others could shoot at in their next turn without moving, and who could."""
    state = known_state(view)
    found: dict[Cell, list[int]] = {}
    if view.legal_actions():
        state.pirates[state.turn].at = NOWHERE  # he shields no cell that he is about to go to
        standing = state.standing_cells()
        for enemy in state.pirates:
            if enemy.at and not enemy.wounded and not state.is_swimmer(enemy):
                for cell, between in state.island.lines_from(enemy.at).items():
                    if standing.isdisjoint(between):
                        found.setdefault(cell, []).append(enemy.seat)
    return found


def _gamble(state: State, call: Action) -> tuple[int, str] | None:
    """On how many of a die's six faces the call goes well, and what happens on the others."""
    pirate, verb = state.pirates[state.turn], call.verb
    if verb in ("shoot", "mortar"):
        return state.rules.hit_faces, "miss"
    if verb == "float":
        afloat = len(water.current_from(state, pirate.at, 6))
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
    choice: dict[str, Any] = {
        "action": str(action),
        "verb": action.verb,
        "cell": _pointed_at(state, action, target),
        "target": target,
        "throws": action.verb in CALLS,
        "needs": NEEDS.get(action.verb),
    }
    if gamble := _gamble(state, action):
        choice["faces"], choice["failure"] = gamble
    if action.verb == "go":
        trial = state.copy()
        pirate = trial.pirates[trial.turn]
        robbing.enter(trial, pirate, action.cells)
        escape.cast_off(trial, pirate)
        choice["route"] = list(action.cells)
        choice["takes"] = [event.to_dict() for event in trial.events if not isinstance(event, CastingOff)]
        choice["casts_off"] = trial.casting_off == pirate.seat
        choice["sights"] = [] if trial.shot_spent else [shot.number for shot in shooting.choices(trial, pirate)]
    return choice


def _pointed_at(state: State, action: Action, target: int | None) -> Cell | None:
    if action.cells:
        return action.cells[-1]
    if target is not None:
        return state.pirates[target].at
    if action.verb == "drag":
        return state.chest_at
    return state.raft_at if action.verb == "board" else None
