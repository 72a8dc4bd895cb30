"""C. Jumps and fords."""

import pytest

from sjorovaron import Cause
from sjorovaron.engine.events import Called, ChestDropped, Crossed, Fell
from tests.scenes import scene

JUMP = ["jump b1 d1 c1"]
FORD = ["ford b1 d1 c1"]
RAVINE = ["jump b1 d1 g1"]


@pytest.mark.parametrize(("pips", "cell"), [(1, "c1"), (2, "c1"), (3, "d1"), (4, "d1"), (5, "d1"), (6, "d1")])
def test_c1_a_jump_takes_three_or_more(pips, cell):
    game = scene(". A = . .", crossings=JUMP)
    assert Called(0, "jump", "d1", target=None, needs=3) in game.throw("jump d1", pips)
    assert game.at("A") == cell


@pytest.mark.parametrize(("pips", "cell"), [(1, "c1"), (2, "d1"), (3, "d1"), (6, "d1")])
def test_c1_a_ford_takes_two_or_more(pips, cell):
    game = scene(". A = . .", crossings=FORD)
    assert Called(0, "wade", "d1", target=None, needs=2) in game.throw("wade d1", pips)
    assert game.at("A") == cell


def test_c1_a_crossing_is_one_or_the_other_and_goes_both_ways():
    game = scene(". . = A .", crossings=JUMP)
    assert game.legal == {"walk", "jump b1"}
    assert game.refusal("wade b1") == game.refusal("jump a1") == Cause.NO_SUCH_CROSSING


def test_c1_he_must_start_his_main_action_on_the_end():
    game = scene("A . = . .", crossings=JUMP)
    assert game.refusal("jump d1") == Cause.NO_SUCH_CROSSING


def test_c1_a_double_ford_takes_two_turns():
    game = scene(". A = . = . . # B .", crossings=[*FORD, "ford d1 f1 e1"])
    game.throw("wade d1", 6)
    assert (game.at("A"), game.to_act) == ("d1", "B")
    game.pass_turn()
    assert game.legal == {"wade b1", "wade f1"}


def test_c2_it_does_not_matter_how_he_came_there():
    game = scene(". a = . .", crossings=JUMP, wounded={"a": 0})
    assert "jump d1" in game.legal


def test_c2_he_may_not_try_while_an_unwounded_pirate_is_on_the_far_end():
    game = scene(". A = B .", crossings=JUMP)
    assert game.refusal("jump d1") == Cause.PIRATE_IN_THE_WAY


def test_c2_nor_while_one_there_is_about_to_get_up():
    game = scene(". A = b .", crossings=JUMP, wounded={"b": 0})
    assert game.refusal("jump d1") == Cause.PIRATE_ABOUT_TO_GET_UP


def test_c2_any_other_wounded_pirate_is_no_hindrance():
    game = scene(". A = b .", crossings=JUMP, wounded={"b": 1})
    assert "jump d1" in game.legal


def test_c3_on_success_he_enters_the_far_end_with_all_that_he_carries():
    game = scene(". A$ = . .", crossings=JUMP)
    assert Crossed(0, "jump", "b1", "d1") in game.throw("jump d1", 3)
    assert (game.at("A"), game.chest) == ("d1", "A")


def test_c4_he_who_falls_into_a_ravine_plays_his_next_turn_as_usual():
    game = scene(". A : . . # . .", crossings=RAVINE)
    assert Fell(0, "jump", "b1", toward="d1", cell="g1", into="ravine") in game.throw("jump d1", 2)
    assert (game.at("A"), game.wounded("A"), game.legal) == ("g1", None, {"walk"})


def test_c4_he_lands_on_its_floor_whoever_is_there():
    game = scene(". A : . . # B .", crossings=RAVINE)
    game.throw("jump d1", 2)
    assert game.at("A") == game.at("B") == "g1"


@pytest.mark.parametrize("water", "=o")
def test_c4_he_who_falls_into_water_is_swept(water):
    game = scene(f". A {water} . .", crossings=FORD)
    assert Fell(0, "wade", "b1", toward="d1", cell="c1", into="water") in game.throw("wade d1", 1)
    assert game.pirate("A")["swept"]


def test_c5_a_chest_dropped_in_water_is_sunk():
    game = scene(". A$ = . .", crossings=FORD)
    assert ChestDropped(0, "sunk", "c1") in game.throw("wade d1", 1)
    assert game.chest == "sunk on c1"


def test_c5_a_chest_dropped_in_a_ravine_is_spilled():
    game = scene(". A$ : . . # . .", crossings=RAVINE)
    assert ChestDropped(0, "spilled", "g1") in game.throw("jump d1", 1)
    assert game.chest == "spilled on g1"


def test_c5_map_pieces_are_not_dropped():
    game = scene(". A = . .", crossings=FORD, pieces={"A": 3})
    game.throw("wade d1", 1)
    assert game.pieces("A") == 3
