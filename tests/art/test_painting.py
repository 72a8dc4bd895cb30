import gzip
import math
import os
import re
import subprocess
import sys
from dataclasses import replace
from functools import cache
from itertools import accumulate
from xml.etree import ElementTree

import numpy as np
import pytest
import shapely

from sjorovaron.art import grid, layout, paint
from sjorovaron.art.placement.landmarks import LANDMARKS
from sjorovaron.engine import Island
from sjorovaron.engine.cells import column_and_row
from sjorovaron.islands import drafts, file_format
from tests.art.odd_islands import ODD, island_named, largest, skerry_with
from tests.sample_island import SAMPLE

every_island = pytest.mark.parametrize("island", ["kidd", "skerry", *ODD], indirect=True)
painted = cache(paint)


@pytest.fixture
def island(request):
    return island_named(request.param)


@cache
def picture(island):
    return ElementTree.fromstring(painted(island))


def group(island, name):
    return picture(island).find(f".//*[@id='{name}']")


def sprites(element, name):
    """The x, y and turn of each use of the sprites whose names begin so."""
    found = []
    for use in element.iterfind("{*}use"):
        if use.get("href").startswith(f"#{name}"):
            numbers = re.match(r"translate\((\S+) (\S+?)\)(?:rotate\((\S+?)\))?", use.get("transform")).groups("0")
            found.append(tuple(map(float, numbers)))
    return found


def cell_at(island, x, y, *_):
    return grid.cell_under(island, (x, y))


def cells_with(island, layer, sprite):
    return sorted(cell_at(island, *at) for at in sprites(group(island, layer), sprite))


def test_the_picture_is_as_large_as_the_layout_says():
    island = Island.load("skerry")
    svg, places = picture(island), layout(island)
    assert (svg.get("width"), svg.get("height")) == (str(places.width), str(places.height))
    assert svg.get("viewBox") == f"0 0 {places.width} {places.height}"


@every_island
def test_the_picture_is_only_shapes_and_needs_nothing_from_outside(island):
    elements = list(picture(island).iter())
    tags = {element.tag.partition("}")[2] for element in elements}
    assert tags <= {"svg", "defs", "g", "use", "path", "rect", "circle", "ellipse", "pattern"}
    assert not any({"style", "filter"} & element.attrib.keys() for element in elements)
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', painted(island))) <= {f"#{name}" for name in ids}


@every_island
def test_the_edge_is_deep_sea_all_round(island):
    width, height = grid.size(island)
    deep, *rest = group(island, "sea")
    assert deep.attrib == {"width": str(width), "height": str(height), "fill": "#14506f"}
    for line in (line for element in rest for line in element.get("d", "").split("M")[1:]):
        numbers = [float(number) for number in re.findall(r"-?[\d.]+", line)]
        assert all(4 < x < width - 4 for x in accumulate(numbers[::2]))
        assert all(4 < y < height - 4 for y in accumulate(numbers[1::2]))


def test_another_process_paints_the_very_same_picture():
    script = "from sjorovaron import art, engine; print(art.paint(engine.Island.load('skerry')), end='')"
    environment = os.environ | {"PYTHONHASHSEED": "1699"}
    other = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, text=True, check=True)
    assert other.stdout == painted(Island.load("skerry"))


def test_kidds_island_is_light_enough_for_a_phone():
    assert len(gzip.compress(painted(Island.load("kidd")).encode())) < 150_000


@every_island
def test_each_water_cell_has_one_arrow_to_the_next_cell_or_out_to_sea(island):
    assert cells_with(island, "marks", "arrow") == sorted(island.water)
    for x, y, turn in sprites(group(island, "marks"), "arrow"):
        tip = x + 52 * math.cos(math.radians(turn)), y + 52 * math.sin(math.radians(turn))
        cell, ahead = cell_at(island, x, y), cell_at(island, *tip)
        if cell in island.downstream:
            assert ahead == island.downstream[cell]
        else:
            assert ahead is None or island.terrain[ahead] == "~"


@every_island
def test_a_jump_is_an_arc_and_a_ford_is_stones_from_end_to_end(island):
    for number, crossing in enumerate(island.crossings, 1):
        drawn = group(island, f"{crossing.kind}-{number}")
        own, other = ("leap", "stepping-stone") if crossing.kind == "jump" else ("stepping-stone", "leap")
        assert {cell_at(island, *at) for at in sprites(drawn, own)} >= set(crossing.ends)
        assert not sprites(drawn, other)


@every_island
def test_each_fall_cell_is_marked(island):
    falls = {crossing.fall for crossing in island.crossings}
    assert cells_with(island, "crossings", "splash") == sorted(falls & island.water)
    assert cells_with(island, "crossings", "ravine-floor") == sorted(falls & island.land)


