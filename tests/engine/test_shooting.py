"""H. Shots and wounds."""

import re

import pytest

from sjorovaron import Cause, Rules
from sjorovaron.engine.events import Called, ChestDropped, Fired, GotUp, Pushed, SatOut, WentOut, Wounded
from tests.scenes import scene

LETHAL = Rules(lethal=True)


@pytest.mark.parametrize("target", ["B", "=B", "RB"])
def test_h1_a_pirate_may_shoot_an_unwounded_pirate_wherever_he_is(target):
    assert "shoot 1" in scene(f"A . = {target} =").legal


def test_h1_the_rider_of_the_raft_may_shoot():
    assert scene("= RA = . B").legal == {"sail", "shoot 1"}


def test_h1_the_wounded_neither_shoot_nor_are_shot():
    assert scene("a . B").refusal("shoot 1") == Cause.WOUNDED
    assert scene("A . b").refusal("shoot 1") == Cause.TARGET_IS_WOUNDED


@pytest.mark.parametrize("target", ["0", "1", "3", "-1"], ids=["himself", "out", "no seat", "negative"])
def test_h1_the_target_is_another_pirate_on_the_board(target):
    assert scene("A . C").refusal(f"shoot {target}") == Cause.NO_SUCH_TARGET


def test_h1_a_swimmer_may_not_shoot_until_he_has_come_ashore():
    game = scene("=A . . B")
    assert game.refusal("shoot 1") == Cause.SWIMMER_MAY_NOT_SHOOT
    game.walk(1, to="b1", call="ashore")
    assert "shoot 1" in game.legal


@pytest.mark.parametrize("direction", "123456")
def test_h2_a_shot_goes_in_any_of_the_six_directions(direction):
    star = """
        . 1 . 2 .
         . . . . .
        6 . A . 3
         . . . . .
        . 5 . 4 .
    """
    assert "shoot 1" in scene(re.sub(r"\d", ".", star.replace(direction, "B"))).legal


def test_h2_and_in_no_other():
    game = scene("""
        A . .
         . C .
        B . .
    """)
    assert game.refusal("shoot 1") == game.refusal("shoot 2") == Cause.NOT_IN_LINE


def test_h2_a_shot_carries_any_distance():
    assert "shoot 1" in scene("A " + ". " * 60 + "B").legal


@pytest.mark.parametrize("between", ["=", "o", "~", ":", "c", "=c", "M", "U", "R"])
def test_h2_it_passes_over_water_sea_chasms_things_and_the_wounded(between):
    assert "shoot 1" in scene(f"A {between} B", players=3).legal


@pytest.mark.parametrize("between", "#^")
def test_h2_jungle_and_rock_stop_it(between):
    assert scene(f"A . {between} B").refusal("shoot 1") == Cause.JUNGLE_OR_ROCK_IN_THE_LINE


@pytest.mark.parametrize("between", ["C", "=C", "RC"])
def test_h2_an_unwounded_pirate_between_them_stops_it(between):
    assert scene(f"A . {between} B").refusal("shoot 1") == Cause.PIRATE_IN_THE_LINE


def test_h2_only_cells_strictly_between_them_count():
    assert scene("AD . BC").legal == {"walk", "shoot 1", "shoot 2"}


@pytest.mark.parametrize(("rules", "faces"), [(Rules(), 2), (Rules(hit_faces=1), 1), (Rules(hit_faces=5), 5)])
def test_h3_two_faces_of_six_hit_unless_the_table_chooses_otherwise(rules, faces):
    game = scene("A . B", rules=rules)
    assert game.play("shoot 1") == [Called(0, "shoot", cell=None, target=1, needs=None)]
    odds = {str(action): odds for action, odds in game.game.chance_outcomes()}
    assert odds == {"hit": faces / 6, "miss": (6 - faces) / 6}
    assert game.refusal("die 6") == Cause.NO_SUCH_OUTCOME


@pytest.mark.parametrize("faces", [0, 6, 2.0, True, "2"])
def test_h3_from_one_to_five_faces_may_hit(faces):
    with pytest.raises(ValueError, match="from 1 to 5"):
        Rules(hit_faces=faces)


def test_h3_a_miss_does_no_harm():
    game = scene("A . B")
    assert game.shoot("B", "miss")[1:] == [Fired(0, "pistol", 1, "a1", "c1", hit=False)]
    assert game.wounded("B") is None


def test_h4_a_pirate_who_is_hit_has_three_turns_to_sit_out():
    game = scene("A . B")
    assert game.shoot("B")[1:] == [Fired(0, "pistol", 1, "a1", "c1", hit=True), Wounded(1, "c1", turns=3)]
    assert game.wounded("B") == 3


@pytest.mark.parametrize("turns", [1, 2])
def test_h4_a_table_may_choose_fewer(turns):
    game = scene("A . B", rules=Rules(wound_turns=turns))
    assert Wounded(1, "c1", turns) in game.shoot("B")
    for _ in range(turns):
        game.pass_turn()
        assert game.legal == {"rest"}
        game.play("rest")
    assert game.pass_turn()[-1] == GotUp(1, "c1")


@pytest.mark.parametrize("turns", [0, 4, True, "1"])
def test_h4_but_only_one_to_three(turns):
    with pytest.raises(ValueError, match="wound_turns must be a whole number from 1 to 3"):
        Rules(wound_turns=turns)


