"""M. The map, and D. Digging and dragging."""

import pytest

from sjorovaron import Cause, Rules
from sjorovaron.engine.events import LearnedSite, Searched, TurnBegan
from tests.scenes import scene

FOUR_OR_MORE = [(1, False), (2, False), (3, False), (4, True), (5, True), (6, True)]


def test_m1_he_who_holds_all_eight_pieces_knows_the_site():
    game = scene("A b . X", pieces={"A": 5, "b": 3})
    assert LearnedSite(0, extra_turns=5) in game.walk(2, to="c1")
    assert (game.view("A").site, game.view("B").site, game.view(None).site) == ("d1", None, None)
    assert (game.pirate("A")["knows"], game["phase"]) == (True, "hunt")


def test_m1_seven_are_not_enough():
    game = scene("A b . X # C", pieces={"A": 4, "b": 3, "C": 1})
    game.walk(2, to="c1")
    assert (game.pirate("A")["knows"], game.view("A").site) == (False, None)


def test_m1_he_knows_for_good():
    game = scene("A b . X", pieces={"b": 8}, knows="b")
    game.walk(2, to="c1")
    assert (game.pieces("b"), game.view("b").site) == (0, "d1")


def test_m1_he_learns_it_only_once():
    game = scene("A . # B", pieces={"A": 8}, knows="A")
    assert not any(isinstance(event, LearnedSite) for event in game.walk(1, to="b1"))


def test_m1_even_when_he_is_out():
    game = scene("=A # B X", pieces={"A": 8}, knows="A")
    game.throw("float", 1)
    assert (game.pirate("A")["knows"], game.view("A").site) == (True, "d1")


def test_m2_the_first_to_know_gets_five_extra_turns_in_which_no_wound_heals():
    game = scene("A b . .", pieces={"A": 5, "b": 3})
    began = [game.walk(2, to="c1")[-1], *(game.pass_turn()[-1] for _ in range(5))]
    assert began == [*(TurnBegan(0, round=1, extra=extra) for extra in (1, 2, 3, 4, 5)), TurnBegan(1, 1, extra=0)]
    assert game.wounded("b") == 3


@pytest.mark.parametrize("turns", [0, 1, 4])
def test_m2_a_table_may_choose_fewer(turns):
    game = scene("A b . .", pieces={"A": 5, "b": 3}, rules=Rules(extra_turns=turns))
    learned = game.walk(2, to="c1")
    assert LearnedSite(0, turns) in learned
    began = [learned[-1], *(game.pass_turn()[-1] for _ in range(turns))]
    assert began == [*(TurnBegan(0, round=1, extra=extra + 1) for extra in range(turns)), TurnBegan(1, 1, extra=0)]


@pytest.mark.parametrize("turns", [-1, 6, False, None])
def test_m2_but_only_none_to_five(turns):
    with pytest.raises(ValueError, match="extra_turns must be a whole number from 0 to 5"):
        Rules(extra_turns=turns)


def test_m2_the_present_turn_is_finished_first_and_each_extra_turn_has_a_shot():
    game = scene("A b . . . C", pieces={"A": 5, "b": 3})
    game.walk(2, to="c1")
    game.shoot("C", "miss")
    assert (game["extra_turns"], game.legal) == (4, {"walk", "shoot 2"})


def test_m2_the_second_to_know_gets_none():
    game = scene("A b .", pieces={"b": 8}, knows="b")
    assert LearnedSite(0, extra_turns=0) in game.walk(2, to="c1")
    assert game.to_act == "B"


def test_m2_digging_up_the_chest_does_not_end_them():
    game = scene("AX . # B", knows="A", extra_turns=2)
    game.throw("dig", 4)
    assert (game.chest, game.to_act) == ("A", "A")


def test_m3_the_extra_turns_are_lost_when_he_starts_casting_off():
    game = scene("A$ U # B", extra_turns=3)
    game.walk(1, to="b1")
    assert (game["extra_turns"], game.to_act) == (0, "B")


def test_m3_or_when_he_is_out():
    game = scene("=A # B", extra_turns=3)
    game.throw("float", 1)
    assert (game["extra_turns"], game.to_act) == (0, "B")


@pytest.mark.parametrize(("pips", "found"), FOUR_OR_MORE)
def test_d1_he_who_knows_digs_up_the_chest_on_four_or_more(pips, found):
    game = scene("AX .", knows="A")
    assert game.legal == {"walk", "dig"}
    assert Searched(0, "buried", "a1", found) in game.throw("dig", pips)
    assert (game.at("A"), game.chest, game["phase"]) == (("a1", "A", "flight") if found else ("a1", "buried", "hunt"))


def test_d1_he_must_start_his_main_action_on_the_right_site():
    game = scene("X AX . B", knows="A")
    assert game.refusal("dig") == Cause.NOTHING_TO_DIG_FOR
    game.walk(1, to="a1")
    assert game.refusal("dig") == Cause.MAIN_ACTION_IS_DONE


def test_d1_digging_shows_everybody_the_site_but_nobody_else_may_dig_there():
    game = scene("ABX .", knows="A")
    game.throw("dig", 1)
    assert game.view("B").site == game.view(None).site == "a1"
    assert game.refusal("dig") == Cause.DOES_NOT_KNOW_THE_SITE


def test_d1_the_chest_is_dug_up_only_once():
    assert scene("AX . B$", knows="AB").refusal("dig") == Cause.NOTHING_TO_DIG_FOR


@pytest.mark.parametrize(("pips", "found"), FOUR_OR_MORE)
def test_d2_anybody_on_a_spilled_chest_may_dig_for_it(pips, found):
    game = scene("A$ .", chest="spilled")
    assert Searched(0, "spilled", "a1", found) in game.throw("dig", pips)
    assert game.chest == ("A" if found else "spilled on a1")


def test_d2_entering_its_cell_does_not_take_it():
    game = scene("A $", chest="spilled")
    assert game.refusal("dig") == Cause.NOTHING_TO_DIG_FOR
    game.walk(1, to="b1")
    assert game.chest == "spilled on b1"


@pytest.mark.parametrize(("pips", "found"), FOUR_OR_MORE)
def test_d3_a_pirate_on_land_next_to_a_sunk_chest_may_drag_for_it(pips, found):
    game = scene(". A =$ =")
    assert Searched(0, "sunk", "c1", found) in game.throw("drag", pips)
    assert (game.at("A"), game.chest) == ("b1", "A" if found else "sunk on c1")


def test_d3_nobody_drags_from_further_off_or_from_the_water():
    assert scene("A . =$").refusal("drag") == Cause.NOTHING_TO_DRAG_FOR
    assert scene("=A =$").refusal("drag") == Cause.MUST_FLOAT


def test_d3_arriving_first_gives_the_first_try_but_not_the_only_one():
    game = scene(". A =$ B .")
    game.throw("drag", 3)
    game.play("end")
    game.throw("drag", 4)
    assert game.chest == "B"
