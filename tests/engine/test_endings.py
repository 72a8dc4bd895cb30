"""X. The end."""

import pytest

from sjorovaron import Cause, Rules
from sjorovaron.engine.events import GameEnded
from tests.scenes import scene


@pytest.mark.parametrize(
    ("drawing", "position", "actions", "ending", "winner"),
    [
        ("= RA = # B", {}, ["sail", "die 2"], "raft", "A"),
        ("AM . # B$U", {"casting_off": "B"}, ["wait", "end"], "boat", "B"),
        ("=a R = # B", {"keeper": "a"}, ["drift", "die 2"], "raft_adrift", None),
        ("AM . # = = RB", {}, ["mortar", "hit"], "raft_sunk", None),
    ],
)
def test_x1_the_game_ends_by_raft_or_boat_and_then_nothing_more_is_played(drawing, position, actions, ending, winner):
    game = scene(drawing, **position)
    game.play(*actions)
    assert (game.game.over, game["ending"], game.winner) == (True, ending, winner)
    assert (game.to_act, game.legal, game.game.chance_outcomes()) == (None, set(), [])
    assert game.refusal("walk") == game.refusal("die 1") == Cause.GAME_IS_OVER


def test_x2_nobody_wins_when_every_pirate_is_out():
    game = scene("=A =B")
    game.throw("float", 2)
    assert game.throw("float", 1)[-1] == GameEnded("all_out", winner=None)


def test_x2_even_if_the_raft_is_still_adrift():
    game = scene("= R = = = =A", keeper="B")
    assert game.throw("float", 1)[-1] == GameEnded("all_out", winner=None)


def test_x2_nobody_wins_when_the_last_boat_follows_the_raft():
    game = scene("AM . # B$U", boats=["d1"], raft="gone", casting_off="B")
    assert game.play("mortar", "hit")[-1] == GameEnded("no_escape", winner=None)


def test_x2_or_the_raft_follows_the_last_boat():
    game = scene("AM . # = RB = =", boats=[])
    assert game.play("mortar", "hit")[-1] == GameEnded("no_escape", winner=None)


@pytest.mark.parametrize("left", [{"boats": ["d1"]}, {"boats": ["d1", "f1"], "raft": "gone"}], ids=["raft", "boat"])
def test_x2_the_game_goes_on_while_one_way_off_the_island_is_left(left):
    game = scene("AM . # B$U . U", casting_off="B", **left)
    game.play("mortar", "hit")
    assert game.to_act == "A"


def test_x3_the_last_pirate_left_still_has_to_get_the_chest_away():
    game = scene("A B$ U", rules=Rules(lethal=True))
    game.shoot("B")
    assert (game.game.over, game.legal) == (False, {"walk"})
    game.walk(2, to="c1")
    assert game.winner == "A"
