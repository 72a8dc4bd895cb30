"""The playing pieces, drawn as on the page's board. A pirate is drawn round the origin, which is his cell's centre."""

from ..engine import Island
from ..engine.cells import Cell
from .grid import Point, centre
from .palette import COATS, CREAM, GOLD, PAPER, TEXT
from .placement import layout
from .svg import at, element, sprite, text

FEET = 13  # how far below a cell's centre a figure stands
_SANS = "Alegreya Sans, system-ui, sans-serif"


def pirate(
    name: str, wounded: int | None, swimming: bool, *, pose: str = "", to_play: bool = False, faces_west: bool = False
) -> str:
    """`pose` is "carry", "ride" or none, and counts only if he is on his feet."""
    y = FEET if wounded is None and not swimming else 4
    upright = f"scale({-1 if faces_west else 1} 1) translate(0 {y})"
    parts = [_ring(y, 24, 12, "#5b3d0a", 6.5), _ring(y, 24, 12, GOLD, 4)] if to_play else []
    if wounded is not None:
        bed = element("circle", r=23, fill=CREAM, fill_opacity=0.6, stroke=COATS[name], stroke_width=2.5)
        parts.append(sprite("splash", "translate(0 8) scale(1.2)") if swimming else bed)
        # He is turned a quarter for each turn that he has sat out, and is never quite upright.
        parts.append(sprite(f"{name}-hurt", f"rotate({-60 - 90 * (3 - wounded)}) scale(.92) translate(0 27)"))
    elif swimming:
        parts.append(sprite(f"{name}-swim", upright))
    else:
        if pose != "ride":
            parts += [_ring(y, 18, 8, "#22160e", 1.2, fill="#7a4a22"), _ring(y, 15.5, 6.2, COATS[name], 3)]
        parts.append(sprite(f"{name}-{pose}" if pose else name, upright))
    return "".join(parts)


def wound_badge(turns: int | None) -> str:
    """The turns that he has left to sit out; nothing if he is not wounded."""
    return "" if turns is None else _badge((19, -17), str(turns or "!"), "#fff", "#ab2c1e", CREAM, 1.5)


def _ring(y: float, rx: float, ry: float, colour: str, width: float, fill: str = "none") -> str:
    return element("ellipse", cy=y, rx=rx, ry=ry, fill=fill, stroke=colour, stroke_width=width)


def _badge(point: Point, sign: str, colour: str, fill: str, rim: str, rim_width: float) -> str:
    disc = element("circle", r=9, fill=fill, stroke=rim, stroke_width=rim_width)
    return at(point, disc, label(sign, y=4.3, fill=colour, font_size=13))


def label(words: str, width: float = 0, **attributes: str | float) -> str:
    return text(words, width, font_family=_SANS, font_weight=700, text_anchor="middle", **attributes)


def map_pieces(count: int, badge_at: Point, size: float = 1) -> str:
    return sprite("piece", f"scale({size})") + _badge(badge_at, str(count), TEXT, PAPER, TEXT, 1.2)


def boat(island: Island, cell: Cell, *, wrecked: bool = False) -> str:
    x, y, angle = layout(island).boats[cell]
    return at((x, y), sprite("wreck" if wrecked else "boat", f"rotate({angle:.0f})"))


def raft(island: Island, cell: Cell | None = None, cargo: str = "") -> str:
    """Afloat on `cell`, or else moored."""
    if cell:
        return at(centre(cell), sprite("raft", "translate(0 7) scale(1.25 1.05)"), cargo)
    x, y, angle = layout(island).raft
    return at((x, y), sprite("raft", f"rotate({angle:.0f})"))
