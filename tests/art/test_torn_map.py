from dataclasses import replace

import pytest
import shapely

from sjorovaron import Island, art
from sjorovaron.art import grid
from sjorovaron.engine.island_plan import Site
from sjorovaron.islands import drafts
from sjorovaron.islands.odd_islands import random_island


def with_sites(cells):
    return Island(replace(drafts.read({"terrain": ("." * 26 + "\n") * 22}), sites=[Site(c, {}) for c in cells.split()]))


ON_CIRCLES, IN_A_ROW = with_sites("l12 l6 n8 j14 i10 i6 p10 l14 n6"), with_sites("a3 b3 c3 d3 e3 f3 g3 h3 i3")


@pytest.mark.parametrize(
    "island", [*map(Island.load, ("kidd", "skerry")), random_island(1), random_island(2), ON_CIRCLES, IN_A_ROW]
)
def test_the_nine_pieces_make_up_the_map_with_one_site_on_each(island):
    width, height = grid.size(island)
    pieces = {cell: shapely.Polygon(outline).buffer(0) for cell, outline in art.torn(island).items()}
    assert all(piece.contains(shapely.Point(grid.centre(cell))) for cell, piece in pieces.items())
    assert len(pieces) == 9
    assert sum(piece.area for piece in pieces.values()) == pytest.approx(width * height, rel=0.02)
