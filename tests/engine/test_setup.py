"""S. Set-up."""

import pytest

from sjorovaron import CHANCE, Cause, Game, Island
from sjorovaron.engine.events import BoatPicked, MapDealt, TurnBegan
from tests.sample_island import SAMPLE
from tests.scenes import Scene

SKERRY = Island.load(SAMPLE)


def new_game(players=3, *actions):
    game = Scene(Game(SKERRY, players))
    game.play(*actions)
    return game


@pytest.mark.parametrize("players", [2, 3, 4, 5, 6])
def test_s1_two_to_six_pirates_play(players):
    assert len(new_game(players)["pirates"]) == players


@pytest.mark.parametrize("players", [0, 1, 7, -2, 4.0, "4", None])
def test_s1_no_other_number_does(players):
    with pytest.raises(ValueError, match="from 2 to 6"):
        Game(SKERRY, players)


def test_s2_one_of_the_nine_sites_is_drawn():
    game = new_game()
    assert game.to_act == CHANCE
    assert [(str(action), odds) for action, odds in game.game.chance_outcomes()] == [
        (f"bury {site}", 1 / 9) for site in range(1, 10)
    ]
    assert game.refusal("bury 0") == game.refusal("bury 10") == Cause.NO_SUCH_OUTCOME
    assert game.refusal("boat b6") == Cause.THROW_IS_DUE


def test_s2_the_draw_is_secret():
    game = new_game(3, "bury 4")
    for letter in ("A", "B", "C", None):
        assert game.view(letter).site is None
        assert [str(action) for action in game.view(letter).history] == ["bury ?"]


@pytest.mark.parametrize("pieces", [(4, 4), (3, 3, 2), (2, 2, 2, 2), (2, 2, 2, 1, 1), (2, 2, 1, 1, 1, 1)])
def test_s3_eight_pieces_are_dealt_from_the_first_seat_on(pieces):
    game = new_game(len(pieces))
    assert game.play("bury 1") == [MapDealt(pieces)]
    assert tuple(pirate["pieces"] for pirate in game["pirates"]) == pieces


def test_s4_boats_are_picked_from_the_last_seat_back_and_the_first_seat_starts():
    game = new_game(3, "bury 1")
    assert game.play("boat t7") == [BoatPicked(2, "t7")]
    assert game.play("boat b6") == [BoatPicked(1, "b6")]
    assert game["phase"] == "setup"
    assert game.play("boat k15") == [BoatPicked(0, "k15"), TurnBegan(0, round=1, extra=0)]
    assert [game.at(letter) for letter in "ABC"] == ["k15", "b6", "t7"]
    assert (game.to_act, game["phase"]) == ("A", "battle")


def test_s4_each_must_pick_a_free_boat():
    game = new_game(3, "bury 1", "boat t7")
    assert game.at("B") is None
    assert game.legal == {"boat b6", "boat l3", "boat s12", "boat k15", "boat b12"}
    assert game.refusal("boat t7") == game.refusal("boat c6") == Cause.NO_FREE_BOAT_THERE
    assert game.refusal("walk") == Cause.MUST_PICK_A_BOAT


def test_s4_only_the_boats_picked_are_in_the_game():
    game = new_game(2, "bury 1", "boat t7", "boat b6")
    assert sorted(game["boats"]) == ["b6", "t7"]
    assert game.refusal("boat l3") == Cause.BOATS_ARE_PICKED
