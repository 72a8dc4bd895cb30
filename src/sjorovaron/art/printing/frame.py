"""What the pages that are not the board have in common."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..palette import RED
from ..paper_names import Paper
from .fonts import SANS
from .paper import SIZES
from .pen import LEFT, RIGHT, Pen

WIDTH, HEIGHT = 188, 258  # within a printer's margins on both A4 and Letter
TOP = 13  # below the heading
GLUE = "#e6e0d2"


@contextmanager
def page(pen: Pen, paper: Paper, bookmark: str = "") -> Iterator[None]:
    width, height = SIZES[paper]
    with pen.page(width, height, bookmark), pen.at(((width - WIDTH) / 2, (height - HEIGHT) / 2)):
        yield


def heading(pen: Pen, title: str, aside: str = "") -> None:
    pen.text(title, (0, 7), 8.5, colour=RED, align=LEFT, room=110)
    pen.text(aside, (WIDTH, 7), 4.2, align=RIGHT, room=70)
    pen.line(f"M0 10H{WIDTH}", RED, 0.5)
    pen.line(f"M0 11H{WIDTH}", RED, 0.15)


def cut(pen: Pen, outline: str) -> None:
    pen.line(outline, width=0.25)


def fold(pen: Pen, outline: str) -> None:
    pen.line(outline, width=0.2, stroke_dasharray="1.2 1.2", stroke_linecap="butt")


def key_to_lines(pen: Pen) -> None:
    """In the heading, to the right."""
    with pen.at((WIDTH - 69, 6)):
        cut(pen, "M0 0h8")
        fold(pen, "M24 0h8.4")
        pen.shape("rect", x=48, y=-2, width=8, height=4, fill=GLUE)
        for x, kind in ((10, "cut"), (34, "fold"), (58, "glue")):
            pen.text(pen.words(f"print.lines.{kind}"), (x, 1), 3.7, font=SANS, align=LEFT, room=11)
