"""T. A turn."""

from sjorovaron import CHANCE, Cause
from sjorovaron.engine.events import Called, DieThrown, TurnBegan, Waited
from tests.scenes import scene


def test_t1_a_shot_may_come_before_the_main_action():
    game = scene("A . . B")
    game.shoot("B", "miss")
    assert game.legal == {"walk"}
    assert game.refusal("shoot 1") == Cause.SHOT_IS_SPENT


def test_t1_a_shot_may_come_after_the_main_action():
    game = scene("A . . B")
    game.walk(1, to="b1")
    game.shoot("B")
    assert game.wounded("B") == 3


def test_t1_there_is_no_second_shot_after_the_main_action():
    game = scene("A . . B")
    game.shoot("B", "miss")
    game.walk(1, to="b1")
    assert game.to_act == "B"


def test_t1_there_is_no_second_main_action():
    game = scene("A . . B")
    game.walk(1, to="b1")
    assert game.refusal("walk") == Cause.MAIN_ACTION_IS_DONE


def test_t2_the_main_action_is_compulsory():
    game = scene("A . . B")
    assert game.refusal("end") == Cause.MAIN_ACTION_IS_DUE
    game.shoot("B")
    assert game.refusal("end") == Cause.MAIN_ACTION_IS_DUE


def test_t3_the_action_is_called_before_the_die_is_thrown():
    game = scene("A . . B")
    assert game.refusal("die 2") == Cause.NO_THROW_IS_DUE
    assert game.play("walk") == [Called(0, "walk", cell=None, target=None, needs=None)]
    assert game.to_act == CHANCE
    assert game.play("die 2") == [DieThrown(0, "walk", 2)]


def test_t3_the_die_has_six_even_faces():
    game = scene("A . . B")
    game.play("walk")
    assert [(str(action), odds) for action, odds in game.game.chance_outcomes()] == [
        (f"die {pips}", 1 / 6) for pips in range(1, 7)
    ]
    assert game.refusal("die 0") == game.refusal("die 7") == game.refusal("hit") == Cause.NO_SUCH_OUTCOME


def test_t3_a_thrown_die_is_followed_before_any_shot():
    game = scene("A . . B")
    game.play("walk")
    assert game.refusal("shoot 1") == Cause.THROW_IS_DUE
    game.play("die 2")
    assert game.refusal("shoot 1") == Cause.MUST_FOLLOW_THE_THROW


def test_t4_a_pirate_may_wait_at_the_mortar():
    game = scene("AM . # B")
    assert game.legal == {"walk", "wait"}
    assert Waited(0, at_mortar=True) in game.play("wait")
    assert (game.at("A"), game.to_act) == ("a1", "B")


def test_t4_he_may_not_wait_elsewhere_even_if_every_throw_would_be_lost():
    game = scene("A B M")
    assert game.legal == {"walk", "shoot 1"}
    assert game.refusal("wait") == Cause.MAY_NOT_WAIT


def test_t4_he_waits_when_he_has_no_other_main_action():
    game = scene("A = B .", crossings=["ford a1 c1 b1"])
    assert game.legal == {"wait", "shoot 1"}
    assert Waited(0, at_mortar=False) in game.play("wait")


def test_t5_the_turn_lasts_while_a_shot_is_open_and_he_may_end_it():
    game = scene("A . . B")
    game.walk(1, to="b1")
    assert game.legal == {"shoot 1", "end"}
    assert game.play("end") == [TurnBegan(1, round=1, extra=0)]


def test_t5_the_turn_lasts_while_a_push_is_open():
    game = scene("A b =")
    game.walk(1, to="b1")
    assert game.legal == {"push 1 c1", "end"}


def test_t5_with_neither_open_the_turn_ends_by_itself():
    game = scene("A . # B")
    game.walk(1, to="b1")
    assert game.to_act == "B"


def test_t6_the_next_seat_plays_and_after_the_last_comes_a_new_round():
    game = scene("A . # B . # C .")
    assert [game.pass_turn()[-1] for _ in range(3)] == [TurnBegan(1, 1, 0), TurnBegan(2, 1, 0), TurnBegan(0, 2, 0)]


def test_t6_pirates_who_are_out_are_passed_over():
    game = scene("B . # D .", turn="B")
    assert [game.pass_turn()[-1] for _ in range(2)] == [TurnBegan(3, 1, 0), TurnBegan(1, 2, 0)]
