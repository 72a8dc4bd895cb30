"""What a page is told about odds and lines of fire."""

import pytest

from sjorovaron import Rules
from sjorovaron.engine import Cause, choices
from tests.scenes import scene


def described(game, action):
    return next(choice for choice in choices.describe(game.view("A")) if choice["action"] == action)


@pytest.mark.parametrize(
    ("drawing", "position", "action", "gamble"),
    [
        ("A . B", {"rules": Rules(hit_faces=5)}, "shoot 1", (5, "miss")),
        ("A = . # B", {"crossings": ["jump a1 c1 b1"]}, "jump c1", (4, "water")),
        ("A$ = . # B", {"crossings": ["ford a1 c1 b1"]}, "wade c1", (5, "water_with_chest")),
        ("A : . . . # B", {"crossings": ["jump a1 c1 e1"]}, "jump c1", (4, "ravine")),
        ("A =$ # B", {}, "drag", (3, "turn")),
        ("=A = = # B", {}, "float", (2, "sea")),
        ("=A = = = = = = # B", {}, "float", (None, None)),
        ("A . # B", {}, "walk", (None, None)),
    ],
)
def test_a_call_has_its_odds_and_what_a_failure_costs(drawing, position, action, gamble):
    choice = described(scene(drawing, **position), action)
    assert (choice.get("faces"), choice.get("failure")) == gamble


def test_a_route_says_whom_he_could_shoot_from_its_end_while_he_has_his_shot():
    game = scene("A . . B")
    game.throw("walk", 1)
    assert described(game, "go b1")["sights"] == [1]
    game = scene("A . . B")
    game.shoot("B", "miss")
    game.throw("walk", 1)
    assert not described(game, "go b1").get("sights")


def test_danger_is_where_the_armed_can_shoot_and_he_does_not_shield_what_is_behind_him():
    game = scene(". A . B . C # d . # =E .")
    assert choices.danger(game.view("A")) == {"a1": [1], "b1": [1], "c1": [1], "e1": [1, 2], "f1": [1], "d1": [2]}
    assert choices.danger(game.view("B")) == {}


def test_when_a_go_is_due_each_land_cell_where_a_pirate_prevents_a_stop_has_its_cause():
    game = scene("B . Af c d . # =E", wounded={"c": 0, "d": 2, "f": 2})
    game.throw("walk", 1)
    assert choices.describe_refused(game.view("A")) == [
        {"action": "go a1", "verb": "go", "cell": "a1", "cause": Cause.PIRATE_IN_THE_WAY},
        {"action": "go d1", "verb": "go", "cell": "d1", "cause": Cause.PIRATE_ABOUT_TO_GET_UP},
    ]
    assert game.refusal("go d1") == Cause.PIRATE_ABOUT_TO_GET_UP
    assert choices.describe_refused(game.view("B")) == []
