"""R. The raft."""

import pytest

from sjorovaron import Cause, Rules
from sjorovaron.engine.events import Boarded, Fell, FellOffRaft, Floated, GameEnded, Pushed, RaftMoved
from tests.scenes import scene

LETHAL = Rules(lethal=True)


def at_the_jetty(word):
    return scene(f"""
        . {word}J . # # # B
         = = = = = = = = =
    """)


def test_r1_he_who_starts_on_the_jetty_with_the_chest_must_sail():
    game = at_the_jetty("A$")
    assert game.legal == {"sail"}
    assert game.refusal("walk") == Cause.MUST_SAIL


def test_r1_the_first_step_is_the_launch_cell():
    game = at_the_jetty("A$")
    assert RaftMoved(0, "launched", "b1", ("b2", "c2", "d2"), to_sea=False) in game.throw("sail", 3)
    assert (game.at("A"), game["raft"], game.chest) == ("d2", "d2", "raft")


def test_r1_without_the_chest_the_jetty_is_land_like_any_other():
    game = at_the_jetty("A")
    assert game.legal == {"walk"}
    assert game.refusal("sail") == Cause.NO_RAFT_TO_SAIL


def test_r1_the_wounded_do_not_sail():
    assert at_the_jetty("a$").legal == {"rest"}


def test_r1_with_the_raft_gone_nobody_has_to_sail():
    assert scene(". A$J = =", raft="gone").legal == {"walk"}


def test_r1_the_moored_raft_is_on_no_water_cell():
    game = scene("""
        .  J .
         =A = = =
    """)
    game.throw("float", 1)
    assert game.at("A") == game.game.island.launch


def test_r2_the_rider_always_sails():
    game = scene("""
        . .  . .
         = RA = = = =
    """)
    assert game.legal == {"sail"}
    assert game.refusal("ashore") == Cause.MUST_SAIL
    assert RaftMoved(0, "sailed", "b2", ("c2", "d2"), to_sea=False) in game.throw("sail", 2)


@pytest.mark.parametrize("rules", [Rules(), LETHAL], ids=["wounded", "out"])
def test_r2_the_chest_stays_on_the_raft_whatever_becomes_of_him(rules):
    game = scene("= RB = A", rules=rules)
    game.shoot("B")
    assert game.chest == "raft"


def test_r3_the_raft_and_a_swimmer_may_pass_each_other():
    game = scene("= RA =b = = = =")
    game.throw("sail", 2)
    game.throw("float", 2)
    assert (game["raft"], game.at("b")) == ("d1", "e1")


def test_r3_a_raft_that_would_stop_on_a_swimmer_goes_on_to_the_next_cell_without_one():
    game = scene("= RA =b =C = =")
    game.throw("sail", 1)
    assert game["raft"] == game.at("A") == "e1"


def test_r3_or_past_the_last_sea_mark():
    game = scene("= RA = =b")
    game.throw("sail", 2)
    assert game.winner == "A"


def test_r3_a_pirate_who_would_float_onto_the_raft_ends_behind_it():
    game = scene("=A = = RB =")
    game.throw("float", 3)
    assert game.at("A") == "c1"


def test_r3_a_raft_on_the_last_sea_mark_does_not_keep_him_from_drifting_past():
    game = scene("=A = RB")
    assert Floated(0, "a1", ("b1", "c1"), to_sea=True) in game.throw("float", 3)


def test_r3_behind_the_raft_is_on_its_course_also_for_one_from_a_side_current():
    game = scene(
        """
        ^ =A ^
         = RB = =
        """,
        currents=["a2 b2 c2 d2", "b1 b2"],
    )
    game.throw("float", 1)
    assert game.at("A") == "a2"


def test_r3_so_does_one_who_would_fall_onto_it():
    game = scene(
        """
        ^ A ^
         = RB = =
        ^ ^ .
        """,
        crossings=["jump b1 c3 b2"],
    )
    assert Fell(0, "jump", "b1", toward="c3", cell="a2", into="water") in game.throw("jump c3", 1)


def test_r3_and_one_who_would_be_pushed_onto_it():
    game = scene("""
        ^ ^ c A
         = RB = = =
    """)
    game.walk(1, to="c1")
    assert Pushed(0, target=2, start="c1", cell="a2") in game.play("push 2 b2")


