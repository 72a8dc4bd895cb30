"""An island in the making, and the searches on its grid that every step needs."""

from collections.abc import Callable, Container, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from itertools import product

from ...engine.cells import DIRECTIONS, Cell, axial, cell_name
from ...engine.island_plan import Plan, Terrain
from .draws import Draws, NoRoomError

LAND, WATER, LAKE, SEA = Terrain.LAND, Terrain.WATER, Terrain.LAKE, Terrain.SEA
CHASM, JUNGLE, ROCK = Terrain.CHASM, Terrain.JUNGLE, Terrain.ROCK
WATERS, OBSTACLES = (WATER, LAKE), (JUNGLE, ROCK)
ROW_HEIGHT = 0.866  # in cell widths


class Sketch:
    """A plan that can be changed. Where a cell is "", that thing has yet to be placed."""

    def __init__(self, plan: Plan) -> None:
        self.columns, self.rows = len(plan.rows[0]), len(plan.rows)
        self.ring, self.neighbours = _grid(self.columns, self.rows)
        self.terrain = dict(zip(self.ring, map(Terrain, "".join(plan.rows)), strict=True))
        self.name, self.decoration = plan.name, dict(plan.decoration)
        self.currents = [list(current) for current in plan.currents]
        self.jetty, self.launch, self.mortar = plan.jetty, plan.launch, plan.mortar
        self.boats, self.sites, self.crossings = list(plan.boats), list(plan.sites), list(plan.crossings)
        self.spared: set[Cell] = set()
        """Land that must stay land, though nothing stands on it."""

    def plan(self) -> Plan:
        signs = "".join(self.terrain.values())
        return Plan(
            name=self.name,
            rows=tuple(signs[start : start + self.columns] for start in range(0, len(signs), self.columns)),
            currents=tuple(map(tuple, self.currents)),
            jetty=self.jetty,
            launch=self.launch,
            mortar=self.mortar,
            boats=tuple(self.boats),
            sites=tuple(self.sites),
            crossings=tuple(self.crossings),
            decoration=self.decoration,
        )

    def cells(self, *kinds: Terrain) -> list[Cell]:
        return [cell for cell, kind in self.terrain.items() if kind in kinds]

    def beside(self, cell: Cell, *kinds: Terrain) -> list[Cell]:
        return [near for near in self.neighbours[cell] if self.terrain[near] in kinds]

    def paint(self, cells: Iterable[Cell], kind: Terrain) -> None:
        self.terrain.update(dict.fromkeys(cells, kind))

    def places(self) -> list[Cell]:
        return [cell for cell in (self.jetty, self.mortar, *self.boats, *(site.cell for site in self.sites)) if cell]

    def ends(self) -> set[Cell]:
        return {end for crossing in self.crossings for end in crossing.ends}

    def in_use(self) -> set[Cell]:
        """The cells that nothing may be painted over."""
        return {*self.spared, *self.places(), *self.ends(), *(crossing.fall for crossing in self.crossings)}

    def free_land(self) -> list[Cell]:
        used = self.in_use()
        return [cell for cell in self.cells(LAND) if cell not in used]

    def vacant(self) -> list[Cell]:
        """Where a boat, a site, the jetty or the mortar may be put."""
        taken = {*self.places(), *self.ends(), *(crossing.fall for crossing in self.crossings)}
        return [cell for cell in self.cells(LAND) if cell not in taken and self.beside(cell, LAND)]

    def opposites(self, cell: Cell) -> Iterator[tuple[Cell, Cell]]:
        """The pairs of cells that face each other across this one."""
        ring = self.ring[cell]
        return ((ring[side], ring[side + 3]) for side in range(3) if ring[side] and ring[side + 3])

    def is_bottleneck(self, cell: Cell) -> bool:
        """Whether its land neighbours do not all touch, so that it may be the only way between them."""
        land = [self.terrain.get(near) is LAND for near in self.ring[cell]]
        return sum(land[side] and not land[side - 1] for side in range(6)) > 1

    def spread(
        self, starts: Iterable[Cell], through: Container[Cell] | None = None, most: int = 9999
    ) -> dict[Cell, int]:
        """The steps from the nearest start to each cell that can be reached, the nearest first."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for cell in queue:
            if steps[cell] == most:
                break
            for near in self.neighbours[cell]:
                if near not in steps and (through is None or near in through):
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps

    def parts(self, cells: Iterable[Cell]) -> list[list[Cell]]:
        """The groups that hang together, the largest first."""
        left, parts = dict.fromkeys(cells), []
        while left:
            parts.append(list(self.spread([next(iter(left))], left)))
            for cell in parts[-1]:
                del left[cell]
        return sorted(parts, key=len, reverse=True)

    def cheapest_path(self, starts: Iterable[Cell], goals: Container[Cell], costs: dict[Cell, float]) -> list[Cell]:
        """From a start to a goal, both included, through the cells that have a cost."""
        before = dict.fromkeys(starts, "")
        heap = [(0.0, cell) for cell in sorted(before)]
        while heap:
            cost, cell = heappop(heap)
            if cell in goals:
                path = [cell]
                while cell := before[cell]:
                    path.append(cell)
                return path[::-1]
            for near in self.neighbours[cell]:
                if near not in before and near in costs:
                    before[near] = cell
                    heappush(heap, (cost + costs[near], near))
        raise NoRoomError

    def blob(self, draws: Draws, start: Cell, size: int, allowed: Callable[[Cell], bool]) -> Iterator[Cell]:
        """A roundish patch, cell by cell. A cell with many neighbours in it is the likelier to come next."""
        taken: set[Cell] = set()
        edge = [start]
        while edge and len(taken) < size:
            cell = edge.pop(draws.whole(0, len(edge) - 1))
            if cell not in taken and allowed(cell):
                taken.add(cell)
                edge += self.neighbours[cell]
                yield cell

    def disc(self, draws: Draws, middle: Cell, size: int, room: Container[Cell]) -> list[Cell]:
        """A compact patch: the cells nearest a point a little off the middle cell's centre."""
        x, y = centre(middle)
        x, y = x + draws.between(-0.4, 0.4), y + draws.between(-0.4, 0.4)
        points = {cell: centre(cell) for cell in self.spread([middle], room, most=size)}
        far = {cell: (px - x) * (px - x) * 0.8 + (py - y) * (py - y) for cell, (px, py) in points.items()}
        return list(self.spread([middle], sorted(far, key=far.__getitem__)[:size]))

    def grow(self, draws: Draws, start: Cell, size: int, room: Container[Cell], kind: Terrain) -> list[Cell]:
        """Paints a patch that closes no way."""
        grown = []
        for cell in self.blob(draws, start, size, lambda cell: cell in room and not self.is_bottleneck(cell)):
            self.terrain[cell] = kind
            grown.append(cell)
        return grown

    def noise(self, draws: Draws, wavelength: float) -> dict[Cell, float]:
        """Smooth hills and hollows between -1 and 1, about that many cells apart."""
        across, down = int(self.columns / wavelength) + 3, int(self.rows / wavelength) + 3
        knots = [[draws.between(-1, 1) for _ in range(across)] for _ in range(down)]
        left, top, heights = draws.share(), draws.share(), {}
        for cell in self.terrain:
            x, y = centre(cell)
            x, y = x / wavelength + left, y / wavelength + top
            column, row = int(x), int(y)
            upper, lower = (_eased(line[column], line[column + 1], x - column) for line in knots[row : row + 2])
            heights[cell] = _eased(upper, lower, y - row)
        return heights


def empty_sea(columns: int, rows: int) -> Plan:
    return Plan({}, (SEA * columns,) * rows, (), "", "", "", (), (), ())


def centre(cell: Cell) -> tuple[float, float]:
    q, r = axial(cell)
    return q + r / 2, r * ROW_HEIGHT


def _eased(start: float, end: float, share: float) -> float:
    return start + (end - start) * share * share * (3 - 2 * share)


@lru_cache(maxsize=8)
def _grid(columns: int, rows: int) -> tuple[dict[Cell, tuple[Cell, ...]], dict[Cell, tuple[Cell, ...]]]:
    """Each cell's six sides in turn, with "" beyond the board's edge; and its neighbours alone."""
    at = {
        axial(cell): cell for cell in (cell_name(column, row) for row, column in product(range(rows), range(columns)))
    }
    ring = {cell: tuple(at.get((q + dq, r + dr), "") for dq, dr in DIRECTIONS) for (q, r), cell in at.items()}
    return ring, {cell: tuple(filter(None, sides)) for cell, sides in ring.items()}
