from dataclasses import replace
from random import Random

import pytest

from sjorovaron import Island
from sjorovaron.engine.cells import cell_name, distance
from sjorovaron.engine.island_plan import Crossing, Site
from sjorovaron.islands import drafts, generate
from sjorovaron.islands.file_format import read_data, write_data
from sjorovaron.islands.generation import finish
from sjorovaron.islands.odd_islands import random_island

PARTS = {"name": {}, "currents": (), "jetty": "", "launch": "", "mortar": "", "boats": (), "sites": (), "crossings": ()}


def drawn(terrain, **keys):
    return drafts.read({"terrain": terrain, **keys})


def finished(plan, seed=0):
    """As the editor gets it: written as a file's keys, read again and checked."""
    island = Island.from_dict(write_data(finish(plan, seed)))
    island.check()
    return island


def repainted(plan, island):
    return {
        cell: kind + island.terrain[cell] for cell, kind in Island(plan).terrain.items() if kind != island.terrain[cell]
    }


def scribble(seed):
    """Dabs of every brush on a blot of land, with things dropped anywhere."""
    rng = Random(seed)
    columns, rows = rng.randint(14, 30), rng.randint(12, 24)
    terrain = {cell_name(column, row): "~" for row in range(rows) for column in range(columns)}
    cells = list(terrain)
    for sign, most in [(".", 6)] * rng.randint(1, 8) + [(rng.choice("#^=o:~."), 2) for _ in range(rng.randint(0, 25))]:
        middle, reach = rng.choice(cells), rng.randint(most // 3, most)
        terrain.update({cell: sign for cell in cells if distance(cell, middle) <= reach})
    terrain.update({cell: rng.choice("#^=o:~.") for cell in rng.sample(cells, rng.choice([0, 0, 10, 60]))})
    signs = "".join(terrain.values())
    plan = drawn("\n".join(signs[start : start + columns] for start in range(0, len(signs), columns)))
    neighbours, strokes = Island(plan).neighbours, []
    for _ in range(rng.randint(0, 3)):
        strokes.append([rng.choice([cell for cell in cells if terrain[cell] == "="] or cells)])
        for _ in range(rng.randint(0, 9)):
            strokes[-1].append(rng.choice(neighbours[strokes[-1][-1]]))
    things = {
        "currents": tuple(map(tuple, strokes)),
        "boats": tuple(rng.choices(cells, k=rng.randint(1, 6))),
        "sites": tuple(Site(cell, {"en": f"Mine at {cell}"}) for cell in rng.choices(cells, k=rng.randint(1, 9))),
        "crossings": tuple(Crossing("ford", tuple(rng.choices(cells, k=2)), rng.choice(cells)) for _ in range(3)),
    } | {key: rng.choice(cells) for key in ("jetty", "launch", "mortar")}
    return replace(plan, **{key: value for key, value in things.items() if rng.random() < 0.4})


def test_a_scribble_becomes_a_sound_island_that_keeps_its_names(size):
    for seed in range(size(25, 1000)):
        plan = scribble(seed)
        island = finished(plan, seed)
        assert [site.name for site in island.sites[: len(plan.sites)]] == [site.name for site in plan.sites]
        assert len(repainted(plan, island)) < len(island.terrain) / 5


def test_a_real_island_gets_back_the_parts_that_it_lost_and_keeps_the_others(size):
    islands = [Island.load("kidd"), Island.load("skerry"), generate(1000, "small"), random_island(1)]
    for seed in range(size(16, 400)):
        rng, whole = Random(seed), read_data(islands[seed % len(islands)].to_dict())
        lost = rng.sample(list(PARTS), rng.randint(1, len(PARTS)))
        plan = replace(whole, **{part: PARTS[part] for part in lost})
        island = finished(plan, seed)
        for part in PARTS.keys() - lost:
            kept = getattr(island, part)
            assert (kept[: len(whole.crossings)] if part == "crossings" else kept) == getattr(whole, part), (seed, part)
        assert len(repainted(plan, island)) <= (4 if {"currents", "crossings"} & {*lost} else 0), seed


@pytest.mark.parametrize(("columns", "rows"), [(10, 8), (16, 14), (26, 22), (9, 40)])
def test_empty_sea_gets_an_island_that_fills_the_board(columns, rows):
    island = finished(drawn(f"{'~' * columns}\n" * rows, name="Mine", note="kept"))
    assert (island.columns, island.rows, island.name) == (columns, rows, {"en": "Mine"})
    assert island.decoration["note"] == "kept"
    assert sum(kind != "~" for kind in island.terrain.values()) > columns * rows / 3
