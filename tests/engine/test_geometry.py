"""What a bot's writer is told of an island holds in play."""

import random

import pytest

from sjorovaron import CHANCE, Game, Geometry, Island


def test_it_names_what_the_islands_file_has():
    island = Island.load("skerry")
    shape, data = Geometry(island), island.to_dict()
    assert list(shape.sites) == [site["cell"] for site in data["sites"]]
    assert (list(shape.boats), shape.jetty, shape.mortar) == (data["boats"], data["jetty"], data["mortar"])
    assert {shape.terrain(cell) for cell in shape.cells} == {"land", "water", "lake", "sea", "chasm", "jungle", "rock"}
    assert (len(shape.neighbours("a1")), len(shape.neighbours("c4"))) == (2, 6)
    for crossing in island.crossings:
        near, far = crossing.ends
        assert shape.crossings(far)[near] == crossing.kind
        assert shape.distance(near, far) == 1 != shape.distance(near, far, crossings=False)
    assert [shape.distance(shape.jetty, "a1"), shape.distance("a1", shape.jetty)] == [None, None]
    assert shape.distance(shape.jetty, shape.jetty) == 0


def test_a_cell_that_is_not_there_is_named():
    shape = Geometry(Island.load("skerry"))
    for ask in (
        shape.terrain,
        shape.neighbours,
        shape.crossings,
        shape.line_of_fire,
        lambda at: shape.distance("a1", at),
    ):
        with pytest.raises(ValueError, match="no cell 'z99'"):
            ask("z99")


@pytest.mark.parametrize("name", ["kidd", "skerry"])
def test_every_walk_and_every_shot_of_random_play_agrees_with_it(name):
    game, rng, walks, shots = Game(Island.load(name), 4), random.Random(1), 0, 0
    shape = Geometry(game.island)
    while not game.over and len(game.history) < 1500:
        legal, state = game.legal_actions(), game.snapshot()
        if game.to_act != CHANCE and (here := state["pirates"][game.to_act]["at"]):
            standing = [it["at"] for it in state["pirates"] if it["wounded"] is None and it["at"] != here]
            routes = [action.cells for action in legal if action.verb == "go" and shape.terrain(here) == "land"]
            assert all(shape.distance(here, cells[-1], crossings=False) <= len(cells) for cells in routes)
            assert all(cells[0] in shape.neighbours(here) for cells in routes)
            if targets := {state["pirates"][action.number]["at"] for action in legal if action.verb == "shoot"}:
                assert targets == set(standing) & set(shape.line_of_fire(here, standing))
            walks, shots = walks + len(routes), shots + len(targets)
        game.play(rng.choice(legal))
    assert min(walks, shots) > 0
