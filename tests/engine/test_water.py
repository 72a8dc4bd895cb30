"""F. In the water."""

from sjorovaron import Cause
from sjorovaron.engine.events import Climbed, Floated, ThrowLost, Walked, WentOut
from tests.scenes import scene


def test_f1_a_swimmer_follows_the_arrows_as_far_as_he_throws():
    game = scene("=A = = = =")
    assert Floated(0, "a1", ("b1", "c1", "d1"), to_sea=False) in game.throw("float", 3)
    assert game.at("A") == "d1"


def test_f1_he_floats_from_the_lake_down_into_the_current_that_it_joins():
    game = scene(
        """
        oA o ^ ^ ^
         = = = = =
        """,
        currents=["a2 b2 c2 d2 e2", "a1 b1 b2"],
    )
    assert Floated(0, "a1", ("b1", "b2", "c2", "d2"), to_sea=False) in game.throw("float", 4)


def test_f1_on_the_last_cell_he_is_still_in_the_game():
    game = scene("=A = = ~ B")
    game.throw("float", 2)
    assert game.at("A") == "c1"


def test_f1_past_the_last_cell_he_has_drifted_to_sea_and_is_out():
    game = scene("=A = = ~ B")
    events = game.throw("float", 3)
    assert events[2:4] == [Floated(0, "a1", ("b1", "c1"), to_sea=True), WentOut(0, "c1", "drifted")]
    assert (game.at("A"), game.pirate("A")["out"], game.to_act) == (None, True, "B")


def test_f1_nobody_floats_on_land():
    game = scene(". A =")
    assert game.refusal("float") == game.refusal("ashore") == game.refusal("climb a1") == Cause.NOT_IN_THE_WATER


def test_f2_any_number_of_swimmers_share_a_cell():
    game = scene("=A = =Bc =")
    game.throw("float", 2)
    assert game.at("A") == game.at("B") == game.at("c") == "c1"


def test_f3_a_swept_swimmer_must_float_once():
    game = scene(
        """
        .  . . .
         =A = = =
        """,
        swept="A",
    )
    assert game.legal == {"float"}
    assert game.refusal("ashore") == Cause.MUST_FLOAT
    game.throw("float", 1)
    assert game.legal == {"float", "ashore"}


def test_f4_next_to_a_bank_he_chooses_between_floating_and_going_ashore():
    game = scene("=A . . .")
    assert game.legal == {"float", "ashore"}
    assert game.refusal("walk") == Cause.IN_THE_WATER


def test_f4_going_ashore_is_a_walk_whose_first_step_is_onto_a_bank():
    game = scene("=A . . .")
    assert Walked(0, "a1", ("b1", "c1"), ashore=True) in game.walk(2, to="c1", call="ashore")


def test_f4_an_islet_is_no_bank():
    game = scene(". =A . .")
    assert game.legal == {"float", "ashore"}
    game.throw("ashore", 1)
    assert game.stops == {"c1"}
    assert game.refusal("go a1") == Cause.CANNOT_WALK_THERE


def test_f4_he_cannot_go_ashore_while_unwounded_pirates_hold_every_bank():
    assert scene(". C =A B .").legal == {"float"}
    assert scene(". c =A B .").legal == {"float", "ashore"}


def test_f4_if_the_throw_is_lost_he_stays_in_the_water():
    game = scene("=A . .")
    assert ThrowLost(0, pips=3) in game.throw("ashore", 3)
    assert game.at("A") == "a1"


def test_f5_with_only_islets_next_to_him_he_must_climb_onto_one():
    game = scene(". =A .")
    assert game.legal == {"climb a1", "climb c1"}
    assert game.refusal("float") == Cause.MUST_CLIMB
    assert Climbed(0, "b1", "c1") in game.play("climb c1")
    assert game.at("A") == "c1"


def test_f5_he_climbs_only_where_he_may_stop():
    game = scene("B =A c")
    assert game.legal == {"climb c1"}
    assert game.refusal("climb a1") == Cause.NO_ISLET_TO_CLIMB


def test_f5_a_swept_swimmer_is_carried_past_the_islet():
    assert scene("=A .", swept="A").legal == {"float"}


def test_f6_with_no_islet_to_stop_on_he_must_float():
    assert scene("B =A c", wounded={"c": 0}).legal == {"float"}


def test_f6_a_bank_that_is_held_does_not_send_him_onto_an_islet():
    assert scene(". =A B .").legal == {"float"}


def test_f6_with_no_land_next_to_him_he_must_float():
    assert scene("^ =A = .").legal == {"float"}