def test_r4_a_rider_who_is_hit_falls_wounded_behind_the_raft():
    game = scene("= = RB = A")
    assert FellOffRaft(1, "c1", "b1") in game.shoot("B")
    assert (game.at("b"), game.wounded("b"), game["raft"], game["rider"]) == ("b1", 3, "c1", None)


def test_r4_under_the_extra_rule_he_is_out():
    game = scene("= = RB = A", rules=LETHAL)
    game.shoot("B")
    assert (game.pirate("B")["out"], game["raft"], game["rider"]) == (True, "c1", None)


def test_r5_each_of_his_turns_then_opens_with_a_throw_for_the_raft():
    game = scene("A . = = RB = = = = = =")
    game.shoot("B")
    for start, cell in [("e1", "f1"), ("f1", "g1")]:
        assert game.refusal("drift") == Cause.NO_RAFT_ADRIFT
        game.pass_turn()
        assert game.legal == {"drift"}
        assert RaftMoved(1, "drifted", start, (cell,), to_sea=False) in game.throw("drift", 1)
        game.throw("float", 1)


def test_r5_that_throw_comes_before_any_shot_or_main_action():
    game = scene("B . A . = R = = =", keeper="A")
    assert game.refusal("shoot 1") == game.refusal("walk") == Cause.MUST_THROW_FOR_THE_RAFT
    game.throw("drift", 1)
    assert game.legal == {"walk", "shoot 1"}


def test_r5_if_he_is_out_that_throw_is_his_whole_turn():
    game = scene("A . = RB = = = =", rules=LETHAL)
    game.shoot("B")
    game.pass_turn()
    assert (game.to_act, game.legal) == ("B", {"drift"})
    game.throw("drift", 2)
    assert (game.to_act, game["raft"]) == ("A", "f1")


def test_r5_also_if_he_has_drifted_to_sea():
    game = scene("A . # = R = =b", keeper="b", turn="b")
    game.play("drift", "die 1", "float", "die 1")
    game.pass_turn()
    assert (game.pirate("B")["out"], game.to_act, game.legal) == (True, "B", {"drift"})


RIVERSIDE = """
    . . A . # B .
     = R = = = = =
"""


@pytest.mark.parametrize("pips", [3, 4, 5, 6])
def test_r6_a_pirate_on_land_next_to_the_raft_boards_it_on_three_or_more(pips):
    game = scene(RIVERSIDE, keeper="B")
    assert Boarded(0, "c1", "b2") in game.throw("board", pips)
    assert (game.at("A"), game["rider"]) == ("b2", 0)


@pytest.mark.parametrize("pips", [1, 2])
def test_r6_otherwise_he_falls_behind_it_and_is_swept(pips):
    game = scene(RIVERSIDE, keeper="B")
    assert Fell(0, "board", "c1", toward="b2", cell="a2", into="water") in game.throw("board", pips)
    assert (game.at("A"), game.pirate("A")["swept"], game["rider"]) == ("a2", True, None)


def test_r6_once_it_is_boarded_nobody_throws_for_it():
    game = scene(RIVERSIDE, keeper="B")
    game.throw("board", 3)
    assert (game.to_act, game.legal) == ("B", {"walk"})


def test_r6_nobody_boards_from_the_water():
    assert scene("=A R = # B").refusal("board") == Cause.MUST_FLOAT


@pytest.mark.parametrize("drawing", ["= RB A .", "= R = A .", "= = J A"], ids=["ridden", "too far", "moored"])
def test_r6_only_a_raft_that_is_near_afloat_and_empty_is_boarded(drawing):
    assert scene(drawing).refusal("board") == Cause.NO_RAFT_TO_BOARD


def test_r7_the_last_sea_mark_is_not_far_enough():
    game = scene("= RA = = # B")
    game.throw("sail", 2)
    assert (game["raft"], game.to_act) == ("d1", "B")


def test_r7_past_it_the_rider_wins():
    game = scene("= RA = = # B")
    assert game.throw("sail", 3)[2:] == [
        RaftMoved(0, "sailed", "b1", ("c1", "d1"), to_sea=True),
        GameEnded("raft", winner=0),
    ]
    assert (game.winner, game["raft"]) == ("A", "gone")


@pytest.mark.parametrize("behind_it", ["=a", "="], ids=["thrown for by a swimmer", "by one who is out"])
def test_r7_if_the_raft_is_empty_nobody_wins(behind_it):
    game = scene(f"{behind_it} R = = # B", keeper="a")
    assert game.throw("drift", 3)[-1] == GameEnded("raft_adrift", winner=None)
