"""The rules on two pages. Most paragraphs are the rulebook's; those about a screen have a table's in their place."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from ...engine import Island
from ...engine.cells import Cell
from ...engine.island_plan import Terrain
from .. import grid, svg
from ..palette import RED, TEXT
from ..paper_names import Paper
from . import frame
from .board import Board
from .fonts import BOLD
from .frame import HEIGHT, TOP, WIDTH
from .pen import LEFT, Pen, paragraph_height

# A paragraph is a key in its chapter of the rulebook, or else in print.rules.
CHAPTERS = {
    "goal": "goal",
    "set-up": "map ruling.S3 ruling.S4 things",
    "turn": "text.T1_T2 text.T1_T3 turn",
    "walking": "text.W1_W2+ruling.W2 text.W3_W4 text.W5 ruling.W6",
    "crossings": "text.C1_C3 ruling.C2 text.C4+text.C5 text.C1_W1",
    "water": "text.F1_F2 text.F3_F4 text.F5_F6+ruling.F4_F5",
    "shots": "text.H1_H2 text.H1 shot wound text.H6 lethal",
    "robbing": "text.L1+ruling.L1 text.L2 ruling.L3",
    "map": "look text.M2+ruling.M2_M3",
    "digging": "text.D1+proof text.D2+ruling.D2 text.D3",
    "raft": "text.R1_R2_R7+ruling.R1 text.R2_R4_R5 text.R3 text.R6+ruling.R6",
    "boats": "text.E1_E2 ruling.E1_E3 text.E4 text.E5 text.E6_E7+ruling.E7",
    "endings": "text.X1+ruling.X3 text.X1_R7_E6+ruling.X2",
}
_GUTTER, _LEGEND = 5, 22
_COLUMN = (WIDTH - 2 * _GUTTER) / 3
_TOPS = (TOP + _LEGEND + 1,) * 3 + (0,) * 3  # of the three columns on each page


class _Block(NamedTuple):
    column: int
    top: float
    title: str
    words: str


def draw(pen: Pen, board: Board, paper: Paper) -> None:
    """In the largest type that fits, since languages differ in length."""
    sizes = (4 - step / 20 for step in count())
    size, blocks = next((size, blocks) for size in sizes if (blocks := _flow(pen, size))[-1].column < len(_TOPS))
    title = pen.words("rulebook.title")
    for page in (0, 1):
        with frame.page(pen, paper, "" if page else title):
            if not page:
                frame.heading(pen, title, pen.words("title"))
                _legend(pen, board)
            for block in (block for block in blocks if block.column // 3 == page):
                x = block.column % 3 * (_COLUMN + _GUTTER)
                if block.title:
                    pen.text(block.title, (x, block.top - size / 2), 1.35 * size, colour=RED, align=LEFT, room=_COLUMN)
                pen.paragraph(block.words, (x, block.top), _COLUMN, size)


def _flow(pen: Pen, size: float) -> list[_Block]:
    blocks, column, y = [], 0, float(_TOPS[0])
    for title, words in _paragraphs(pen):
        above, height = 2.3 * size * bool(title), paragraph_height(words, _COLUMN, size)
        if y + above + height > HEIGHT:
            column += 1
            y = _TOPS[column % len(_TOPS)]
        blocks.append(_Block(column, y + above, title, words))
        y += above + height + size / 3
    return blocks


def _paragraphs(pen: Pen) -> Iterator[tuple[str, str]]:
    """Each with the title above it, if it begins a chapter."""
    for chapter, paragraphs in CHAPTERS.items():
        for number, paragraph in enumerate(paragraphs.split()):
            keys = [f"rulebook.{chapter}.{key}" if "." in key else f"print.rules.{key}" for key in paragraph.split("+")]
            yield "" if number else pen.words(f"rulebook.{chapter}.title"), " ".join(map(pen.words, keys))


def _legend(pen: Pen, board: Board) -> None:
    """Cells cut from this very board."""
    examples = _examples(board.island)
    for number, (kind, cell) in enumerate(examples.items()):
        x, y = grid.centre(cell)
        middle, outline = WIDTH * (number + 0.5) / len(examples), f"M{'L'.join(map(svg.pair, grid.corners(cell)))}z"
        with pen.at((middle, TOP + 8.5), 0.24), pen.at((-x, -y)):
            with pen.at((0, 0), clip=outline):
                board.paint((x, y, x, y))
            pen.line(outline, TEXT, 1)
        name = pen.words(f"rulebook.legend.{kind}.name")
        pen.text(name, (middle, TOP + 19.5), 3, font=BOLD, room=WIDTH / len(examples) - 1)


def _examples(island: Island) -> dict[str, Cell]:
    """A cell of each kind that the island has."""
    busy = {*grid.marked_cells(island), *(crossing.fall for crossing in island.crossings)}

    def plain(terrain: Terrain) -> list[Cell]:
        """Those deepest within their kind come first."""
        cells = {cell: None for cell in island.terrain if island.terrain[cell] is terrain and cell not in busy}
        return sorted(cells, key=lambda cell: -sum(near in cells for near in island.neighbours[cell]))

    kinds = {
        "land": plain(Terrain.LAND),
        "jungle": plain(Terrain.JUNGLE),
        "rock": plain(Terrain.ROCK),
        "water": plain(Terrain.WATER),
        **{kind: [way.ends[0] for way in island.crossings if way.kind == kind] for kind in ("jump", "ford")},
        "ravine": [way.fall for way in island.crossings if way.fall in island.land],
        "site": [site.cell for site in island.sites],
        "boat": list(island.boats),
        "jetty": [island.jetty],
        "mortar": [island.mortar],
        "sea_mark": list(island.sea_marks),
    }
    return {kind: cells[0] for kind, cells in kinds.items() if cells}
