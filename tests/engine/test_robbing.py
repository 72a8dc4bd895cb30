"""L. Robbing."""

import pytest

from sjorovaron.engine.events import PiecesWashedUp, TookChest, TookPieces
from tests.scenes import scene


def test_l1_a_wounded_pirate_is_robbed_in_passing():
    game = scene("A . b . .", pieces={"b": 3})
    assert TookPieces(0, victim=1, cell="c1", count=3) in game.walk(3, to="d1")
    assert (game.pieces("A"), game.pieces("b")) == (3, 0)


def test_l1_every_wounded_pirate_on_the_cell_is_robbed():
    game = scene("A . bc", pieces={"A": 1, "b": 3, "c": 2})
    game.walk(2, to="c1")
    assert game.pieces("A") == 6


def test_l1_the_chest_is_taken_from_a_wounded_pirate():
    game = scene("A b$ .")
    assert TookChest(0, victim=1, cell="b1") in game.walk(2, to="c1")
    assert game.chest == "A"


def test_l1_a_loose_chest_is_picked_up():
    game = scene("A $ .")
    assert TookChest(0, victim=None, cell="b1") in game.walk(2, to="c1")
    assert game.chest == "A"


def test_l1_but_only_on_its_own_cell():
    game = scene("A . $")
    game.walk(1, to="b1")
    assert game.chest == "loose on c1"


def test_l1_washed_up_pieces_are_picked_up():
    game = scene("A U .", washed_up={"b1": 2})
    assert TookPieces(0, victim=None, cell="b1", count=2) in game.walk(2, to="c1")
    assert (game.pieces("A"), game["washed_up"]) == (2, {})


@pytest.mark.parametrize(
    ("drawing", "crossings", "actions"),
    [
        ("A = b", ["jump a1 c1 b1"], ["jump c1", "die 3"]),
        ("A = b", ["ford a1 c1 b1"], ["wade c1", "die 2"]),
        ("A : . # b", ["jump a1 c1 e1"], ["jump c1", "die 1"]),
        ("=A b", [], ["climb b1"]),
        ("=A b .", [], ["ashore", "die 2", "go b1 c1"]),
    ],
    ids=["jumping", "wading", "falling", "climbing", "going ashore"],
)
def test_l1_a_cell_is_entered_by_any_action(drawing, crossings, actions):
    game = scene(drawing, crossings=crossings, pieces={"b": 3})
    game.play(*actions)
    assert game.pieces("A") == 3


def test_l1_the_cell_he_starts_from_is_not_entered():
    game = scene("Ab .", pieces={"b": 3})
    game.walk(1, to="b1")
    assert game.pieces("A") == 0


def test_l1_an_unwounded_pirate_is_not_robbed():
    game = scene("A : . # B", crossings=["jump a1 c1 e1"], pieces={"B": 3})
    game.throw("jump c1", 1)
    assert (game.at("A"), game.pieces("A")) == ("e1", 0)


@pytest.mark.parametrize(("word", "pieces", "routes"), [("b", 3, 2), ("b$", 0, 2), ("b", 0, 1)])
def test_l1_two_routes_to_one_cell_are_both_listed_only_if_they_take_different_things(word, pieces, routes):
    game = scene(
        f"""
        A {word}
         . .
        """,
        pieces={"b": pieces},
    )
    game.throw("walk", 2)
    assert sum(route.endswith("b2") for route in game.routes) == routes


def test_l2_a_wounded_swimmer_is_robbed_from_any_cell_next_to_him():
    game = scene(
        """
        A . .  . .
         = =b = = =
        """,
        pieces={"b": 2},
    )
    assert TookPieces(0, victim=1, cell="b2", count=2) in game.walk(4, to="e1")


@pytest.mark.parametrize("drawing", ["A . =B", "A . b", "A . = =b", ". A =b"])
def test_l2_but_nobody_else_is_robbed_at_a_distance_and_only_from_a_cell_entered(drawing):
    game = scene(drawing, pieces={"B": 2})
    game.pass_turn()
    assert game.pieces("B") == 2


def test_l2_a_swimmer_robs_nobody():
    game = scene("=A =b =", pieces={"b": 2})
    game.throw("float", 1)
    assert game.pieces("b") == 2


def test_l3_the_pieces_of_a_pirate_who_drifts_to_sea_wash_up_at_his_boat():
    game = scene("U . U A # =B", pieces={"B": 3}, turn="B")
    assert PiecesWashedUp(1, "c1", count=3) in game.throw("float", 1)
    assert (game.pieces("B"), game["washed_up"]) == (0, {"c1": 3})


def test_l3_he_who_stands_there_must_enter_the_cell_anew_to_take_them():
    game = scene("U . AU # =B", pieces={"B": 3}, turn="B")
    game.throw("float", 1)
    game.walk(1, to="b1")
    assert game.pieces("A") == 0
    game.walk(1, to="c1")
    assert game.pieces("A") == 3


def test_l4_once_the_chest_is_dug_up_all_pieces_leave_the_game():
    game = scene("AX . B U", knows="A", pieces={"A": 1, "B": 4}, washed_up={"d1": 3})
    game.throw("dig", 4)
    assert (game.pieces("A"), game.pieces("B"), game["washed_up"]) == (0, 0, {})
