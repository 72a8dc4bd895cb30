"""The whole game as a PDF to print and play. Not imported by `art`, since ReportLab and the fonts are slow to load."""

from ...engine import Island
from .. import grid
from ..paper_names import Paper
from . import cover, cutouts, map_pieces, rules, sheets
from .board import Board
from .paper import tile
from .pen import Pen


def make_pdf(island: Island, paper: Paper, language: str) -> bytes:
    """The same for the same arguments."""
    pen = Pen(language)
    board = Board(pen, island)
    tiling = tile(paper, board.width / grid.COLUMN, board.height / grid.COLUMN)
    pen.canvas.setTitle(f"{pen.words('title')}: {board.name}")
    pen.canvas.setAuthor(pen.words("title"))
    pen.canvas.setSubject(pen.words("print.subtitle"))
    pen.canvas.setViewerPreference("PrintScaling", "None")
    if paper == "poster":
        sheets.draw(pen, board, tiling)
    cover.draw_lid(pen, board, paper)
    cover.draw_guide(pen, board, paper, tiling)
    rules.draw(pen, board, paper)
    cutouts.draw(pen, paper)
    map_pieces.draw(pen, board, paper)
    if paper != "poster":
        sheets.draw(pen, board, tiling)
    return bytes(pen.canvas.getpdfdata())
