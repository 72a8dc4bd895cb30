"""The odds that a runner gets off the island unhurt against one pursuer: for each exit, and every two cells.

They are worked out backwards from the exit, over every throw and shot, with both playing their best. So that one pass
will do, the runner only ever comes nearer. Either may take fewer steps than he throws, except onto the exit, and
neither blocks the other's way. The shot die and the wounds are those of the printed rules.

In the arrays the last axis is the pursuer's cell.
"""

from functools import lru_cache, reduce

import numpy as np

from ...engine.actions import CALL_FOR
from ...engine.cells import Cell
from ...engine.rules import Rules
from ..heuristic.currents import land_beside
from ..odds import PIPS, odds_of_hitting, odds_of_success
from .arrays import STEPS, Floats, Ints, between, floats, in_time
from .island_tables import IslandTables

HIT, RESTING = odds_of_hitting(Rules()), Rules().wound_turns
HASTE = 0.99  # what a turn leaves of his odds, since there may be other pursuers
FALLEN = 0.4  # and what a fall at a crossing does
DELAYED = 0.35  # what a hit takes of them, if he gets up before he is robbed
LEADS = RESTING + 2  # a row for each number of turns that the pursuer has before the runner's next: -RESTING to 1
SITE_LEADS = LEADS + 7  # at a site he may have more, while the runner is on his way there
MAX_PAIRS = 450_000  # of cells, for each exit. On a huge island, the odds are 0 far from the exit
SURE = 255  # the odds are kept as bytes
_HARM = DELAYED + (1 - DELAYED) * in_time(floats(RESTING + 0.5), floats(STEPS))  # by the steps that it takes to rob him


