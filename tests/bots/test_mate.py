"""The mate's skills, a scene each. Most come in pairs that differ in the one thing that should change his mind."""

from functools import partial

import pytest

from sjorovaron import CHANCE, Game, Rules
from sjorovaron.bots import make_bot
from tests.bots import asking
from tests.sample_island import SAMPLE
from tests.scenes import Scene, place, scene

choices, stops = partial(asking.choices, "mate"), partial(asking.stops, "mate")


def takes_his_route(game):
    game.play(asking.answers("mate", game)[0])


# Lines of fire


def test_he_steps_into_a_line_of_fire_to_shoot():
    game = scene(
        """
        . . . . . . B
         . A . . . . .
        . . . . . . .
        """,
        pieces={"A": 4, "B": 4},
    )
    assert stops(game, 1) <= {"b1", "c1"}
    takes_his_route(game)
    assert choices(game) == {"shoot 1"}


def test_he_keeps_out_of_the_line_of_fire_once_his_shot_is_spent():
    game = scene(
        """
        . A . . . . B
         . . . . . . .
        """,
        pieces={"A": 4, "B": 4},
    )
    game.shoot("B", "miss")
    assert stops(game, 1) <= {"a2", "b2"}


@pytest.mark.parametrize(("first_row", "last_row", "cover"), [("B", ":", "c3"), (":", "B", "c1")])
def test_with_the_chest_he_takes_the_covered_side_of_two_equal_ways(first_row, last_row, cover):
    game = scene(
        f"""
        {first_row} : . . . . . .
         # A$ # # # # # U
        {last_row} : . . . . . .
        """,
        boats=["h2"],
    )
    assert stops(game, 1) == {cover}


def test_he_fires_before_he_walks():
    assert choices(scene("A . . . B", pieces={"A": 4, "B": 4})) == {"shoot 1"}


def test_he_shoots_the_rival_who_has_something_to_take():
    assert choices(scene("B . A . . C", pieces={"A": 4, "C": 4})) == {"shoot 2"}


def test_he_saves_his_shot_for_one_who_is_casting_off():
    game = scene(
        """
        . . . . . B$U
         C . A . . .
        """,
        boats=["f1"],
        casting_off="B",
    )
    assert "shoot 2" in game.legal
    assert choices(game) == {"walk"}
    assert stops(game, 1) <= {"c1", "d1"}


@pytest.mark.parametrize(("lethal", "first"), [(True, "dig"), (False, "shoot 1")])
def test_he_digs_before_he_shoots_if_that_makes_the_shot_lethal(lethal, first):
    assert choices(scene("AX . . B", pieces={"A": 8}, knows="A", rules=Rules(lethal=lethal))) == {first}


def test_he_does_not_hide_for_ever_from_a_rival_who_hides_too():
    game = place(SAMPLE, {"A": "m8", "B": "f8"}, pieces={"A": 4, "B": 4})
    mate = make_bot("mate")
    while game["round"] <= 12:
        action = str(mate.choose(game.view(game.to_act)))
        if action.startswith("shoot"):
            return
        game.play(action)
        if game.to_act == CHANCE:
            game.play("die 2")
    pytest.fail("nobody has fired in twelve rounds")


# Robbing and pushing


def test_he_robs_all_whom_he_can_pass():
    game = scene(
        """
        . . . . . D
         . A . . . .
        b c . . . .
        """,
        pieces={"A": 2, "b": 1, "c": 2, "D": 3},
    )
    game.throw("walk", 4)
    takes_his_route(game)
    assert game.pieces("A") == 5


def test_he_turns_from_a_fight_to_rob_one_who_lies_wounded():
    game = scene("b . . . . . A . # C", pieces={"A": 2, "b": 3, "C": 3})
    assert stops(game, 1) == {"f1"}


def test_he_robs_a_wounded_swimmer_from_the_bank():
    game = scene(
        """
        . . . . A . . . .
         = =b = = = = = = =
        """,
        pieces={"A": 2, "b": 3},
    )
    assert stops(game, 2) == {"c1"}


