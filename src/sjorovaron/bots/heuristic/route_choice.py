"""Which route the mate takes, once the die is thrown."""

from collections.abc import Sequence

from ...engine import Action
from ...engine.analysis import Pirate, State, after_robbing, current_from, loot, would_cast_off
from ...engine.cells import Cell, distance
from ..odds import PIPS, ramp
from .currents import odds_of_drowning, water_beside
from .goals import objective_of
from .gunfight import CHEST, LIFE, Gunfight

CASTING_OFF = 1000.0  # more than any danger: a boat in reach is never passed up
BOARDING = 2 * CHEST  # the only way to an empty raft's chest, and soon gone
PUSHING = 3.0  # a pushed rival has to swim ashore
DROWNING_A_RIVAL = LIFE / 2

NEARBY = 7  # cells
PATIENCE = (4, 8)  # from full caution to none, in walks that have ended nearby since the last shot


def best_route(state: State, me: Pirate, routes: list[Action], history: Sequence[Action]) -> Action:
    """He takes all that he can on the way, and then stops on the best cell for what he has."""
    loot_cells = loot(state)
    by_takings: dict[tuple[bool, ...], list[Action]] = {}
    for route in routes:
        by_takings.setdefault(tuple(not cells.isdisjoint(route.cells) for cells in loot_cells), []).append(route)

    def holdings(alike: list[Action]) -> tuple[bool, int]:
        after = after_robbing(state, alike[0])
        return after.carrier == me.seat, after.pirates[me.seat].pieces

    richest = max(by_takings.values(), key=holdings)
    after = after_robbing(state, richest[0])
    after.pirates[me.seat].at = me.at  # his goals must not depend on the stop
    return _best_stop(after, after.pirates[me.seat], richest, _caution(history, me.at))


def worth_of_a_push(state: State, victim: Pirate, water: Cell) -> float:
    return PUSHING + DROWNING_A_RIVAL * odds_of_drowning(state.island, water, victim.wounded or 1)


def _caution(history: Sequence[Action], cell: Cell) -> float:
    """Two careful pirates would each wait for the other to step out. So care wears off while nothing happens."""
    idle_walks = 0
    for action in reversed(history):
        if action.verb in ("hit", "miss"):
            break
        idle_walks += action.verb == "go" and distance(action.cells[-1], cell) <= NEARBY
    return ramp(idle_walks, *PATIENCE)


def _best_stop(state: State, me: Pirate, routes: list[Action], caution: float) -> Action:
    objective, fight = objective_of(state, me), Gunfight(state, me)

    def worth(route: Action) -> float:
        cell = route.cells[-1]
        gain = (0 if state.shot_spent else fight.best_shot(cell)) + _opportunities(state, me, cell)
        return gain - objective.urgency * objective.steps_left(cell, caution) - caution * fight.danger(cell)

    return max(routes, key=worth)


def _opportunities(state: State, me: Pirate, cell: Cell) -> float:
    """The worth of what that very cell lets him do: cast off, board the raft, or push somebody in."""
    island = state.island
    worth = CASTING_OFF if would_cast_off(state, me, cell) else 0
    if state.raft_is_adrift():  # it drifts once more before his next turn (R5)
        alongside = sum(water in island.neighbours[cell] for water in current_from(island, state.raft_at))
        worth += BOARDING * alongside / len(PIPS)
    for victim in state.pirates:
        if victim.at == cell and victim.wounded:
            worth += max((worth_of_a_push(state, victim, water) for water in water_beside(island, cell)), default=0)
    return worth