@every_island
def test_the_tower_the_jetty_and_every_sites_stones_are_on_their_cells(island):
    assert cells_with(island, "marks", "tower") == [island.mortar]
    assert cells_with(island, "marks", "jetty") == [island.jetty]
    assert cells_with(island, "sites", "three-stones") == sorted(site.cell for site in island.sites)


@pytest.mark.parametrize("island", ["skerry", "no jungle"], indirect=True)
def test_no_tree_or_peak_reaches_the_middle_of_a_cell_where_pirates_go(island):
    heights = {"tree": 24, "palm": 38, "peak": 40}
    in_play = [grid.centre(cell) for cell in island.land | island.water]
    for use in group(island, "scenery").iterfind("{*}use"):
        x, y, *scales = map(float, re.findall(r"-?[\d.]+", use.get("transform")))
        top = x, y - heights.get(use.get("href")[1:5], 0) * (scales or [1])[-1]
        assert min(math.dist(top, middle) for middle in in_play) > 20


@pytest.mark.parametrize("island", ["kidd", "skerry"], indirect=True)
def test_the_ship_and_the_compass_rose_are_far_out_at_sea(island):
    ashore = [grid.centre(cell) for cell, kind in island.terrain.items() if kind != "~"]
    for sight in ("ship", "compass-rose"):
        ((x, y, _),) = sprites(group(island, "sea"), sight)
        assert min(math.dist((x, y), at) for at in ashore) > 110


def test_the_ship_is_left_out_where_there_is_no_room():
    assert not sprites(group(island_named("landlocked"), "sea"), "ship")


def test_the_built_in_islands_show_every_landmark_once():
    islands = [Island.load("kidd"), Island.load("skerry")]
    shown = [name for island in islands for name in re.findall(r'href="#landmark-(\w+)', painted(island))]
    assert sorted(shown) == sorted(LANDMARKS)


def test_decoration_that_makes_no_sense_is_left_out():
    sites = Island.load(SAMPLE).to_dict()["sites"]
    nonsense = ["dragon", "", 7, 1.5, True, ["skull"], {"skull": 1}, '"/><script>', "../sea"]
    island = skerry_with(
        sites=[site | {"landmark": landmark} for site, landmark in zip(sites, nonsense, strict=True)],
        waterfalls=["a1", "zz99", 3, ["g6"], {}],
    )
    assert "landmark" not in painted(island)
    assert "waterfall" not in painted(island)
    assert len(cells_with(island, "sites", "three-stones")) == 9


def test_the_waterfall_is_painted_on_its_cell():
    assert cells_with(Island.load("kidd"), "waters", "waterfall") == ["j8"]


def test_the_largest_island_is_painted_too(size):
    if size(True, False):
        pytest.skip("it takes some seconds; run with --full")
    island = largest()
    assert len(sprites(group(island, "marks"), "arrow")) == len(island.water)


def outlines(island):
    """Each path's lines, in the order in which they are painted."""
    for path in picture(island).iterfind("{*}g/{*}path"):
        runs = [re.findall(r"-?[\d.]+", line) for line in path.get("d").split("M")[1:]]
        steps = [np.array(run, dtype=float).reshape(-1, 2).cumsum(axis=0) for run in runs]
        closed = path.get("d").endswith("z")
        yield shapely.MultiLineString([[*line, line[0]] if closed else line for line in steps])


@pytest.mark.parametrize(("cell", "sign"), [("e11", "#"), ("n8", "^"), ("a9", "."), ("c8", "~")])
def test_an_edit_changes_the_picture_only_where_it_was_made(cell, sign):
    plan = file_format.read_file(SAMPLE)
    column, row = column_and_row(cell)
    rows = list(plan.rows)
    rows[row] = rows[row][:column] + sign + rows[row][column + 1 :]
    before, after = Island(plan), Island(replace(plan, rows=tuple(rows)))
    here = shapely.Point(grid.centre(cell))

    def uses(island):
        return {(use.get("href"), use.get("transform")) for use in picture(island).iterfind("{*}g//{*}use")}

    moved = [re.findall(r"-?\d+", transform)[:2] for _, transform in uses(before) ^ uses(after)]
    assert moved
    assert max(here.distance(shapely.Point(*map(float, at))) for at in moved) < 3 * grid.COLUMN
    for old, new in zip(outlines(before), outlines(after), strict=True):
        far = new - here.buffer(6 * grid.COLUMN)  # the shades of the deep sea reach so far from a coast
        assert (shapely.distance(shapely.points(shapely.get_coordinates(far)), old) < grid.RADIUS / 10).all()


@pytest.mark.parametrize("terrain", ["~", "~~~\n~~~", "...\n.=.", "o", "#^:"])
def test_a_draft_is_painted_however_little_it_has(terrain):
    island = Island(drafts.read({"terrain": terrain, "jetty": "a1"}))
    assert cells_with(island, "marks", "arrow") == []  # its water is in no current
    assert cells_with(island, "marks", "jetty") == ["a1"]
    assert cells_with(island, "marks", "tower") == []
