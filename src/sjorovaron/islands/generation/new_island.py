"""Makes a whole island on empty sea: the order of the steps, and the attempts."""

from contextlib import suppress

from ...engine import Island
from ...engine.island_plan import Plan
from .. import drafts
from . import coast, crossings, jetty, jungle, places, relief, river
from .draws import Draws, NoRoomError
from .names import add_names
from .sketch import LAND, Sketch, empty_sea

BOARDS = {"small": (24, 20), "medium": (32, 26), "large": (40, 32)}
ATTEMPTS = 20
CANDIDATES = 3  # whole islands, of which the one with the best forecast is kept
PLACINGS = 6  # of the boats, the sites and the mortar, on each


def new_island(seed: int, size: str) -> Plan:
    draws = Draws(f"{size} {seed:x}")
    while not (sketch := whole_island(*BOARDS[size], draws, ATTEMPTS)):
        pass  # with another outline
    add_names(sketch, Draws(f"{size} {seed:x} names"))
    return sketch.plan()


def whole_island(columns: int, rows: int, draws: Draws, attempts: int) -> Sketch | None:
    """All but its names. None if no attempt had room for everything."""
    outline = draws.pick(list(coast.OUTLINES.values()))
    candidates: list[tuple[float, Sketch]] = []
    for _ in range(attempts):
        with suppress(NoRoomError):
            sketch = Sketch(empty_sea(columns, rows))
            candidates.append((_attempt(sketch, draws, outline), sketch))
        if len(candidates) == CANDIDATES:
            break
    return max(candidates, key=lambda candidate: candidate[0])[1] if candidates else None


def _attempt(sketch: Sketch, draws: Draws, outline: coast.Outline) -> float:
    area = len(sketch.terrain)
    coast.raise_land(sketch, draws, outline)
    river.add_river(sketch, draws)
    jetty.place_jetty(sketch, draws, draws.whole(7, 10) + area // 330)
    jungle.screen_the_voyage(sketch)
    relief.add_crater(sketch, draws)
    if draws.chance(0.7):
        river.add_islet(sketch, draws)
    relief.add_ridge(sketch, draws)
    if draws.chance(area / 1500):
        river.add_brook(sketch, draws)
    crossings.cross_the_river(sketch, draws)
    if not any(crossing.kind == "ford" for crossing in sketch.crossings):
        raise NoRoomError
    for _ in range(draws.whole(area // 1000, area // 500)):
        with suppress(NoRoomError):
            relief.add_ridge(sketch, draws)
    relief.add_cliffs(sketch, draws)
    for _ in range(draws.whole(area // 700, 1 + area // 700)):
        jungle.add_forest(sketch, draws)
    jungle.add_thickets(sketch, draws)
    if any(sketch.terrain[end] is not LAND for end in sketch.ends()):  # a ridge's jump may end on a boulder
        raise NoRoomError
    crossings.join_land(sketch, scrap=7)
    merit = places.add_places(sketch, draws, PLACINGS)
    coast.add_skerries(sketch, draws)
    if drafts.wrong(Island(sketch.plan())):
        raise NoRoomError
    return merit
