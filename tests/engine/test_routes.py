"""The fast route search, held to a plain one that follows W1 to W4, L1 and L2 step by step."""

from random import Random

import pytest

from sjorovaron import IllegalAction, Island
from sjorovaron.engine.events import TookChest, TookPieces
from sjorovaron.islands.odd_islands import random_island
from tests.scenes import place, scene


def plain_routes(island, pirates, trodden, steps):
    if steps == 0:
        if not any(pirate["at"] == trodden[-1] and pirate["wounded"] == 0 for pirate in pirates):
            yield trodden[1:]
        return
    for cell in island.neighbours[trodden[-1]]:
        held = any(pirate["at"] == cell and pirate["wounded"] is None for pirate in pirates)
        if cell in island.land and cell not in island.islets and cell not in trodden and not held:
            yield from plain_routes(island, pirates, (*trodden, cell), steps - 1)


def plain_outcome(island, snapshot, route):
    """Where he stops, and whom or what cell he robs."""
    robbed = {cell for cell in route if cell in snapshot["washed_up"] or cell == snapshot["chest"]}
    for seat, pirate in enumerate(snapshot["pirates"]):
        if pirate["wounded"] is not None and (pirate["pieces"] or snapshot["chest"] == seat):
            within_reach = island.neighbours[pirate["at"]] if pirate["swimming"] else [pirate["at"]]
            if any(cell in within_reach for cell in route):
                robbed.add(seat)
    return route[-1], frozenset(robbed)


def played_outcome(game, route):
    game = game.copy()
    taken = [event for event in game.play(f"go {' '.join(route)}") if isinstance(event, TookPieces | TookChest)]
    robbed = {event.cell if event.victim is None else event.victim for event in taken}
    return game.snapshot()["pirates"][0]["at"], frozenset(robbed)


def crowded_position(rng):
    """A has thrown to walk or go ashore, among five others, most of them wounded, with things lying about."""
    island = rng.choice([Island.load("kidd"), Island.load("skerry"), random_island(rng.randrange(40))])
    around = [start := rng.choice(sorted(island.mainland))]
    for _ in range(25):
        if (cell := rng.choice(island.neighbours[rng.choice(around)])) in island.land:
            around.append(cell)
    wet = [cell for near in around for cell in island.neighbours[near] if cell in island.water]
    signs = {"A": rng.choice([start, start, *wet[:1]])}
    signs |= {rng.choice([letter, letter, letter.upper()]): rng.choice(around + wet) for letter in "bcdef"}
    position = {"wounded": {letter: rng.randrange(4) for letter in signs if letter.islower()}}
    if rng.random() < 0.7:
        position["pieces"] = {letter: rng.randrange(2) for letter in signs}
        position["washed_up"] = dict.fromkeys(rng.sample(around, min(2, len(around))), 1)
    else:
        signs["$"] = rng.choice(around)
    game = place(island, signs, **position)
    calls = game.legal & {"walk", "ashore"}
    return (game, calls.pop()) if calls else crowded_position(rng)


@pytest.mark.parametrize("pips", [1, 2, 3, 4, 5, 6])
def test_one_route_is_listed_for_each_outcome_and_every_legal_route_is_accepted(pips, size):
    rng, outcomes_with_loot = Random(pips), 0
    for _ in range(size(25, 400)):
        position, call = crowded_position(rng)
        game, island, snapshot = position.game, position.game.island, position.game.snapshot()
        routes = list(plain_routes(island, snapshot["pirates"], (position.at("A"),), pips))
        outcomes = {route: plain_outcome(island, snapshot, route) for route in routes}
        position.throw(call, pips)

        listed = [outcomes[tuple(route.split())] for route in position.routes]
        assert len(listed) == len(set(listed))
        assert set(listed) == set(outcomes.values())
        for route in rng.sample(routes, min(len(routes), size(30, 150))):
            assert played_outcome(game, route) == outcomes[route]
        outcomes_with_loot += sum(bool(robbed) for _, robbed in listed)
    assert outcomes_with_loot >= 10


def test_every_other_string_of_steps_is_refused(size):
    rng, refused = Random(0), 0
    for _ in range(size(40, 600)):
        (position, call), pips = crowded_position(rng), rng.randint(1, 4)
        game, start = position.game, position.at("A")
        routes = set(plain_routes(game.island, position["pirates"], (start,), pips))
        position.throw(call, pips)
        for _ in range(20):
            cell = start
            route = tuple(cell := rng.choice(game.island.neighbours[cell]) for _ in range(pips))
            if route not in routes:
                with pytest.raises(IllegalAction):
                    game.play(f"go {' '.join(route)}")
                refused += 1
    assert refused >= 100


def open_ground():
    return scene("\n".join([". " * 13] * 6 + [". " * 6 + "A " + ". " * 6] + [". " * 13] * 6))


def test_on_open_ground_a_six_has_11946_routes_to_126_cells_and_all_are_accepted():
    game = open_ground()
    routes = list(plain_routes(game.game.island, [], ("g7",), 6))
    game.throw("walk", 6)
    assert (len(routes), len(game.routes)) == (11_946, 126)
    assert {played_outcome(game.game, route)[0] for route in routes} == game.stops


def test_the_route_that_is_listed_bends_as_little_as_it_can():
    game = open_ground()
    game.throw("walk", 4)
    assert [route for route in game.routes if route.endswith("j8")] in (["h7 i7 j7 j8"], ["g8 h8 i8 j8"])
