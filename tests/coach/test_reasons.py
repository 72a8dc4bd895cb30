"""A reason is true of the position, whatever the captain thinks of the action."""

import re
from pathlib import Path

import pytest

from sjorovaron import coach
from sjorovaron.coach.hints import explain
from sjorovaron.coach.reasons import reason_for
from sjorovaron.coach.results import Reason
from sjorovaron.engine.actions import parse
from sjorovaron.i18n import words
from tests.scenes import scene


def why(game, action):
    return explain(game.view(game.to_act), parse(action))


def why_stop(game, pips, cell):
    game.throw("walk", pips)
    [route] = [route for route in game.routes if route.endswith(cell)]
    return why(game, f"go {route}")


@pytest.mark.parametrize(
    ("drawing", "position", "reason"),
    [
        ("A . B$U", {"casting_off": "B"}, Reason("stop_escape", 1)),
        ("A . B$", {}, Reason("stop_carrier", 1)),
        ("A . B", {"pieces": {"B": 8}, "knows": "B"}, Reason("stop_knower", 1)),
        ("A . B", {"pieces": {"B": 3}}, Reason("shoot_for_pieces", 1, count=3)),
        ("A . B", {}, Reason("shoot_rival", 1)),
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
        (". . A . . . B", {}, Reason("sights", 1)),
        (". . A . M # B$", {}, Reason("man_mortar")),
        (". . A . . . X # B", {"knows": "A"}, Reason("to_site", cell="g1")),
        (". . A$ . . . U # B", {}, Reason("to_boat", cell="g1")),
        (". . A . . . b # C", {"pieces": {"b": 2}}, Reason("to_loot", 1, "g1")),
        (". . A . . . $ # B", {}, Reason("to_chest", cell="g1")),
    ],
)
def test_a_route_is_for_what_it_takes_or_leads_to(drawing, position, reason):
    assert why_stop(scene(drawing, **position), 2, "e1") == reason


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
    assert why(scene("A . X # B", knows="A"), "walk") == Reason("to_site", cell="c1")


def test_a_walk_is_said_to_lead_somewhere_only_if_he_means_to_go_there():
    view = scene(". . A . . . X # B", knows="A").view("A")
    assert reason_for(view, parse("walk"), ["d1", "e1", "f1"]) == Reason("to_site", cell="g1")
    assert reason_for(view, parse("walk"), ["b1", "a1", "f1"]) == Reason("throw_first")


def test_the_reasons_are_those_that_have_words():
    source = "".join(file.read_text(encoding="utf-8") for file in Path(coach.__file__).parent.glob("*.py"))
    made = re.findall(r'(?:Reason|Destination)\("(\w+)"(?: if [^"]+ else "(\w+)")?', source)
    worded = {key.split(".")[2] for key in words("en") if key.startswith("hint.reason.")}
    assert {key for pair in made for key in pair if key} == worded
