"""The board's sheets, each with crop marks, a key to where it lies, and a ruler."""

from ..grid import Point
from ..palette import PAPER, RED, TEXT
from .board import Board
from .fonts import SANS
from .paper import FOOTER, MARGIN, MARK, OVERLAP, Tiling, sheet_name
from .pen import LEFT, Pen


def draw(pen: Pen, board: Board, tiling: Tiling) -> None:
    scale, edge = tiling.width / board.width, MARGIN + MARK
    for column, row in tiling.sheets():
        title = pen.words("print.sheet", name=sheet_name(column, row)) if tiling.sheet_count > 1 else ""
        left, top, right, bottom = tiling.window(column, row)
        width, height = right - left, bottom - top
        x, y = board.bounds[0] + left / scale, board.bounds[1] + top / scale
        with pen.page(*tiling.page, title or board.name), pen.at((edge, edge)):
            board.draw((x, y, x + width / scale, y + height / scale), (0, 0), scale)
            _crop_marks(pen, width, height)
            if column + 1 < tiling.columns:
                _join(pen, sheet_name(column + 1, row), (width - OVERLAP, height), 0)
                _join(pen, "", (width - OVERLAP, 0), 180)
            if row + 1 < tiling.rows:
                _join(pen, sheet_name(column, row + 1), (width, height - OVERLAP), -90)
                _join(pen, "", (0, height - OVERLAP), 90)
            with pen.at((0, height + MARK)):
                _footer(pen, board.name, title, tiling, (column, row))


def _crop_marks(pen: Pen, width: float, height: float) -> None:
    length = MARK - 0.9
    across = [f"M{x} {y}h{length}" for x in (0.2 - MARK, width + 0.7) for y in (0, height)]
    down = [f"M{x} {y}v{length}" for x in (0, width) for y in (0.2 - MARK, height + 0.7)]
    pen.line("".join(across + down))


def _join(pen: Pen, neighbour: str, point: Point, turn: float) -> None:
    """An arrow in the margin, where the neighbour's cut edge will lie."""
    with pen.at(point, turn=turn):
        pen.shape("path", d="M0 .4l1.3 2.7h-2.6z", fill=RED)
        pen.text(neighbour, (-4.6 if turn else 4.2, 3), 2.8, colour=RED)


def _footer(pen: Pen, island: str, title: str, tiling: Tiling, here: tuple[int, int]) -> None:
    size, x = min((FOOTER - 2) / tiling.rows, 16 / tiling.columns), 0.0
    if title:
        for sheet in tiling.sheets():
            square = {"x": sheet[0] * size, "y": 1.5 + sheet[1] * size, "width": size, "height": size}
            pen.shape("rect", **square, fill=RED if sheet == here else PAPER, stroke=TEXT, stroke_width=0.15)
        x = tiling.columns * size + 3
        pen.text(title, (x, 5.6), 5, colour=RED, align=LEFT)
    pen.text(island, (x, 10), 3.6, align=LEFT, room=64 - x)
    ruler(pen, (68, 2))


def ruler(pen: Pen, corner: Point) -> None:
    """100 mm long, and 10 high."""
    with pen.at(corner):
        ticks = "".join(f"M{n} 0v{3 if n % 10 == 0 else 2 if n % 5 == 0 else 1.2}" for n in range(101))
        pen.line(f"M0 0H100{ticks}", width=0.15)
        for centimetre in range(11):
            pen.text(str(centimetre), (10 * centimetre, 5.5), 2.5)
        pen.text(pen.words("print.ruler"), (50, 9), 3, font=SANS)
