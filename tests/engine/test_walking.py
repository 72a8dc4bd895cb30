"""W. Walking."""

import pytest

from sjorovaron import Cause
from sjorovaron.engine.events import ThrowLost, Walked
from tests.scenes import scene

MEADOW = """
    . . .
     . A .
    . . .
"""


def test_w1_a_pirate_takes_exactly_as_many_steps_as_he_throws():
    game = scene(". . . A . . . .")
    assert game.refusal("go e1") == Cause.NO_THROW_TO_WALK
    game.throw("walk", 2)
    assert game.stops == {"b1", "f1"}
    assert game.refusal("go e1") == game.refusal("go e1 f1 g1") == Cause.WRONG_NUMBER_OF_STEPS
    assert Walked(0, "d1", ("e1", "f1"), ashore=False) in game.play("go e1 f1")
    assert game.at("A") == "f1"


def test_w1_each_step_is_to_one_of_six_neighbours():
    game = scene(MEADOW)
    game.throw("walk", 1)
    assert game.stops == {"b1", "c1", "a2", "c2", "b3", "c3"}
    assert game.refusal("go a1") == game.refusal("go zz9") == Cause.STEP_IS_NOT_TO_A_NEIGHBOUR


@pytest.mark.parametrize("sign", "=o~:#^")
def test_w1_he_walks_only_on_land(sign):
    game = scene(f". . A {sign} .")
    game.throw("walk", 2)
    assert game.stops == {"a1"}
    assert game.refusal("go d1 e1") == Cause.CANNOT_WALK_THERE


def test_w1_nobody_walks_from_an_islet():
    game = scene("A = . .", crossings=["ford a1 c1 b1"])
    assert game.legal == {"wade c1"}
    assert game.refusal("walk") == Cause.ON_AN_ISLET


def test_w1_one_route_is_listed_for_each_stop_but_any_may_be_taken():
    for route in ("c1 c2", "c3 c2"):
        game = scene(MEADOW)
        game.throw("walk", 2)
        assert len(game.routes) == len(game.stops)
        assert Walked(0, "b2", tuple(route.split()), ashore=False) in game.play(f"go {route}")


def test_w2_he_enters_no_cell_twice():
    game = scene("A . . .")
    game.throw("walk", 3)
    assert game.stops == {"d1"}
    assert game.refusal("go b1 c1 b1") == Cause.CELL_ENTERED_TWICE


def test_w2_nor_does_he_return_to_where_he_started():
    game = scene(MEADOW)
    game.throw("walk", 3)
    assert "b2" not in game.stops
    assert game.refusal("go b1 c1 b2") == game.refusal("go b1 b2 c2") == Cause.CELL_ENTERED_TWICE


def test_w3_he_may_not_pass_an_unwounded_pirate():
    game = scene(". . A B .")
    game.throw("walk", 2)
    assert game.stops == {"a1"}
    assert game.refusal("go d1 e1") == Cause.PIRATE_IN_THE_WAY


def test_w3_he_may_not_stop_on_an_unwounded_pirate():
    game = scene(". . A . B")
    game.throw("walk", 2)
    assert game.stops == {"a1"}
    assert game.refusal("go d1 e1") == Cause.PIRATE_IN_THE_WAY


@pytest.mark.parametrize("turns_left", [0, 1, 2, 3])
def test_w4_he_may_pass_a_wounded_pirate(turns_left):
    game = scene("A b .", wounded={"b": turns_left})
    game.walk(2, to="c1")
    assert game.at("A") == "c1"


@pytest.mark.parametrize("turns_left", [1, 2, 3])
def test_w4_he_may_stop_on_a_wounded_pirate(turns_left):
    game = scene("A b .", wounded={"b": turns_left})
    game.walk(1, to="b1")
    assert game.at("A") == game.at("b")


def test_w4_but_not_where_one_has_no_turns_left_to_sit_out():
    game = scene(". A bc", wounded={"b": 2, "c": 0})
    game.throw("walk", 1)
    assert game.stops == {"a1"}
    assert game.refusal("go c1") == Cause.PIRATE_ABOUT_TO_GET_UP


def test_w5_if_a_route_uses_the_whole_throw_he_must_take_it():
    game = scene(". A . . .")
    game.throw("walk", 3)
    assert game.legal == {"go c1 d1 e1"}
    assert game.refusal("end") == Cause.MUST_FOLLOW_THE_THROW


def test_w5_if_none_does_the_throw_is_lost_and_he_stays():
    game = scene("A . . # B")
    assert ThrowLost(0, pips=3) in game.throw("walk", 3)
    assert (game.at("A"), game.to_act) == ("a1", "B")


def test_w5_he_may_still_shoot_after_a_lost_throw():
    game = scene("A . B")
    game.throw("walk", 2)
    assert game.legal == {"shoot 1", "end"}


def test_w6_two_unwounded_pirates_on_one_cell_cannot_shoot_each_other():
    game = scene("Ab .", wounded={"b": 0}, turn="B")
    assert game.wounded("B") is None
    assert game.legal == {"walk"}
    assert game.refusal("shoot 0") == Cause.TARGET_ON_THE_SAME_CELL


def test_w6_neither_has_to_leave():
    game = scene("ABM .")
    game.play("wait", "wait")
    assert game.at("A") == game.at("B") == "a1"
