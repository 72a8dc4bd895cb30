import json
import math
from itertools import combinations

import pytest
from shapely import Point, box

from sjorovaron.art import grid, layout
from sjorovaron.art.placement.landmarks import landmarks
from tests.art.odd_islands import ODD, island_named

every_island = pytest.mark.parametrize("island", ["kidd", "skerry", "largest", *ODD], indirect=True)
built_in = pytest.mark.parametrize("island", ["kidd", "skerry"], indirect=True)


@pytest.fixture
def island(request):
    return island_named(request.param)


def ribbons(island):
    shapes = {}
    for site in island.sites:
        x, y = layout(island).labels[site.cell]
        half = (7.5 * max(map(len, site.name.values())) + 20) / 2
        shapes[site.cell] = box(x - half, y - 9, x + half, y + 9)
    return shapes


@every_island
def test_the_islands_of_these_tests_are_sound(island):
    island.check()


@built_in
def test_the_layout_is_plain_json(island):
    data = layout(island).to_dict()
    assert json.loads(json.dumps(data)) == data
    assert data.keys() == {"width", "height", "radius", "sea", "cells", "boats", "raft", "labels"}
    assert data["cells"].keys() == island.terrain.keys()


@every_island
def test_neighbours_lie_side_by_side_within_the_margin(island):
    places = layout(island)
    for cell, (x, y) in places.cells.items():
        assert 120 < x < places.width - 120
        assert 120 < y < places.height - 120
        assert {round(math.dist((x, y), places.cells[near])) for near in island.neighbours[cell]} == {52}


def test_a_point_is_in_the_cell_whose_hexagon_holds_it():
    island = island_named("skerry")
    for cell in island.terrain:
        assert {grid.cell_under(island, corner) for corner in grid.corners(cell, 29.5)} == {cell}
    assert grid.cell_under(island, (50, 50)) is None


@every_island
def test_a_boat_points_at_its_cell_and_stops_short_of_the_centre(island):
    places = layout(island)
    assert list(places.boats) == list(island.boats)
    for cell, (x, y, angle) in places.boats.items():
        bow = grid.step((x, y), angle, 25)
        assert 12 < math.dist(bow, places.cells[cell]) < 26


@built_in
def test_a_boat_has_its_stern_in_the_water(island):
    for x, y, angle in layout(island).boats.values():
        under = grid.cell_under(island, grid.step((x, y), angle, -24))
        assert under is None or island.terrain[under] in "~="


@every_island
def test_the_raft_lies_between_the_jetty_and_the_launch_cell(island):
    places = layout(island)
    for cell in (island.jetty, island.launch):
        assert 20 < math.dist(places.raft[:2], places.cells[cell]) < 32


@built_in
def test_no_two_landmarks_touch(island):
    middles = [mark.middle for mark in landmarks(island).values()]
    assert min(math.dist(*pair) for pair in combinations(middles, 2)) > 60


@every_island
def test_no_name_covers_another_or_a_cell_that_matters(island):
    places, names = layout(island), ribbons(island)
    matters = [*names, *island.boats, *island.crossings_from, island.mortar, island.jetty]
    for ribbon in names.values():
        assert box(0, 0, places.width, places.height).covers(ribbon)
        assert min(ribbon.distance(Point(places.cells[cell])) for cell in matters) > 22
    assert not any(one.intersects(other) for one, other in combinations(names.values(), 2))


@built_in
def test_a_name_is_next_to_its_own_site_and_hides_the_centre_of_no_land_cell(island):
    cells = layout(island).cells
    for site, ribbon in ribbons(island).items():
        assert ribbon.distance(Point(cells[site])) < 40
        assert not any(ribbon.covers(Point(cells[cell])) for cell in island.land)
