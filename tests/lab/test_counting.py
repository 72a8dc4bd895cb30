"""What a game's story counts as, and the results that a tally gives."""

from collections import Counter
from random import Random
from statistics import median

import pytest

from sjorovaron import Rules
from sjorovaron.engine.events import LearnedSite
from sjorovaron.lab.counting import HAPPENINGS, count_cells, crossings_tried, happenings
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.intervals import share
from sjorovaron.lab.referee import play
from sjorovaron.lab.results import rounds, summarize
from sjorovaron.lab.tally import UNFINISHED, Tally, total
from tests.scenes import place, scene

MATE = "benchmarks.yardstick:Mate"  # whose games never change
DIGGING = ({"A": "k6", "B": "b12"}, {"knows": "A", "site": "k6"})
DUEL = {"A": "j6", "B$": "k6", "C": "b12"}


@pytest.mark.parametrize(
    ("signs", "position", "actions", "expected"),
    [
        (DUEL, {}, "shoot 1, miss", ""),
        (DUEL, {}, "shoot 1, hit", "pistol_hit"),
        (DUEL, {"rules": Rules(lethal=True)}, "shoot 1, hit", "pistol_hit shot_dead"),
        ({"A": "j6", "b": "k6"}, {"pieces": {"b": 8}}, "walk, die 1, go k6", "pieces_robbed"),
        (
            {"A": "j6", "b": "k6"},
            {"pieces": {"b": 8}, "knows": "B"},
            "walk, die 1, go k6",
            "pieces_robbed",
        ),
        ({"A": "j6", "B": "b12"}, {"washed_up": {"k6": 2}}, "walk, die 1, go k6", ""),
        ({"A": "j7", "b": "i7"}, {}, "walk, die 1, go i7, push 1 h7", "pushed"),
        (*DIGGING, "dig, die 1", ""),
        (*DIGGING, "dig, die 6", "chest_dug_up"),
        ({"A": "j9", "B": "b12"}, {}, "wade l9, die 6", "ford_tried"),
        ({"A$": "j9", "B": "b12"}, {}, "wade l9, die 1", "ford_tried fell_in_water chest_sunk"),
        ({"A$": "n4", "B": "b12"}, {}, "jump p4, die 1", "jump_tried fell_in_ravine chest_spilled"),
        ({"A": "m11", "B": "b12"}, {"swept": "A"}, "float, die 1", ""),
        ({"A": "q16", "B": "b12"}, {"pieces": {"A": 4}}, "float, die 6", "lost_at_sea pieces_washed_up"),
        ({"A$": "i7", "B": "b12"}, {}, "sail, die 1", "raft_launched"),
        ({"A": "b12", "R": "i8", "B": "t7"}, {"keeper": "A"}, "drift, die 1", "raft_adrift"),
        ({"A": "i7", "R": "h8", "B": "t7"}, {}, "board, die 6", "raft_boarded"),
        ({"A$": "c6", "B": "t7"}, {}, "walk, die 1, go b6", "cast_off"),
        ({"A": "l8", "B$": "l3"}, {"casting_off": "B"}, "mortar, miss", "mortar_fired"),
        ({"A": "l8", "B$": "l3"}, {"casting_off": "B"}, "mortar, hit", "mortar_fired boat_destroyed"),
        ({"A": "l8", "RB": "q15"}, {}, "mortar, hit", "mortar_fired raft_destroyed chest_sunk"),
    ],
)
def test_what_happens_is_counted_and_nothing_else(island, signs, position, actions, expected):
    story = place(island, signs, **position).play(*actions.split(", "))
    assert happenings(story) == set(expected.split()) <= HAPPENINGS.keys()


def test_a_lost_throw_and_a_climb_are_counted():
    assert happenings(scene("A . ^ B").throw("walk", 3)) == {"throw_lost"}
    assert happenings(scene("=A . = ^ B").play("climb b1")) == {"islet_climbed"}


