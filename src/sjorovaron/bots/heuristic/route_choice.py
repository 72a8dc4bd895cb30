"""Which route the mate takes, once the die is thrown."""

from collections.abc import Sequence
from math import inf

from ...engine import Action
from ...engine.analysis import Pirate, State, after_robbing, current_from, loot, would_cast_off
from ...engine.cells import Cell, distance
from ..odds import PIPS, ramp
from ..styles.style import Plain, Style
from .currents import odds_of_drowning, water_beside
from .goals import objective_of
from .gunfight import CHEST, LIFE, Gunfight

CASTING_OFF = 1000.0  # more than any danger: a boat in reach is never passed up
BOARDING = 2 * CHEST  # the only way to an empty raft's chest, and soon gone
PUSHING = 3.0  # a pushed rival has to swim ashore
DROWNING_A_RIVAL = LIFE / 2

NEARBY = 7  # cells
PATIENCE = (4, 8)  # from full caution to none, in walks that have ended nearby since the last shot


class RouteChoice:
    """For one walk. Asked about several throws, it weighs each stop only once."""

    def __init__(self, state: State, me: Pirate, history: Sequence[Action], style: type[Style] = Plain) -> None:
        self._state, self._me, self._caution = state, me, _caution(history, me.at)
        self._history, self._style = history, style
        self._loot = loot(state)
        self._stops: dict[tuple[bool, ...], _Stops] = {}  # by what he takes on the way

    def best(self, routes: list[Action]) -> Action:
        """He takes all that he can on the way, and then stops on the best cell for what he has."""
        by_takings: dict[tuple[bool, ...], list[Action]] = {}
        for route in routes if self._loot else ():
            by_takings.setdefault(tuple([not cells.isdisjoint(route.cells) for cells in self._loot]), []).append(route)
        ways = [
            (self._stops_after(takings, alike[0]), alike) for takings, alike in (by_takings or {(): routes}).items()
        ]
        stops, richest = max(ways, key=lambda way: way[0].holdings)
        return stops.best(richest)

    def _stops_after(self, takings: tuple[bool, ...], route: Action) -> "_Stops":
        if takings not in self._stops:
            after = after_robbing(self._state, route)
            me = after.pirates[self._me.seat]
            me.at = self._me.at  # his goals must not depend on the stop
            self._stops[takings] = _Stops(after, me, self._caution, self._style(after, me, self._history))
        return self._stops[takings]


class _Stops:
    """What each stop is worth, with what he has taken on the way."""

    def __init__(self, state: State, me: Pirate, caution: float, style: Style) -> None:
        self._state, self._me, self._caution, self._style = state, me, caution, style
        self._objective = objective_of(state, me).lured(state.island, style.lure(), style.MATE_DETOUR)
        self._fight = Gunfight(state, me)
        self._promises: dict[Cell, float] = {}
        self._risks: dict[Cell, float] = {}
        self.holdings = state.carrier == me.seat, me.pieces

    def best(self, routes: list[Action]) -> Action:
        """Of equal ones, the first. The danger takes long to weigh, so it is left where it cannot matter."""
        promises, best = [self._promise(route.cells[-1]) for route in routes], (-inf, 0)
        for index in sorted(range(len(routes)), key=promises.__getitem__, reverse=True):
            if promises[index] < best[0]:
                break
            best = max(best, (promises[index] - self._risk(routes[index].cells[-1]), -index))
        return routes[-best[1]]

    def _promise(self, cell: Cell) -> float:
        if cell not in self._promises:
            state, objective, caution, style = self._state, self._objective, self._caution, self._style
            gain = (0 if state.shot_spent else self._fight.best_shot(cell)) + _opportunities(state, self._me, cell)
            gain += caution * style.mate_leeway * style.stop(cell)  # a habit must not stall the game either
            self._promises[cell] = gain - objective.urgency * objective.steps_left(cell, caution)
        return self._promises[cell]

    def _risk(self, cell: Cell) -> float:
        if cell not in self._risks:
            self._risks[cell] = self._caution * self._style.MATE_WARINESS * self._fight.danger(cell)
        return self._risks[cell]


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
