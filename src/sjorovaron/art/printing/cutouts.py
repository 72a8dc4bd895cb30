"""The sheet to cut out and fold: the pirates, the mortar, the vessels, the chest, the ring and the shot die."""

from collections.abc import Callable
from functools import partial

from ...engine import Rules
from ..grid import Point
from ..palette import COATS, CREAM, GOLD, PAPER, RED, SHALLOWS, TEXT
from ..paper_names import Paper
from . import frame
from .fonts import BOLD
from .frame import GLUE, TOP, WIDTH, cut, fold
from .pen import Pen

FLOOR = 16, 12  # its diagonal is the width of the smallest cell, so a figure fits whichever way it faces
_FIGURE = 29
_WOOD = "#7a4a22"
_FACE, _TAB = 20, 6
_NET = ((0, 1), (2, 1), (1, 0), (1, 2), (1, 1), (3, 1))  # in pairs of opposite faces
# Each tab's face, and the way in which it sticks out. With these, every open edge of the cube has one.
_TABS = (((0, 1), 0), ((0, 1), 180), ((0, 1), 270), ((2, 1), 0), ((2, 1), 180), ((3, 1), 0), ((3, 1), 180))


def draw(pen: Pen, paper: Paper) -> None:
    title = pen.words("print.pieces.title")
    with frame.page(pen, paper, title):
        frame.heading(pen, title)
        frame.key_to_lines(pen)
        pen.paragraph(pen.words("print.pieces.pirates"), (0, TOP + 2), WIDTH)
        for number, pirate in enumerate(COATS):
            _tent(pen, (9 + 27 * number, 65), FLOOR, _FIGURE, partial(_pirate, pen, pirate))
        _tent(pen, (175, 65), (14, 9), 17, partial(_mortar, pen))

        pen.paragraph(pen.words("print.pieces.vessels"), (0, 112), WIDTH)
        for number in range(len(COATS)):
            _counter(pen, (11 + 26 * number, 134), (21, 13), ("boat", "wreck"), 0.34)
        _counter(pen, (175, 134), (18, 14), ("raft", "raft"), 0.38)

        pen.paragraph(pen.words("print.pieces.die"), (0, 155), 100)
        _die(pen, (7, 174))
        pen.paragraph(pen.words("print.pieces.chest"), (118, 155), 70)
        _chest(pen, (153, 181))
        pen.paragraph(pen.words("print.pieces.ring"), (118, 199), 70)
        _ring(pen, (153, 228))


def _tent(pen: Pen, ridge: Point, floor: tuple[float, float], height: float, side: Callable[[], None]) -> None:
    """A strip of floor, side, side and floor. `side` draws one, with the origin at the middle of its foot."""
    (width, depth), half = floor, floor[0] / 2
    for turn, colour in ((0, _WOOD), (180, GLUE)):
        with pen.at(ridge, turn=turn), pen.at((0, height)):
            pen.shape("rect", x=-half, y=-height, width=width, height=height, fill=PAPER)
            pen.shape("rect", x=-half, width=width, height=depth, fill=colour)
            with pen.at((0, 0), clip=f"M{-half} 0v{-height}h{width}V0z"):
                side()
            fold(pen, f"M{-half} 0h{width}")
    with pen.at(ridge):
        fold(pen, f"M{-half} 0h{width}")
        cut(pen, f"M{-half} {-height - depth}h{width}V{height + depth}H{-half}z")


def _pirate(pen: Pen, pirate: str) -> None:
    # The band at the ridge tells the figures apart from above.
    pen.shape("path", d=f"M-8 0v-4.6H8V0zM-8 {-_FIGURE}v2.5H8v-2.5z", fill=COATS[pirate])
    pen.sprite(pirate, (0, -5), 0.31)
    colour = TEXT if pirate == "tjo-pang" else "#ffffff"
    pen.text(pen.words(f"pirate.{pirate}.name"), (0, -1.3), 3.1, font=BOLD, colour=colour, room=14.5)


def _mortar(pen: Pen) -> None:
    pen.shape("path", d="M-7 0v-2H7V0z", fill="#ab9a84")
    pen.sprite("mortar", (0, -1.8), 0.38, folder="print")


def _counter(pen: Pen, middle: Point, size: tuple[float, float], sides: tuple[str, str], scale: float) -> None:
    width, height = size
    with pen.at(middle):
        pen.shape("rect", x=-width / 2, y=-height, width=width, height=2 * height, fill=SHALLOWS)
        for turn, sprite in zip((0, 180), sides, strict=True):
            with pen.at((0, 0), turn=turn):
                pen.sprite(sprite, (0, height / 2), scale)
        fold(pen, f"M{-width / 2} 0h{width}")
        cut(pen, f"M{-width / 2} {-height}h{width}V{height}h{-width}z")


def _chest(pen: Pen, ridge: Point) -> None:
    with pen.at(ridge):
        pen.shape("rect", x=-7, y=-13, width=14, height=26, fill=GOLD)
        for turn in (0, 180):
            with pen.at((0, 0), turn=turn):
                pen.sprite("chest", (0, 6.8), 0.53)
        fold(pen, "M-7 0H7")
        cut(pen, "M-7-13H7V13H-7z")


def _ring(pen: Pen, middle: Point) -> None:
    with pen.at(middle):
        pen.shape("circle", r=14, fill="none", stroke="#d9a21b", stroke_width=6)
        pen.shape("circle", r=14, fill="none", stroke=GOLD, stroke_width=3.8)
        pen.line("M-13.2-4.7A14 14 0 0 1-4.7-13.2M13.2 4.7A14 14 0 0 1 9 10.7", CREAM, 1.2)
        pen.shape("path", d="M0-16.6l3.2 2.6-3.2 2.6-3.2-2.6z", fill=RED, stroke=TEXT, stroke_width=0.3)
        for radius in (11, 17):
            pen.shape("circle", r=radius, fill="none", stroke=TEXT, stroke_width=0.25)


def _die(pen: Pen, corner: Point) -> None:
    half = _FACE / 2
    with pen.at((corner[0] + half, corner[1] + half)):
        for number, (column, row) in enumerate(_NET):
            with pen.at((column * _FACE, row * _FACE)):
                pen.shape("rect", x=-half, y=-half, width=_FACE, height=_FACE, fill=CREAM)
                if number < Rules().hit_faces:
                    pen.shape("circle", r=5.5, fill="none", stroke=RED, stroke_width=2)
        for column, row in _NET:
            for turn, (east, south) in ((0, (0, -1)), (90, (1, 0)), (180, (0, 1)), (270, (-1, 0))):
                with pen.at((column * _FACE, row * _FACE), turn=turn):
                    _edge(pen, turn, inner=(column + east, row + south) in _NET, tab=((column, row), turn) in _TABS)


def _edge(pen: Pen, turn: int, *, inner: bool, tab: bool) -> None:
    """The top edge of a face round the origin."""
    edge = f"M{-_FACE / 2} {-_FACE / 2}h{_FACE}"
    if tab:
        outline = f"M{-_FACE / 2} {-_FACE / 2}l{_TAB} {-_TAB}h{_FACE - 2 * _TAB}l{_TAB} {_TAB}"
        pen.shape("path", d=outline, fill=GLUE)
        cut(pen, outline)
    if tab or (inner and turn < 180):  # two faces share an inner edge, and one of them draws it
        fold(pen, edge)
    elif not inner:
        cut(pen, edge)