@pytest.mark.parametrize(
    ("signs", "position", "actions", "changes"),
    [
        ({"A$": "o6", "B": "b12"}, {"chest": "spilled"}, "dig, die 6", False),
        ({"B$": "o6", "A": "b12"}, {"chest": "spilled", "turn": "B"}, "dig, die 1", False),
        ({"B$": "o6", "A": "b12"}, {"chest": "spilled", "turn": "B"}, "dig, die 6", True),
        ({"B": "j6", "a$": "k6"}, {"turn": "B"}, "walk, die 1, go k6", True),
        ({"B": "i7", "R": "h8", "A": "t7"}, {"turn": "B", "keeper": "A"}, "board, die 6", True),
    ],
)
def test_the_chest_changes_hands_when_a_second_pirate_comes_to_hold_it(island, signs, position, actions, changes):
    dug_up = place(island, DIGGING[0], **DIGGING[1]).throw("dig", 6)
    later = place(island, signs, **position).play(*actions.split(", "))
    assert ("chest_changed_hands" in happenings(dug_up + later)) == changes


@pytest.mark.parametrize(("start", "call"), [("j9", "wade l9"), ("l9", "wade j9")])
@pytest.mark.parametrize("pips", [1, 6])
def test_a_crossing_is_tried_from_either_end_with_any_luck(island, start, call, pips):
    [tried] = crossings_tried(island, place(island, {"A": start, "B": "b12"}).throw(call, pips))
    assert island.crossings[tried].ends == ("j9", "l9")


def test_cells_are_counted_where_he_walks_is_shot_falls_in_and_drowns():
    game, tally = scene("A . B . \n = = = ="), Tally()
    story = game.shoot("B") + game.walk(2, by="b1 c1") + game.play("push 1 b2") + game.throw("float", 6)
    count_cells(tally, story)
    assert (tally.walked, tally.shot) == ({"b1": 1, "c1": 1}, {"c1": 1})
    assert (tally.fell_in, tally.drowned) == ({"b2": 1}, {"d2": 1})


def test_a_win_goes_to_the_winners_name_seat_boat_and_site(island):
    experiment = Experiment(island, ("random", MATE), seed=3)
    for number, (seat, dug_it_up) in enumerate([(1, True), (0, False)]):
        seen = []
        tally = play(experiment, number, seen.append)
        game = seen[0]
        boat, site = game.snapshot()["pirates"][seat]["boat"], game.view(None).site
        assert game.winner == seat
        assert (tally.wins_by_bot, tally.wins_by_seat, tally.wins_by_boat) == ({MATE: 1}, {seat: 1}, {boat: 1})
        assert tally.wins_by_site == tally.sites == {site: 1}
        assert tally.diggers_wins_by_site[site] == dug_it_up
        assert tally.thinking[MATE].choices + tally.thinking["random"].choices == len(seen)


def test_a_game_past_the_cap_is_unfinished_and_in_no_seats_share(island):
    won, cut_short = (
        Experiment(island, ("random", MATE), seed=3),
        Experiment(island, ("random", MATE), max_rounds=2),
    )
    assert play(cut_short, 0).rounds == {2: 1}
    found = summarize(won, total([play(won, 0), play(cut_short, 0)]))
    assert found.endings[UNFINISHED].share == found.wins.by_bot[MATE].share == 0.5
    assert [seat.share for seat in found.wins.by_seat] == [0, 1]


def test_another_seed_or_number_is_another_game(island):
    one, another = (Experiment(island, ("random", "random"), seed, max_rounds=3) for seed in (0, 1))
    assert play(one, 1) != play(one, 0) == play(one, 0) != play(another, 0)


def test_everybody_has_every_seat_equally_often(island):
    experiment = Experiment(island, ("a", "b", "c"))
    for seat in zip(*map(experiment.seating, range(3, 6)), strict=True):
        assert sorted(seat) == ["a", "b", "c"]


@pytest.mark.parametrize("games", range(1, 9))
def test_the_median_of_a_histogram_is_that_of_its_games(games):
    lengths = Random(games).choices(range(1, 12), k=games)
    assert rounds(Counter(lengths)).median == median(lengths)


@pytest.mark.parametrize(
    ("count", "of", "interval"),
    [(81, 263, (0.2553, 0.3662)), (0, 20, (0, 0.1611)), (20, 20, (0.8389, 1)), (0, 0, (0, 1))],
)
def test_wilsons_interval_in_known_cases(count, of, interval):
    assert (share(count, of).low, share(count, of).high) == interval


@pytest.mark.parametrize("extra_turns", [5, 0])
def test_only_the_second_to_know_the_site_is_counted_as_that(extra_turns):
    first, second = LearnedSite(0, extra_turns), LearnedSite(1, 0)
    assert (happenings([first]), happenings([first, second])) == (set(), {"second_knower"})
