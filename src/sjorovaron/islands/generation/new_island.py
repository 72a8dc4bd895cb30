"""Makes a whole island on empty sea: the order of the steps, and the attempts."""

from contextlib import suppress

from ...engine import Island
from ...engine.island_plan import Plan
from .. import drafts
from . import coast, crossings, jungle, places, relief, river
from .draws import Draws, NoRoomError
from .names import add_names
from .sketch import Sketch, empty_sea

BOARDS = {"small": (24, 20), "medium": (32, 26), "large": (40, 32)}
ATTEMPTS = 12


def new_island(seed: int, size: str) -> Plan:
    draws = Draws(f"{size} {seed:x}")
    while not (sketch := whole_island(*BOARDS[size], draws, ATTEMPTS)):
        pass  # with another outline
    add_names(sketch, Draws(f"{size} {seed:x} names"))
    return sketch.plan()


def whole_island(columns: int, rows: int, draws: Draws, attempts: int) -> Sketch | None:
    """All but its names. None if no attempt had room for everything."""
    outline = draws.pick(list(coast.OUTLINES.values()))
    for _ in range(attempts):
        with suppress(NoRoomError):
            sketch = Sketch(empty_sea(columns, rows))
            _attempt(sketch, draws, outline)
            return sketch
    return None


def _attempt(sketch: Sketch, draws: Draws, outline: coast.Outline) -> None:
    area = len(sketch.terrain)
    coast.raise_land(sketch, draws, outline)
    river.add_river(sketch, draws)
    places.place_jetty(sketch, draws, draws.whole(6, 14))
    jungle.screen_the_voyage(sketch)
    relief.add_crater(sketch, draws)
    if draws.chance(0.7):
        river.add_islet(sketch, draws)
    relief.add_ridge(sketch, draws)
    if draws.chance(area / 1500):
        river.add_brook(sketch, draws)
    crossings.cross_the_river(sketch, draws)
    for _ in range(draws.whole(area // 1000, area // 500)):
        with suppress(NoRoomError):
            relief.add_ridge(sketch, draws)
    relief.add_cliffs(sketch, draws)
    for _ in range(draws.whole(area // 700, 1 + area // 700)):
        jungle.add_forest(sketch, draws)
    jungle.add_thickets(sketch, draws)
    crossings.join_land(sketch, scrap=7)
    places.place_boats(sketch, draws)
    places.place_sites(sketch, draws)
    places.place_mortar(sketch, draws)
    coast.add_skerries(sketch, draws)
    if drafts.wrong(Island(sketch.plan())):
        raise NoRoomError
    if not any(crossing.kind == "ford" for crossing in sketch.crossings):
        raise NoRoomError