def test_h4_on_land_he_must_rest_in_each():
    game = scene("a . # B .")
    for turns_left in (2, 1, 0):
        assert game.legal == {"rest"}
        assert game.refusal("walk") == Cause.WOUNDED
        assert SatOut(0, turns_left) in game.play("rest")
        assert game.wounded("a") == turns_left
        game.pass_turn()


def test_h4_in_the_water_he_must_float_and_the_count_drops_when_that_is_done():
    game = scene(". . =a = =")
    assert game.legal == {"float"}
    game.play("float")
    assert game.wounded("a") == 3
    game.play("die 1")
    assert game.wounded("a") == 2


def test_h4_the_unwounded_do_not_rest():
    assert scene("A .").refusal("rest") == Cause.NOT_WOUNDED


def test_h5_at_zero_he_still_lies_until_his_next_turn_starts():
    game = scene("a . . B .", wounded={"a": 1})
    game.play("rest")
    assert game.refusal("shoot 0") == Cause.TARGET_IS_WOUNDED
    assert game.pass_turn()[-1] == GotUp(0, "a1")
    assert game.legal == {"walk", "shoot 1"}


def test_h5_he_gets_up_before_he_throws_for_the_raft():
    game = scene("=b R = # A .", wounded={"b": 0}, keeper="B")
    game.pass_turn()
    assert (game.wounded("B"), game.legal) == (None, {"drift"})


def test_h5_while_he_lies_he_keeps_what_he_carries():
    with_pieces, with_chest = scene("A . B", pieces={"B": 4}), scene("A . B$")
    with_pieces.shoot("B")
    with_chest.shoot("B")
    assert (with_pieces.pieces("b"), with_chest.chest) == (4, "B")


def test_h6_he_who_arrives_on_a_wounded_pirate_may_push_him_into_the_water_that_he_chooses():
    game = scene(
        """
        A b ~
         = = =
        """,
        wounded={"b": 2},
    )
    game.walk(1, to="b1")
    assert game.legal == {"push 1 a2", "push 1 b2", "end"}
    assert game.refusal("push 1 c1") == game.refusal("push 1 c2") == Cause.NO_WATER_TO_PUSH_INTO
    assert Pushed(0, target=1, start="b1", cell="b2") in game.play("push 1 b2")
    assert (game.at("b"), game.wounded("b"), game.pirate("b")["swept"]) == ("b2", 2, True)


def test_h6_the_lake_will_do_too():
    game = scene("A b o")
    game.walk(1, to="b1")
    assert "push 1 c1" in game.legal


def test_h6_any_main_action_that_brings_him_there_will_do():
    jumper, climber = scene(". A = b .", crossings=["jump b1 d1 c1"]), scene("=A b")
    jumper.throw("jump d1", 3)
    climber.play("climb b1")
    assert (jumper.legal, climber.legal) == ({"push 1 c1", "end"}, {"push 1 a1", "end"})


def test_h6_he_who_was_there_already_may_not_push():
    game = scene("= Ab . C")
    assert game.refusal("push 1 a1") == Cause.NOBODY_TO_PUSH
    game.throw("walk", 6)
    assert game.refusal("push 1 a1") == Cause.NOBODY_TO_PUSH


def test_h6_nor_may_he_who_only_passes():
    game = scene("""
        A b . C
         = = = =
    """)
    game.walk(2, to="c1")
    assert game.refusal("push 1 b2") == Cause.NOBODY_TO_PUSH


def test_h6_he_may_push_each_wounded_pirate_there_before_or_after_a_shot():
    game = scene("D . A bc =")
    game.walk(1, to="d1")
    game.play("push 1 e1")
    game.shoot("D", "miss")
    assert game.legal == {"push 2 e1", "end"}
    game.play("push 2 e1")
    assert game.at("b") == game.at("c") == "e1"


def test_h6_a_pirate_pushed_in_at_zero_gets_up_but_is_still_swept():
    game = scene(". A : . # b = =", crossings=["jump b1 d1 f1"], wounded={"b": 0})
    game.throw("jump d1", 1)
    game.play("push 1 g1")
    assert (game.wounded("B"), game.pirate("B")["swept"], game.legal) == (None, True, {"float"})


@pytest.mark.parametrize(
    ("players", "lethal", "out"),
    [(4, None, False), (5, None, True), (6, None, True), (2, True, True), (6, False, False)],
)
def test_h7_with_five_or_six_players_a_hit_puts_its_target_out_once_the_chest_is_dug_up(players, lethal, out):
    game = scene("A$ . B", players=players, rules=Rules(lethal=lethal))
    assert (WentOut(1, "c1", "shot") in game.shoot("B")) == out
    assert (game.at("B"), game.wounded("B")) == ((None, None) if out else ("c1", 3))


def test_h7_not_while_the_chest_is_buried():
    game = scene("A . B", rules=LETHAL, knows="B")
    game.shoot("B")
    assert game.wounded("B") == 3


def test_h7_the_chest_that_he_carried_is_left_loose_on_his_cell():
    game = scene("A . B$", rules=LETHAL)
    assert ChestDropped(1, "loose", "c1") in game.shoot("B")
    assert game.chest == "loose on c1"


@pytest.mark.parametrize("lethal", [1, "yes"])
def test_h7_the_option_is_true_false_or_left_out(lethal):
    with pytest.raises(ValueError, match="lethal must be"):
        Rules(lethal=lethal)