class FlightOdds:
    def __init__(self, tables: IslandTables) -> None:
        self._tables, self._pursuer = tables, _Pursuer(tables)
        self._rows = [np.zeros((SITE_LEADS, len(tables.number)), np.uint8)]
        self._count = SITE_LEADS
        self._first = np.zeros((len(tables.exits), len(tables.number)), np.intp)
        self._last = np.full(len(tables.number), LEADS - 1)
        self._last[tables.sites] = SITE_LEADS - 1
        self._work_back()
        self._table = np.concatenate(self._rows)
        del self._rows
        self.alone = floats(self._table[self._first + RESTING, tables.nowhere]) / SURE
        """By the exit and the runner's cell: with no pursuer."""
        self.from_sites = self._table[self._first[:, tables.sites, None] + np.arange(SITE_LEADS)]
        """Bytes, by the exit, the site, the pursuer's turns + RESTING, and his cell."""

    def against(self, runner: Ints, pursuers: Ints, turns: Floats) -> Floats:
        """By exit and pursuer, who has so many turns before the runner's next. In the water, the runner is a rider."""
        last, first = self._last.take(runner), self._first.take(runner, axis=1)[:, None]
        lead = np.minimum(np.maximum(turns + RESTING, 0), floats(last))
        below = lead.astype(np.intp)
        low, high = (floats(between(self._table, first + it, pursuers)) for it in (below, np.minimum(below + 1, last)))
        odds: Floats = (low + (high - low) * (lead - floats(below))) / SURE
        return odds

    def _work_back(self) -> None:
        """All exits at once, a cell further from each at every step."""
        tables, island = self._tables, self._tables.island
        sure = np.ones((LEADS, len(tables.number)), np.float32)
        boats, raft = range(len(island.boats)), len(island.boats)
        ahead = [sure] * len(PIPS)
        for cell in (*reversed(island.course[-tables.voyage :]), island.jetty):
            sailed = floats(ahead[: len(PIPS)]).sum(axis=0, keepdims=True) / len(PIPS)
            ahead.insert(0, self._settle([raft], [cell], sailed, cell in island.sea_marks)[0])
        on_exits = [*self._settle([*boats], [*island.boats], floats([sure] * len(boats)), True), ahead[0]]

        runners = [_Runner(tables, exit, odds) for exit, odds in enumerate(on_exits)]
        land = tables.numbers([cell for cell in tables.cells if cell in island.land])
        nearest = land[tables.steps[land[:, None], tables.exits].argsort(axis=0, kind="stable")]
        for numbers in nearest[1 : MAX_PAIRS // len(tables.number)].tolist():
            cells = [tables.cells[number] for number in numbers]
            moved = floats([runner.moves(cell) for runner, cell in zip(runners, cells, strict=True)])
            for runner, cell, odds in zip(runners, cells, self._settle([*boats, raft], cells, moved), strict=True):
                runner.note(cell, odds)

    def _settle(self, exits: list[int], cells: list[Cell], moved: Floats, under_mortar: bool = False) -> Floats:
        """Stores the rows of a cell for each exit, and returns his odds once he has come there.

        Those are a row for each of the turns that a wounded pursuer may have left to rest, and last one for a pursuer
        whom he may still shoot. `moved` are the same, averaged over the move that he will make from the cell.
        """
        numbers = self._tables.numbers(cells)
        hit, moved = self._pursuer.hits(numbers), HASTE * moved
        *free, fires_later = moved.swapaxes(0, 1)
        to_move = np.maximum(fires_later, free[0] + hit * (free[-1] - free[0]))
        pursued = self._pursuer.plays(to_move, numbers, under_mortar)
        for exit, number, rows in zip(exits, numbers, np.stack([*free[:0:-1], to_move, pursued], axis=1), strict=True):
            if self._last[number] >= LEADS:
                rows = self._with_the_wait(rows, number)
            self._first[exit, number], self._count = self._count, self._count + len(rows)
            self._rows.append((rows * SURE + 0.5).astype(np.uint8))
        return np.stack([pursued, *free[:-1], pursued + hit * (free[-2] - pursued)], axis=1)

    def _with_the_wait(self, rows: Floats, site: int) -> Floats:
        """The pursuer has a turn more to fire while the runner digs, and any further ones to take up his post."""
        more = [self._pursuer.plays(rows[-1:], np.array([site]))]
        while len(more) < SITE_LEADS - LEADS:
            more.append(self._pursuer.moves(more[-1]))
        return np.concatenate([rows, *more])


class _Runner:
    """His way to one exit. He is told of the cells nearest first, and goes only to those that he has been told of."""

    def __init__(self, tables: IslandTables, exit: int, odds: Floats) -> None:
        self._island, self._on_exit, self._number = tables.island, odds, tables.number
        self._lands, goal = tables.lands[:, exit], tables.cells[tables.exits[exit]]
        self._on_ends, self._untold = {goal: odds}, set(tables.island.land - {goal})
        # By the steps that he has left. To miss the exit costs about as much as one more turn on it.
        self._best_from = {goal: np.array([HASTE**5 * odds * odds] * len(PIPS))}
        self._walks = self._best_from[goal]

    def moves(self, cell: Cell) -> Floats:
        island = self._island
        onward = [self._best_from[near] for near in island.neighbours[cell] if near in self._best_from]
        self._walks = reduce(np.maximum, onward) if onward else np.zeros_like(self._walks)
        by_throw, lands = self._walks, self._lands[self._number[cell]]
        if lands.any():
            by_throw = np.where(lands[:, None, None], np.maximum(by_throw, self._on_exit), by_throw)
        odds: Floats = by_throw.sum(axis=0) / len(PIPS)
        for far, crossing in island.crossings_from.get(cell, {}).items():
            if far in self._on_ends:
                success = odds_of_success(CALL_FOR[crossing.kind])
                odds = np.maximum(odds, (success + (1 - success) * FALLEN) * self._on_ends[far])
        return odds

    def note(self, cell: Cell, odds: Floats) -> None:
        """Of the cell that he was last asked about."""
        if cell in self._island.crossings_from:
            self._on_ends[cell] = odds
        self._best_from[cell] = np.concatenate([odds[None], np.maximum(self._walks[:-1], odds)])
        self._untold.discard(cell)
        for near in land_beside(self._island, cell):
            if self._untold.isdisjoint(self._island.neighbours[near]):  # nobody will ask again
                self._best_from.pop(near, None)


class _Pursuer:
    def __init__(self, tables: IslandTables) -> None:
        island = tables.island
        self._tables, self._on_land = tables, floats([HIT * (cell in island.land) for cell in tables.number])
        self._near = np.tile(np.arange(len(tables.number)), (7, 1))
        for number, cell in enumerate(tables.cells):
            near = land_beside(island, cell) or (island.downstream.get(cell, cell),)
            self._near[: len(near), number] = tables.numbers(near)
        ways = [(end, far, it) for end, crossings in island.crossings_from.items() for far, it in crossings.items()]
        self._ends, self._fars = tables.numbers(end for end, *_ in ways), tables.numbers(far for _, far, _ in ways)
        self._falls = tables.numbers([crossing.fall for *_, crossing in ways])
        self._success = floats([odds_of_success(CALL_FOR[crossing.kind]) for *_, crossing in ways])[:, None]

    def hits(self, runners: Ints) -> Floats:
        """The odds that a shot between them hits: 0 where there is no line."""
        odds: Floats = (self._tables.sight[runners] == 0) * self._on_land
        return odds

    def plays(self, odds: Floats, runners: Ints, under_mortar: bool = False) -> Floats:
        """The runner's odds before a turn of the pursuer's, from those after it. He fires first or last."""
        to_rob = self._tables.steps[:, runners].T * ~self._tables.is_water[runners, None]
        hit = self.hits(runners) * _HARM.take(to_rob)
        moved, fires_last = np.split(self.moves(np.concatenate([odds, odds * (1 - hit)])), 2)
        fires_first = moved * (1 - hit)
        if under_mortar:
            fires_first[:, self._tables.mortar] = odds[:, self._tables.mortar] * (1 - HIT)
        least: Floats = np.minimum(fires_first, fires_last)
        return least

    def moves(self, odds: Floats) -> Floats:
        least = by_cell = odds.T.copy()  # whole rows are quicker to pick
        total = np.zeros_like(least)
        for _ in PIPS:
            least = least.take(self._near, axis=0).min(axis=0)
            total += least
        total /= len(PIPS)
        over, fallen = by_cell[self._fars], by_cell[self._falls]
        np.minimum.at(total, self._ends, fallen + self._success * (over - fallen))
        return total.T


flight_odds = lru_cache(maxsize=8)(FlightOdds)
