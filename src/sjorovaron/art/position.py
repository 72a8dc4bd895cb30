"""Draws a position of a game as one SVG that needs no other file."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from shapely import Polygon

from ..engine import Island
from ..i18n import in_language
from . import grid, name_tags, pieces
from .grid import Point, centre, shifted
from .painting import paint
from .palette import COATS, CREAM, TEXT
from .placement import layout
from .placement.site_names import LETTER_WIDTH
from .svg import at, definitions, document, element, prefix_ids, sprite, text, text_width

Snapshot = Mapping[str, Any]

_SERIF = "Vollkorn, Georgia, serif"
_BESIDE_THE_TOWER = 17
_ELBOW_ROOM = 24  # between figures that share a cell
_ROWED_OUT = 70  # from the winner's mooring


def draw_position(
    island: Island,
    snapshot: Snapshot,
    *,
    pirates: Sequence[str] = tuple(COATS),
    names: Sequence[str] = (),
    language: str = "en",
) -> str:
    """`snapshot` is `Game.snapshot()`, which holds no secret. `pirates` and `names` go by seat; a name may be empty."""
    width, height = grid.size(island)
    scale = min(max(width / 1700, 1.06), 1.8)  # as on the page, pieces are larger when a large island is seen whole
    seats, points = snapshot["pirates"], _figure_points(island, snapshot)
    tags, figures, badges = [], "", ""
    for seat in sorted(points, key=lambda seat: (points[seat][1], seats[seat]["wounded"] is None)):
        point, pirate, to_play = points[seat], seats[seat], seat == snapshot["turn"] and not snapshot["ending"]
        pose = "ride" if snapshot["rider"] == seat else "carry" if snapshot["chest"] == seat else ""
        figure = pieces.pirate(pirates[seat], pirate["wounded"], pirate["swimming"], pose=pose, to_play=to_play)
        chest = sprite("chest", "translate(0 10) scale(.85)") if pose and pirate["wounded"] is not None else ""
        figures += at(point, figure, chest, scale=scale, data_seat=seat)
        badges += at(point, pieces.wound_badge(pirate["wounded"]), scale=scale)  # over all who share his cell
        name = names[seat] if names else ""
        tags.append(name_tags.Tag(point, COATS[pirates[seat]], name, pirate["pieces"], to_play))

    ribbons, taken = _ribbons(island, language)
    lying = [*snapshot["washed_up"], snapshot["chest"], snapshot["raft"], island.mortar]
    taken += [name_tags.box(centre(cell), 44, 40) for cell in lying if cell in island.terrain]
    leaders, plates = name_tags.draw(island, tags[::-1], taken, scale)  # those in front get the first choice
    game = "".join((leaders, ribbons, *_vessels(island, snapshot), *_loot(snapshot, scale), figures, badges, plates))
    game = prefix_ids(definitions(game, "game") + game, "game-")  # the painting has a "splash" of its own
    return document(width, height, paint(island), game, text_rendering="geometricPrecision")


def _ribbons(island: Island, language: str) -> tuple[str, list[Polygon]]:
    """The sites' names, and the room that they take."""
    markup, boxes = "", []
    for site in island.sites:
        name, point = in_language(site.name, language), layout(island).labels[site.cell]
        width = min(text_width(name, 14), LETTER_WIDTH * len(name))  # no more than the layout has left room for
        half = round(width / 2 + 10)
        cloth = element("path", d=f"M{-half}-9H{half}l-5 9 5 9H{-half}l5-9z", fill="#f8ecc9", stroke=TEXT)
        words = text(name, width, y=4.5, fill=TEXT, font_family=_SERIF, font_weight=600, font_size=14)
        markup += at(point, cloth, words, text_anchor="middle", stroke_linejoin="round")
        boxes.append(name_tags.box(point, 2 * half, 18))
    return markup, boxes


def _figure_points(island: Island, snapshot: Snapshot) -> dict[int, Point]:
    """Where each seat that is on the board is drawn."""
    cells = {seat: pirate["at"] for seat, pirate in enumerate(snapshot["pirates"]) if pirate["at"]}
    points = {}
    for seat, cell in cells.items():
        sharing = [other for other in cells if cells[other] == cell]
        sharing.sort(key=lambda other: snapshot["pirates"][other]["wounded"] is not None)  # no badge on him who stands
        east = (sharing.index(seat) - (len(sharing) - 1) / 2) * min(_ELBOW_ROOM, 72 / len(sharing))
        points[seat] = shifted(centre(cell), east - _BESIDE_THE_TOWER * (cell == island.mortar), 0)
    if snapshot["ending"] == "boat":
        x, y, angle = layout(island).boats[cells[snapshot["winner"]]]
        points[snapshot["winner"]] = grid.step((x, y), angle, -_ROWED_OUT)
    return points


def _vessels(island: Island, snapshot: Snapshot) -> Iterator[str]:
    seats = snapshot["pirates"]
    picked = [pirate["boat"] for pirate in seats]
    for cell in island.boats:
        if snapshot["ending"] == "boat" and cell == seats[snapshot["winner"]]["at"]:
            yield at(_figure_points(island, snapshot)[snapshot["winner"]], sprite("boat", "translate(0 12) scale(1.3)"))
        elif cell in picked or snapshot["phase"] == "setup":
            yield pieces.boat(island, cell, wrecked=cell in picked and cell not in snapshot["boats"])
    if snapshot["rider"] is not None:
        yield pieces.raft(island, seats[snapshot["rider"]]["at"])
    elif snapshot["raft"] in island.terrain:
        yield pieces.raft(island, snapshot["raft"], sprite("chest", "scale(1.1)"))
    elif snapshot["raft"] == "moored":
        yield pieces.raft(island)


def _loot(snapshot: Snapshot, scale: float) -> Iterator[str]:
    """What lies about to be picked up."""
    halo = element("circle", r=19, fill="#ffe38a", fill_opacity=0.6, stroke=CREAM, stroke_width=2)
    for cell, count in snapshot["washed_up"].items():
        yield at(centre(cell), halo, pieces.map_pieces(count, (14, -13), 1.3), scale=scale)
    if snapshot["chest_is"] in ("loose", "spilled", "sunk"):
        opacity = 0.65 if snapshot["chest_is"] == "sunk" else 1
        yield at(centre(snapshot["chest"]), halo, sprite("chest", "scale(1.2)", opacity=opacity), scale=scale)
