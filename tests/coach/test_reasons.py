"""Each reason in a drawn scene, whatever the captain thinks of the action. The oracle checks every one."""

import re
from pathlib import Path

import pytest

from sjorovaron import Rules, coach
from sjorovaron.coach.hints import explain, explain_preference
from sjorovaron.coach.reasons import reason_for
from sjorovaron.coach.results import Reason
from sjorovaron.engine.actions import parse
from sjorovaron.i18n import words
from tests.coach import oracle
from tests.scenes import scene


def why(game, action):
    reason = explain(game.view(game.to_act), parse(action))
    assert reason.key == "prospects" or oracle.is_true(game.game, action, reason), reason
    return reason


def go_to(game, cell):
    [route] = [route for route in game.routes if route.endswith(cell)]
    return f"go {route}"


def why_stop(game, pips, cell):
    game.throw("walk", pips)
    return why(game, go_to(game, cell))


@pytest.mark.parametrize(
    ("drawing", "position", "reason"),
    [
        ("A . B$U", {"casting_off": "B"}, Reason("stop_escape", 1)),
        ("A . B$", {}, Reason("stop_carrier", 1)),
        ("A . B", {"pieces": {"B": 8}, "knows": "B"}, Reason("delay_knower", 1, count=3)),
        ("A . B", {"pieces": {"B": 3}}, Reason("shoot_for_pieces", 1, count=3)),
        ("A . B", {}, Reason("delay_rival", 1, count=3)),
        ("A . B", {"rules": Rules(wound_turns=1)}, Reason("delay_rival", 1, count=1)),
        ("A . B # C$", {"rules": Rules(lethal=True)}, Reason("put_out", 1)),
        ("A o o B", {"pieces": {"B": 3}}, Reason("delay_rival", 1, count=3)),
    ],
)
def test_a_shot_is_for_what_the_target_has(drawing, position, reason):
    assert why(scene(drawing, **position), "shoot 1") == reason


@pytest.mark.parametrize(
    ("drawing", "position", "reason"),
    [
        (". . A b . # C", {"pieces": {"b": 3}}, Reason("take_pieces", count=3)),
        (". . A b . # C", {"pieces": {"A": 5, "b": 3}}, Reason("whole_map")),
        (". . A b$ . # C", {}, Reason("take_chest")),
        (". . A$ . U # B", {}, Reason("cast_off")),
        (". . A$ . J # B", {}, Reason("on_jetty")),
        (". . A . X # B", {"knows": "A"}, Reason("on_site", cell="e1")),
        (". . A . . =$ # B", {}, Reason("by_chest")),
        (". . A . . . B", {}, Reason("still_in_sights", 1)),
        (". . A . M # B$ . . . U", {}, Reason("man_mortar")),
        (". . A . . M # B$ . . . . . . U", {}, Reason("to_mortar", cell="f1")),
        (". . A . b = # C", {}, Reason("can_push", 1)),
        (". . A$ . . . J # B", {}, Reason("to_raft", cell="g1")),
        (". . A . . . . # B", {"washed_up": {"g1": 2}}, Reason("to_washed_up", cell="g1")),
        (". . A . . . X # B", {"knows": "A"}, Reason("to_site", cell="g1")),
        (". . A$ . . . U # B", {}, Reason("to_boat", cell="g1")),
        (". . A . . . b # C", {"pieces": {"b": 2}}, Reason("to_loot", 1, "g1")),
        (". . A . . . $ # B", {}, Reason("to_chest", cell="g1")),
    ],
)
def test_a_route_is_for_what_it_takes_or_leads_to(drawing, position, reason):
    assert why_stop(scene(drawing, **position), 2, "e1") == reason


def test_a_shot_is_said_to_be_from_there_only_if_he_has_none_from_here():
    game = scene("""
        . . . . B
         A # # # #
    """)
    assert why_stop(game, 1, "b1") == Reason("sights", 1)


@pytest.mark.parametrize(
    ("rival", "position", "reason"),
    [
        ("RB = = = = = = = = = = = =", {}, "to_mortar"),
        ("= = = = = = = = = = RB = =", {}, "prospects"),
        ("= = = = = = = = = = R = B", {}, "prospects"),
        ("B$U", {"casting_off": "B"}, "prospects"),
    ],
)
def test_the_mortar_is_no_reason_if_it_cannot_be_fired_before_the_chest_is_gone(rival, position, reason):
    assert why_stop(scene(f". . A . . . M \n # # # # # # # \n {rival}", **position), 2, "e1").key == reason


