"""The box's lid, and the page that says how to make the game."""

from babel.numbers import format_decimal

from ..palette import COATS, CREAM, GOLD, NAVY, PAPER, RED, TEXT
from ..paper_names import Paper
from . import frame, sheets
from .board import Board, roundel
from .fonts import SANS
from .frame import HEIGHT, TOP, WIDTH
from .paper import OVERLAP, Tiling, sheet_name
from .pen import Pen


def draw_lid(pen: Pen, board: Board, paper: Paper) -> None:
    with frame.page(pen, paper, pen.words("title")):
        pen.shape("rect", x=0.5, width=WIDTH - 1, height=HEIGHT, rx=3, fill="none", stroke=RED, stroke_width=1)
        pen.shape("rect", x=2.3, y=1.8, width=WIDTH - 4.6, height=HEIGHT - 3.6, rx=1.5, fill=PAPER, stroke=RED,
                  stroke_width=0.25)  # fmt: skip
        for shift, colour in ((0.7, GOLD), (0, RED)):
            pen.text(pen.words("title"), (WIDTH / 2 + shift, 26 + shift), 23, colour=colour, room=130)
        pen.sprite("parrot", (19, 21), 0.4)
        pen.sprite("chest-open", (WIDTH - 19, 22), 0.45)
        pen.text(pen.words("print.subtitle"), (WIDTH / 2, 37), 4.4, room=160)
        scale = min(172 / board.width, 122 / board.height)
        width, height = board.width * scale, board.height * scale
        left, top = (WIDTH - width) / 2, 103 - height / 2
        board.draw(board.bounds, (left, top), scale)
        pen.shape("rect", x=left, y=top, width=width, height=height, fill="none", stroke=TEXT, stroke_width=0.5)
        with pen.at((WIDTH / 2, top + height + 1)):
            pen.shape("path", d="M-48-5H48l-4 5 4 5H-48l4-5z", fill=GOLD, stroke=TEXT, stroke_width=0.4)
            pen.text(board.name, (0, 2), 6.5, room=82)
        for number, pirate in enumerate(COATS):
            x = WIDTH / 2 + 28.5 * (number - 2.5)
            pen.shape("ellipse", cx=x, cy=199, rx=9, ry=2.4, fill="#e9d9a8")
            pen.sprite(pirate, (x, 199), 0.38)
            pen.text(pen.words(f"pirate.{pirate}.name"), (x, 206), 3.8, room=27)
        for number, part in enumerate(("kidd", "map", "night")):
            left, width = ((8, 68), (80, 48), (132, 48))[number]
            pen.paragraph(pen.words(f"rulebook.story.text.{part}"), (left, 211), width, 3.4)


def draw_guide(pen: Pen, board: Board, paper: Paper, tiling: Tiling) -> None:
    title = pen.words("print.guide.title")
    with frame.page(pen, paper, title):
        frame.heading(pen, title, board.name)
        joining = ["poster"] if paper == "poster" else ["cut", "join"] if tiling.sheet_count > 1 else []
        y = TOP + 3.0
        for number, step in enumerate(("need", "print", *joining, "pieces"), 1):
            roundel(pen, number, (3.3, y + 2.9), 3)
            y = pen.paragraph(pen.words(f"print.guide.{step}", overlap=OVERLAP), (10, y), WIDTH - 10, 4.3) + 3.5
        y = _key(pen, board, tiling, y + 2, HEIGHT - y - 28)
        cell = format_decimal(round(tiling.cell, 1), locale=pen.language.replace("-", "_"))
        size = pen.words(
            "print.guide.size", width=round(tiling.width / 10), height=round(tiling.height / 10), cell=cell
        )
        pen.text(size, (WIDTH / 2, y + 7), 4.3, font=SANS, room=WIDTH)
        sheets.ruler(pen, (WIDTH / 2 - 50, y + 14))


def _key(pen: Pen, board: Board, tiling: Tiling, top: float, room: float) -> float:
    """The whole board, with its sheets outlined and named. Returns where it ends."""
    shrink = min(WIDTH / tiling.width, room / tiling.height)
    with pen.at(((WIDTH - tiling.width * shrink) / 2, top)):
        board.draw(board.bounds, (0, 0), shrink * tiling.width / board.width)
        for sheet in tiling.sheets() if tiling.sheet_count > 1 else ():
            x, y, right, bottom = (length * shrink for length in tiling.window(*sheet))
            seams = f"M{x} {y}V{bottom}" * (x > 0) + f"M{x} {y}H{right}" * (y > 0)
            for colour, width in ((NAVY, 1), (CREAM, 0.5)) if seams else ():
                pen.line(seams, colour, width, stroke_linecap="butt")
            pen.shape(
                "rect", x=x + 1.5, y=y + 1.5, width=10, height=6.5, rx=1, fill=CREAM, stroke=RED, stroke_width=0.3
            )
            pen.text(sheet_name(*sheet), (x + 6.5, y + 6.3), 4.6, colour=RED)
    return top + tiling.height * shrink
