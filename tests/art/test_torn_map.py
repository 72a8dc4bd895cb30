import pytest
import shapely

from sjorovaron import Island, art
from sjorovaron.islands.odd_islands import random_island


@pytest.mark.parametrize("island", [Island.load("kidd"), Island.load("skerry"), random_island(1), random_island(2)])
def test_the_nine_pieces_make_up_the_map_with_one_site_on_each(island):
    layout = art.layout(island)
    pieces = {cell: shapely.Polygon(outline).buffer(0) for cell, outline in art.torn(island).items()}
    assert all(piece.contains(shapely.Point(layout.cells[cell])) for cell, piece in pieces.items())
    assert len(pieces) == 9
    assert sum(piece.area for piece in pieces.values()) == pytest.approx(layout.width * layout.height, rel=0.02)
