"""The map's nine pieces.

Pieces with outlines of their own would be known from behind after one game, and so would ragged edges cut by hand. So
each is a plain rectangle with the same torn parchment drawn on it. The sheet is folded and glued before it is cut: no
piece has a fold or the paper's edge, and the second layer with its dark pattern keeps the face from showing through.
"""

from itertools import product
from random import Random

from .. import grid
from ..palette import DEEP_SEA, RED, TEXT
from ..paper_names import Paper
from . import frame
from .board import RIBBON, Board, roundel
from .frame import HEIGHT, WIDTH
from .pen import LEFT, Pen

CARD = 58, 35
BLEED = 4  # the backs go on beyond the cuts, so that a fold that is a little off shifts them all alike
FOLD = HEIGHT - 3 * CARD[1] - 2 * BLEED - 2
"""How far down the frame the sheet is folded."""
_TABLE, _PARCHMENT, _SCORCHED = "#4a2c14", "#ecd7a0", "#b98a48"
_SCALE = 0.2


def draw(pen: Pen, board: Board, paper: Paper) -> None:
    title, (width, height) = pen.words("print.map.title"), CARD
    with frame.page(pen, paper, title):
        frame.heading(pen, title, board.name)
        pen.paragraph(pen.words("print.map.how"), (0, frame.TOP + 1), WIDTH)
        with pen.at((WIDTH / 2, FOLD)):
            across, down = 1.5 * width, 3 * height + BLEED
            block = {"x": -across - BLEED, "width": 2 * (across + BLEED)}
            pen.shape("rect", **block, y=-down - BLEED, height=2 * (down + BLEED), fill=_TABLE)
            for number, (row, column) in enumerate(product(range(3), repeat=2), 1):
                x, y = (column - 1) * width, -down + (row + 0.5) * height
                with pen.at((x, y)):
                    _face(pen, board, number)
                with pen.at((x, -y), turn=180):
                    pen.canvas.reuse("map's back", (-width, -height, width, height), lambda: _back(pen))
            cuts = [f"M{-across + n * width} {-down - BLEED}V0" for n in range(4)]
            cuts += [f"M{-across - BLEED} {-down + n * height}H{across + BLEED}" for n in range(4)]
            pen.line("".join(cuts), _PARCHMENT, 0.15, stroke_linecap="butt")
            frame.fold(pen, f"M{-WIDTH / 2} 0h{WIDTH}")
            pen.line(f"M{-across - BLEED} 0H{across + BLEED}", "#ffffff", 0.35, stroke_dasharray="2 2")


def _torn_edge() -> str:
    rng, (right, bottom) = Random(9), (CARD[0] / 2 - 2.8, CARD[1] / 2 - 2.8)
    corners = [(-right, -bottom), (right, -bottom), (right, bottom), (-right, bottom), (-right, -bottom)]
    points = []
    for side, teeth in enumerate((21, 12, 21, 12)):
        for tooth in range(teeth):
            point = grid.between(corners[side], corners[side + 1], (tooth + 0.7 * rng.random()) / teeth)
            points.append(grid.step(point, 90 * side - 90, (-1) ** tooth * (0.15 + 1.1 * rng.random())))
    return "M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in points) + "z"


_TORN = _torn_edge()


def _face(pen: Pen, board: Board, number: int) -> None:
    """The land round the site, with no other site on it."""
    cell = board.island.sites[number - 1].cell
    x, y = grid.centre(cell)
    across, down = CARD[0] / 2 / _SCALE, CARD[1] / 2 / _SCALE
    with pen.at((0, 0), clip=_TORN):
        pen.shape("path", d=_TORN, fill=DEEP_SEA)
        with pen.at((0, -1.5), _SCALE), pen.at((-x, -y)):
            board.paint((x - across, y - down, x + across, y + down), without="sites")
            pen.shape("rect", x=x - 200, y=y - 200, width=400, height=400, fill=_PARCHMENT, opacity=0.45)
            if landmark := board.landmarks.get(cell):
                pen.sprite(f"landmark-{landmark.name}", landmark.foot, landmark.scale, folder="island")
            pen.sprite("three-stones", (x, y), 1, folder="island")
            pen.shape("circle", cx=x, cy=y, r=24, fill="none", stroke=RED, stroke_width=3.5)
        pen.shape("rect", x=-30, y=7, width=60, height=12, fill=RIBBON)
        _scorch(pen)
    roundel(pen, number, (-20, 8.6), 3.6)
    pen.text(board.site_names[number - 1], (-15, 11.7), 4, align=LEFT, room=38.5)


def _back(pen: Pen) -> None:
    with pen.at((0, 0), clip=_TORN):
        pen.shape("path", d=_TORN, fill=_PARCHMENT)
        lattice = "".join(f"M{x} -20l40 40m0-40l-40 40" for x in range(-71, 33, 3))
        pen.line(lattice, _SCORCHED, 0.7)
        _scorch(pen)
    pen.shape("circle", r=10, fill=RED, stroke=TEXT, stroke_width=0.4)
    pen.shape("circle", r=8.6, fill="none", stroke=_PARCHMENT, stroke_width=0.3)
    pen.sprite("jolly-roger", (0, 0), 0.8, folder="island")


def _scorch(pen: Pen) -> None:
    for width in (3.2, 1.6, 0.6):
        pen.line(_TORN, _SCORCHED, width, opacity=0.4)