def test_he_fetches_pieces_that_have_washed_up():
    game = scene("U . . . . A . . . . . . B", pieces={"A": 3, "B": 2}, washed_up={"a1": 3})
    assert stops(game, 2) == {"d1"}


def test_he_pushes_a_rival_where_the_current_will_take_him_to_sea():
    game = scene(
        """
        = = = = = = = = = = = = = = = = = = = = = =
         A b . . . . . . . . . . . . . . . . . . . .
        ~ ~ = = ~
        """
    )
    game.walk(1, to="b2")
    assert choices(game) == {"push 1 c3"}


# The hunt


def test_he_hunts_whoever_has_read_the_map():
    game = scene("C . . . A . . . . . . . . . . B", pieces={"B": 8}, knows="B")
    assert stops(game, 3) == {"h1"}


def test_he_leaves_one_who_has_lost_the_map_for_the_one_who_has_it():
    game = scene("C . . . A . . . . . . . . . . B", pieces={"B": 8}, knows="BC")
    game.shoot("C", "miss")
    assert stops(game, 3) == {"h1"}


def test_he_hunts_whoever_has_the_chest():
    assert stops(scene("U . . . . . . . . B$ . . . A . . . . C", boats=["a1"]), 2) == {"l1"}


def test_he_heads_off_a_runner_whom_he_cannot_catch_from_behind():
    game = scene(
        """
        B$ . . . . . . . . . . . . . . . . . . . . . . . .
         . # # # # # # # # # # # # # # # # # # # # # # # .
        . . . . . . . . . . . . . . . A . . . . . . . . . U
        """,
        boats=["z3"],
    )
    assert stops(game, 3) == {"s3"}


def test_he_goes_to_the_site_that_he_knows_and_digs():
    game = scene("X . A . X # B", pieces={"A": 8}, knows="A", site="e1")
    assert stops(game, 2) == {"e1"}
    assert choices(scene("AX . . # B", pieces={"A": 8}, knows="A")) == {"dig"}


@pytest.mark.parametrize("chest", ["loose", "spilled"])
def test_he_goes_for_a_chest_on_the_ground(chest):
    assert stops(scene("$ . A . . . . . . . B U", chest=chest, boats=["l1"]), 2) == {"a1"}


def test_he_digs_for_a_spilled_chest():
    assert choices(scene(". A$ . # B", chest="spilled")) == {"dig"}


def test_he_goes_to_the_bank_and_drags_for_a_sunk_chest():
    assert stops(scene("=$ . . A . . . . . . B U", boats=["l1"], raft="gone"), 2) == {"b1"}
    assert choices(scene("=$ A . # B")) == {"drag"}


# Crossings and water


def ravine(way_round):
    """A stands at a jump, with the site beyond it, and a path of that many rows down each side of the chasm."""
    rows = [". A : . X # B", *["# . : ."] * way_round, "# . . . . . ."]
    return scene("\n".join(rows), crossings=[f"jump b1 d1 g{way_round + 2}"], pieces={"A": 8}, knows="A")


def test_he_jumps_when_the_way_round_is_long():
    assert choices(ravine(way_round=8)) == {"jump d1"}


def test_he_walks_when_the_way_round_is_short():
    assert choices(ravine(way_round=1)) == {"walk"}


@pytest.mark.parametrize(("river_below", "call"), [(10, "jump k3"), (0, "walk")])
def test_he_takes_a_long_way_round_rather_than_jump_where_a_fall_would_drown_him(river_below, call):
    game = scene(
        f"""
        . . . . . . . . . . A {". " * river_below} # B
         . # # # # # # # # # = {"= " * river_below}
        . . . . . . . . . . . X {". " * river_below}
        """,
        crossings=["jump k1 k3 k2"],
        pieces={"A": 8},
        knows="A",
    )
    assert choices(game) == {call}


