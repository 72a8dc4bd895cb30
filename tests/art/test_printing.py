"""The PDF, as a printer would render it."""

import itertools
from functools import cache

import numpy as np
import pypdfium2 as pdfium
import pytest

from sjorovaron import Island
from sjorovaron.art import grid
from sjorovaron.art.printing import frame, make_pdf, map_pieces
from sjorovaron.art.printing.paper import MARGIN, MARK, OVERLAP, SIZES, tile
from tests.art.odd_islands import largest, skerry_with

DOTS = 4  # a millimetre
POINTS = 72 / 25.4
EDGE = MARGIN + MARK
MAP_PAGE, FIRST_SHEET = 5, 6
SITES = [site.cell for site in skerry_with().sites]
ODD_NAME = "<b>*Åsa*</b> & (co) \\ %d"
ISLAND = skerry_with(name=f"{ODD_NAME} 🦜", sites=[{"cell": cell, "name": f"<i>{cell}</i>"} for cell in SITES])


made = cache(make_pdf)


def printed(paper):
    return pdfium.PdfDocument(made(ISLAND, paper, "sv"))


def rendered(page):
    return page.render(scale=DOTS / POINTS).to_numpy()[..., :3].astype(int)


def part(picture, left, top, width, height):
    x, y = round(left * DOTS), round(top * DOTS)
    return picture[y : y + round(height * DOTS), x : x + round(width * DOTS)]


def text_of(page):
    return page.get_textpage().get_text_range()


def tiling_of(island, paper):
    width, height = (side - 48 for side in grid.size(island))
    return tile(paper, width / grid.COLUMN, height / grid.COLUMN)


def unlike(a, b):
    return np.abs(a - b).mean()


def test_the_sheets_join_where_they_overlap_and_nowhere_else(size):
    for paper in size(["a4"], ["a4", "letter"]):
        tiling, pdf = tiling_of(ISLAND, paper), printed(paper)
        assert len(pdf) == FIRST_SHEET + tiling.columns * tiling.rows
        assert {tuple(sorted(round(side / POINTS, 1) for side in page.get_size())) for page in pdf} == {SIZES[paper]}
        sheets = {sheet: rendered(pdf[FIRST_SHEET + n]) for n, sheet in enumerate(tiling.sheets())}
        _, _, width, height = tiling.window(0, 0)
        seams = 0
        for (column, row), (east, south) in itertools.product(sheets, [(1, 0), (0, 1)]):
            if (neighbour := sheets.get((column + east, row + south))) is None:
                continue
            strip = (OVERLAP - 2, height - 2) if east else (width - 2, OVERLAP - 2)
            left, top = EDGE + 1 + east * (width - OVERLAP), EDGE + 1 + south * (height - OVERLAP)
            above = part(neighbour, EDGE + 1, EDGE + 1, *strip)
            errors = [
                unlike(above, part(sheets[column, row], left + east * off, top + south * off, *strip))
                for off in (0, -1, 1)
            ]
            assert errors[0] < min(6, errors[1] / 2, errors[2] / 2)
            seams += 1
        assert seams >= 4


def test_the_cells_are_20_mm_across_and_the_ruler_is_10_cm():
    """Measured on the page, by the sites' numbers and the ruler's ink."""
    page = printed("poster")[0]
    characters = page.get_textpage()
    rows = []
    for cell in SITES:
        first, _ = characters.search(f"<i>{cell}</i>").get_next()
        rows.append((grid.centre(cell)[1] / grid.COLUMN, characters.get_charbox(first)[1] / POINTS))
    (top, high), (bottom, low) = min(rows), max(rows)
    assert (high - low) / (bottom - top) == pytest.approx(tiling_of(ISLAND, "poster").cell, rel=0.15)

    for paper, number in (("poster", 0), ("a4", FIRST_SHEET)):
        picture, tiling = rendered(printed(paper)[number]), tiling_of(ISLAND, paper)
        is_sea = picture[round((EDGE + 2) * DOTS), :, 2] < 200
        cells_across = (grid.size(ISLAND)[0] - 48) / grid.COLUMN
        board = tiling.columns * (is_sea.sum() / DOTS - OVERLAP) + OVERLAP
        assert board / cells_across >= 20
        ruler = part(picture, EDGE + 66, EDGE + tiling.window(0, 0)[3] + MARK + 1.5, 110, 1.5).min(axis=(0, 2)) < 230
        assert np.ptp(np.flatnonzero(ruler)) / DOTS == pytest.approx(100, abs=0.5)


@pytest.mark.parametrize("paper", SIZES)
def test_every_size_of_board_has_cells_of_20_mm_and_fits_its_sheets(paper):
    for across, down in itertools.product(range(8, 69, 3), repeat=2):
        tiling = tile(paper, across, down)
        _, _, width, height = tiling.window(0, 0)
        assert tiling.cell >= 20
        assert width + 2 * EDGE <= tiling.page[0] + 1e-6
        assert height + 2 * EDGE <= tiling.page[1] + 1e-6
        assert tiling.window(tiling.columns - 1, tiling.rows - 1)[2:] == pytest.approx((tiling.width, tiling.height))


def test_it_is_all_vectors_with_its_fonts_embedded_and_names_stay_text():
    pdf = printed("a4")
    objects = [found for page in pdf for found in page.get_objects(max_depth=1)]
    assert pdfium.raw.FPDF_PAGEOBJ_IMAGE not in {found.type for found in objects}
    texts = [found for found in objects if found.type == pdfium.raw.FPDF_PAGEOBJ_TEXT]
    assert {pdfium.raw.FPDFFont_GetIsEmbedded(pdfium.raw.FPDFTextObj_GetFont(text.raw)) for text in texts} == {1}
    assert ODD_NAME in text_of(pdf[0]).splitlines()
    assert [cell for cell in SITES if text_of(pdf[MAP_PAGE]).count(f"<i>{cell}</i>") != 1] == []


def test_the_backs_of_the_maps_pieces_are_alike_and_their_faces_are_not():
    picture, (width, height) = rendered(printed("a4")[MAP_PAGE]), map_pieces.CARD
    left = SIZES["a4"][0] / 2 - 1.5 * width
    fold = (SIZES["a4"][1] - frame.HEIGHT) / 2 + map_pieces.FOLD

    def cards(top):
        places = itertools.product(range(3), repeat=2)
        return [part(picture, left + x * width, top + y * height, width, height) for x, y in places]

    backs, faces = cards(fold + map_pieces.BLEED), cards(fold - map_pieces.BLEED - 3 * height)
    assert backs[0].std() > 20
    assert max(unlike(a, b) for a, b in itertools.combinations(backs, 2)) < 3
    assert min(unlike(a, b) for a, b in itertools.combinations(faces, 2)) > 6


def test_the_largest_island_is_printed_too(size):
    island = size(Island.load("kidd"), largest())
    tiling, pdf = tiling_of(island, "letter"), pdfium.PdfDocument(make_pdf(island, "letter", "en"))
    assert len(pdf) == FIRST_SHEET + tiling.columns * tiling.rows
    assert "Sheet A1" in text_of(pdf[FIRST_SHEET])
