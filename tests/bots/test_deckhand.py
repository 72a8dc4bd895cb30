"""The deckhand goes for the goal, and overlooks what a child would."""

from functools import partial

import pytest

from tests.bots import asking
from tests.scenes import scene

choices, stops = partial(asking.choices, "deckhand"), partial(asking.stops, "deckhand")


def how_often(game, wanted):
    answers = asking.answers("deckhand", game, range(200))
    return sum(answer.endswith(wanted) for answer in answers) / len(answers)


def test_he_heads_for_whoever_holds_pieces():
    assert stops(scene("C . . . . A . . . . . . . . B", pieces={"A": 4, "B": 4}), 3) == {"i1"}


def test_he_heads_for_the_chest():
    assert stops(scene("C . . . . A . . . . . . . . B$"), 3) == {"i1"}


def test_he_stops_on_the_site_and_digs():
    assert stops(scene(". A X # B", pieces={"A": 8}, knows="A"), 1) == {"c1"}
    assert choices(scene(". AX # B", pieces={"A": 8}, knows="A")) == {"dig"}


def test_he_robs_whoever_he_can():
    assert stops(scene(". b . A . . . C", pieces={"b": 1, "C": 7}), 3) == {"a1"}


def test_he_takes_a_crossing_that_is_the_only_way():
    game = scene(". A : . X . . # B", crossings=["jump b1 d1 g1"], pieces={"A": 8}, knows="A")
    assert choices(game) == {"jump d1"}


def test_he_swims_ashore():
    assert choices(scene("=A . . # B", pieces={"B": 8})) == {"ashore"}


@pytest.mark.parametrize(("steps_to_the_other", "stop"), [(5, "x1"), (12, "r1")])
def test_he_runs_for_his_own_boat_unless_another_is_in_plain_sight(steps_to_the_other, stop):
    assert stops(scene(f"U {'. ' * 19} A$ {'. ' * (steps_to_the_other - 1)} U # B"), 3) == {stop}


def test_he_overlooks_a_long_shot_more_often_than_a_short_one():
    near = how_often(scene(". A B", pieces={"B": 8}), "shoot 1")
    far = how_often(scene(". A . . . B", pieces={"B": 8}), "shoot 1")
    assert 0 < far < 0.5 < near < 1


def test_he_sometimes_overlooks_a_winding_route_to_his_goal():
    game = scene(
        """
        . . . . . . # B
         . A X . . . #
        . . . . . . #
        """,
        pieces={"A": 8},
        knows="A",
    )
    game.throw("walk", 4)
    assert 0.1 < how_often(game, " c2") < 0.9


def test_he_may_overlook_the_rafts_rider():
    game = scene(
        """
        . J . . . . . . . .
         = RB = = = = = A . .
        """
    )
    assert 0 < how_often(game, "shoot 1") < 1


def test_he_never_overlooks_one_who_is_casting_off():
    assert choices(scene("A . . . . . B$U", casting_off="B")) == {"shoot 1"}
    assert choices(scene("AM . # B$U", casting_off="B")) == {"mortar"}