def test_the_wounded_are_no_reason_if_they_get_up_before_he_comes():
    def why_with(turns):
        return why_stop(scene(". . A . . . . . . . b # C", pieces={"b": 2}, wounded={"b": turns}), 2, "e1").key

    assert (why_with(2), why_with(1), why_with(0)) == ("to_loot", "to_rival", "to_rival")


def test_a_raft_that_drifts_on_before_his_turn_is_not_within_reach():
    game = scene("""
        . . A . . # B
         # # # # R = = = = = = = = = = =
    """)
    assert why_stop(game, 2, "e1") == Reason("to_chest", cell="e2")


@pytest.mark.parametrize(
    ("drawing", "position", "action", "reason"),
    [
        ("AM # B$U", {"casting_off": "B"}, "mortar", Reason("stop_escape", 1)),
        ("AM . # B$ . . . U", {}, "wait", Reason("man_mortar")),
        ("AM . # B", {}, "wait", Reason("prospects")),
        ("AX . # B", {"knows": "A"}, "dig", Reason("get_chest")),
        ("=A . . # B", {}, "ashore", Reason("ashore")),
        ("RA = = # B", {}, "sail", Reason("sail")),
        ("A . . . b . # C", {"pieces": {"b": 1}}, "walk", Reason("reach_loot", count=2)),
        ("A b # C", {"wounded": {"b": 0}}, "walk", Reason("forced")),
    ],
)
def test_a_call_is_for_what_it_can_bring(drawing, position, action, reason):
    assert why(scene(drawing, **position), action) == reason


def test_the_reason_for_a_better_move_is_not_true_of_the_one_that_was_played():
    game = scene(
        """
        . . A . . . X # B
         . . . . . . #
        """,
        knows="A",
    )
    game.throw("walk", 2)

    def instead_of(cell):
        return explain_preference(game.view("A"), parse(go_to(game, "e1")), parse(go_to(game, cell))).key

    assert (instead_of("a1"), instead_of("d2")) == ("to_site", "better_chance")


def test_a_route_that_leads_away_is_not_said_to_lead_there():
    assert why_stop(scene(". . A . . . X # B", knows="A"), 2, "a1") == Reason("prospects")


def test_a_step_out_of_a_line_of_fire_names_the_gunman():
    game = scene("""
        . A . . . B
         . # # # # #
    """)
    assert why_stop(game, 1, "a2") == Reason("out_of_fire", 1)


def test_only_a_knower_is_told_of_the_site():
    reasons = {
        why_stop(scene("X . . A . . X # B", pieces={"B": 8}, knows="B", site=site), 2, "f1") for site in ("a1", "g1")
    }
    assert [reason.cell for reason in reasons] == [None]


def test_a_retreat_names_the_rival_who_is_left_behind():
    game = scene("""
        . . . A # . B
         # # # . . # #
    """)
    assert why_stop(game, 2, "b1") == Reason("keep_away", 1, "g1")


def test_to_stay_by_the_runners_boat_is_to_lie_in_wait():
    game = scene(
        """
        . . . A U . . . # B$
         . . . . . # # . . #
        """,
        boats=["e1"],
        raft="gone",
    )
    assert why_stop(game, 1, "c2") == Reason("watch_exit", 1, "e1")


def test_a_forced_step_is_called_so_unless_it_is_a_walk():
    assert why(scene("a . # B"), "rest") == Reason("forced")
    assert why(scene("A . # B"), "walk") == Reason("throw_first")
    assert why(scene("A . . . . . X # B", knows="A"), "walk") == Reason("to_site", cell="g1")


def test_a_walk_is_said_to_lead_somewhere_only_if_he_means_to_go_there():
    view = scene(". . . A . . . . . . X # B", knows="A").view("A")

    def why_walk(stops):
        return reason_for(view, parse("walk"), [parse(f"go {stop}") for stop in stops.split()])

    assert why_walk("e1 f1 g1 h1 i1 j1") == Reason("to_site", cell="k1")
    assert why_walk("c1 b1 a1 h1 i1 j1") == Reason("throw_first")


def test_the_reasons_are_those_that_have_words():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(coach.__file__).parent.glob("*.py"))
    made = re.findall(r'(?:Reason|Destination)\("(\w+)"(?: if [^"]+ else "(\w+)")?', source)
    worded = {key.split(".")[2] for key in words("en") if key.startswith("hint.reason.")}
    assert {key for pair in made for key in pair if key} == worded
