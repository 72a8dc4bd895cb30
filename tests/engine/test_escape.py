"""E. Boats and the mortar."""

import pytest

from sjorovaron import Cause, Rules
from sjorovaron.engine.events import Called, CastingOff, ChestDropped, Destroyed, Fired, GameEnded, TurnBegan, WentOut
from tests.scenes import scene


@pytest.mark.parametrize("boat", ["b1", "d1"], ids=["his own", "another's"])
def test_e1_he_who_ends_a_main_action_on_anybodys_boat_with_the_chest_is_casting_off(boat):
    game = scene(". U A$ U # B")
    assert CastingOff(0, boat) in game.walk(1, to=boat)
    assert game["casting_off"] == 0


def test_e1_a_boat_is_reached_by_an_exact_throw():
    game = scene("A$ U . # B")
    game.walk(2, to="c1")
    assert game["casting_off"] is None


def test_e1_he_needs_the_chest():
    game = scene("A U # B$")
    game.walk(1, to="b1")
    assert game["casting_off"] is None


def test_e1_a_boat_that_is_not_in_the_game_is_no_use():
    game = scene("A$ U # B U", boats=["e1"])
    game.walk(1, to="b1")
    assert game["casting_off"] is None


def test_e1_a_lost_throw_on_the_boat_will_do():
    assert CastingOff(0, "a1") in scene("A$U . # B").throw("walk", 6)


def test_e1_and_so_will_dragging_up_the_chest_from_it():
    assert CastingOff(0, "b1") in scene(". AU =$ # B").throw("drag", 4)


def test_e2_if_he_has_not_been_hit_when_his_next_turn_starts_he_wins():
    game = scene("A$ U . . B")
    game.walk(1, to="b1")
    game.shoot("B", "miss")
    game.shoot("A", "miss")
    assert game.winner is None
    assert game.walk(1, to="d1")[-1] == GameEnded("boat", winner=0)
    assert game.winner == "A"


def test_e3_a_hit_ends_his_casting_off_and_lying_on_the_boat_does_not_renew_it():
    game = scene("A . . B$U", casting_off="B")
    game.shoot("B")
    game.pass_turn()
    game.play("rest")
    assert (game["casting_off"], game.to_act) == (None, "A")


def test_e3_if_he_gets_up_with_the_chest_he_must_take_a_main_action_and_cast_off_afresh():
    game = scene("a$U . # B", wounded={"a": 0})
    assert (game["casting_off"], game.legal) == (None, {"walk"})
    assert CastingOff(0, "a1") in game.throw("walk", 2)


def gunner_and_boat(**position):
    return scene("AM . # B$U . # C . U", casting_off="B", **position)


def test_e4_the_mortar_is_fired_at_a_pirate_who_is_casting_off_and_needs_no_line():
    game = gunner_and_boat()
    assert game.legal == {"walk", "wait", "mortar"}
    assert game.play("mortar") == [Called(0, "mortar", cell=None, target=1, needs=None)]
    assert {str(action): odds for action, odds in game.game.chance_outcomes()} == {"hit": 2 / 6, "miss": 4 / 6}


def test_e4_it_is_his_one_shot():
    game = scene("AM . B$U", casting_off="B")
    assert game.play("mortar", "miss")[1:] == [Fired(0, "mortar", 1, "a1", "c1", hit=False)]
    assert game.refusal("mortar") == game.refusal("shoot 1") == Cause.SHOT_IS_SPENT


@pytest.mark.parametrize("main_action", [["wait"], ["walk", "die 6"]], ids=["waiting", "a lost throw"])
def test_e4_he_may_fire_after_his_main_action_if_he_is_still_there(main_action):
    game = gunner_and_boat()
    game.play(*main_action)
    assert game.legal == {"mortar", "end"}


@pytest.mark.parametrize(("drawing", "to"), [("A M . B$U", "b1"), ("AM . . B$U", "b1")], ids=["arrived", "left"])
def test_e4_not_if_he_has_just_arrived_or_has_left(drawing, to):
    game = scene(drawing, casting_off="B")
    game.walk(1, to=to)
    assert game.refusal("mortar") == Cause.NOT_AT_THE_MORTAR


def test_e4_a_gunner_must_be_unwounded_but_may_just_have_got_up():
    assert scene("aM . # B$U", casting_off="B").refusal("mortar") == Cause.WOUNDED
    assert "mortar" in scene("aM . # B$U", casting_off="B", wounded={"a": 0}).legal


@pytest.mark.parametrize("river", ["= RB = =", "= = RB =", "= = = RB"])
def test_e4_it_is_fired_at_the_rider_while_the_raft_is_on_a_sea_mark(river):
    assert "mortar" in scene(f"AM . # {river}").legal


@pytest.mark.parametrize(
    "rest", ["= RB = = =", "=b R = =", "B$ U"], ids=["before the marks", "an empty raft", "not casting off"]
)
def test_e4_and_at_nobody_else(rest):
    assert scene(f"AM . # {rest}").refusal("mortar") == Cause.NO_MORTAR_TARGET


def test_e5_a_hit_destroys_the_boat_and_wounds_its_target():
    game = gunner_and_boat(boats=["d1", "i1"])
    assert Destroyed("boat", "d1") in game.play("mortar", "hit")
    assert (game["boats"], game.wounded("b"), game["casting_off"], game.chest) == (["i1"], 3, None, "B")


def test_e5_under_the_extra_rule_he_is_out_and_the_chest_needs_no_digging():
    game = scene("AM . B$U", casting_off="B", rules=Rules(lethal=True))
    game.play("mortar", "hit")
    assert (game.pirate("B")["out"], game.chest) == (True, "loose on c1")
    game.walk(2, to="c1")
    assert (game.chest, game["casting_off"]) == ("A", None)


def test_e6_a_hit_destroys_the_raft_puts_the_rider_out_and_sinks_the_chest():
    game = scene("AM . # = = RB =")
    assert game.play("mortar", "hit")[2:5] == [
        Destroyed("raft", "f1"),
        ChestDropped(1, "sunk", "f1"),
        WentOut(1, "f1", "raft_sunk"),
    ]
    assert (game["raft"], game.chest, game.at("B")) == ("gone", "sunk on f1", None)


def test_e6_nobody_throws_for_a_destroyed_raft():
    game = scene("AM . # = = RB =")
    game.play("mortar", "hit", "wait")
    assert game.to_act == "A"


@pytest.mark.parametrize("before", [[], ["wait"]], ids=["before his main action", "after it"])
def test_e6_on_the_last_sea_mark_the_game_ends_and_nobody_wins(before):
    game = scene("AM . # = = = RB")
    assert game.play(*before, "mortar", "hit")[-1] == GameEnded("raft_sunk", winner=None)


@pytest.mark.parametrize("before", [[], ["wait"]], ids=["before his main action", "after it"])
def test_e7_after_a_hit_the_gunner_has_a_new_whole_turn(before):
    game = scene("AM . C # B$U", casting_off="B")
    assert game.play(*before, "mortar", "hit")[-1] == TurnBegan(0, round=1, extra=0)
    assert game.legal == {"walk", "wait", "shoot 2"}


def test_e7_play_then_goes_on_from_his_seat():
    game = scene("BM . # A$U . # C .", casting_off="A", turn="B")
    game.play("mortar", "hit", "wait")
    assert game.to_act == "C"