def test_he_goes_on_over_a_double_ford():
    assert choices(place(SAMPLE, {"A": "n11", "B": "b6"}, pieces={"A": 8}, knows="A", site="p8")) == {"wade p11"}
    assert choices(place(SAMPLE, {"A": "n11", "B": "b6"}, pieces={"A": 8}, knows="A", site="k12")) == {"wade l11"}


def test_he_swims_ashore_rather_than_drift_to_sea():
    game = scene(
        """
        . . . . X # B
         =A = = =
        """,
        pieces={"A": 8},
        knows="A",
    )
    assert choices(game) == {"ashore"}


def test_he_floats_on_when_the_bank_beside_him_leads_the_wrong_way():
    game = scene(
        """
        . . # . . X . . . . # B
         =A = = = = = = = = =
        """,
        pieces={"A": 8},
        knows="A",
    )
    assert choices(game) == {"float"}


# The mortar


def far_from_the_chase(tower):
    """A can never catch B, who has a good way to go to his boat."""
    return scene(f"{tower} {'. ' * 23} B$ {'. ' * 8} U", boats=["aj1"])


def test_he_makes_for_the_mortar_when_he_cannot_catch_the_chest():
    game = far_from_the_chase("M . A")
    game.shoot("B", "miss")
    assert stops(game, 2) == {"a1"}


def test_he_stays_at_the_mortar_until_he_can_fire_it():
    game = far_from_the_chase(". . AM")
    game.shoot("B", "miss")
    assert choices(game) == {"wait"}


def test_he_leaves_the_mortar_when_the_chest_is_within_reach():
    game = scene(". AM . . . B$ . . . . . . . . U", boats=["o1"])
    game.shoot("B", "miss")
    assert choices(game) == {"walk"}


@pytest.mark.parametrize(("between", "weapon"), [("#", "mortar"), (".", "shoot 1")])
def test_he_fires_the_mortar_unless_his_pistol_will_do_and_spare_the_boat(between, weapon):
    assert choices(scene(f"AM . {between} B$U", boats=["d1"], casting_off="B")) == {weapon}


# Boat or raft


@pytest.mark.parametrize(("river", "stop"), [(4, "l1"), (20, "h1")])
def test_he_takes_the_raft_if_its_voyage_is_short_and_else_the_boat(river, stop):
    game = scene(
        f"""
        U . . . . . . . . A$ . J # B
         # # # # # # # # # # = {"= " * river}
        """,
        boats=["a1"],
    )
    assert stops(game, 2) == {stop}


@pytest.mark.parametrize(("west", "east", "stop"), [("B", ".", "k1"), (".", "B", "g1")])
def test_he_runs_for_the_boat_that_nobody_guards(west, east, stop):
    game = scene(
        f"""
        U . . . . . . . A$ . . . . . . . U
         {west} # # # # # # # # # # # # # # {east}
        """,
        boats=["a1", "q1"],
    )
    assert stops(game, 2) == {stop}


def test_he_casts_off_even_under_a_pistol():
    game = scene(
        """
        . U . . B
         . A$ . # #
        . . . # #
        """,
        boats=["b1"],
        rules=Rules(hit_faces=5, lethal=True),
    )
    assert stops(game, 1) == {"b1"}


def test_he_waits_downstream_of_a_drifting_raft():
    game = scene(
        """
        . . . A . . . . . . . # B
         = R = = = = = = = = = = =
        """
    )
    assert stops(game, 2) == {"f1"}


def test_he_boards_a_drifting_raft():
    game = scene(
        """
        . . A . # B
         = R = = = =
        """
    )
    assert choices(game) == {"board"}


@pytest.mark.parametrize(("taken", "pick"), [("a1", "boat e3"), ("i3", "boat e1")])
def test_he_starts_from_a_boat_that_is_not_under_a_rivals_pistol(taken, pick):
    island = scene(
        """
        U : : : U : : : #
         # X X X X X X # A
        # : : : U : : : U
        """
    ).game.island
    game = Scene(Game(island, players=2))
    game.play("bury 1", f"boat {taken}")
    assert choices(game) == {pick}
