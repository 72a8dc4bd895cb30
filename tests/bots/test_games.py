"""Whole games: the bots finish them, and the levels beat those below. An illegal choice would raise."""

from dataclasses import replace

import pytest

from benchmarks.bots import LINEUPS, all_experiments, one_against_three, seating
from sjorovaron import Island, Rules
from sjorovaron.bots import LEVELS
from sjorovaron.bots.captain import QUICK
from sjorovaron.engine.cells import cell_name
from sjorovaron.islands import BUILT_IN
from sjorovaron.islands.odd_islands import random_island
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.intervals import share
from sjorovaron.lab.referee import play
from sjorovaron.lab.tally import UNFINISHED, total
from tests.sample_island import SAMPLE

SEED = 0  # the benchmark's own, so that --full plays the games that the manual reports


@pytest.mark.parametrize("lineup", LINEUPS)
def test_every_game_is_finished_and_most_between_mates_are_won(lineup, size):
    tally = total(
        play(experiment, number) for experiment in all_experiments(lineup, SEED) for number in range(size(1, 100))
    )
    assert tally.endings[UNFINISHED] == 0
    if lineup == "mates":
        assert tally.wins_by_bot["mate"] >= size(0.7, 0.9) * tally.games


@pytest.mark.parametrize(
    ("one", "three", "few_games", "least"),
    [("deckhand", "random", 10, 0.8), ("mate", "deckhand", 40, 0.45), ("captain", "deckhand", 30, 0.45)],
)
def test_one_beats_three_of_a_lower_level(one, three, few_games, least, size):
    games = size(few_games, 1000)
    for island in size([SAMPLE], BUILT_IN):
        experiment = replace(one_against_three(one, three, Island.load(island), SEED), work=QUICK)
        won = total(play(experiment, number) for number in range(games)).wins_by_bot[one]
        # A few games can only show that he wins more than one seat's share.
        assert share(won, games).low >= size(0.25, least)


def test_they_finish_on_odd_islands_under_all_rules(size):
    for number in range(size(15, 300)):
        bots = seating(LINEUPS["mixed" if number % 2 else "mates"], players=2 + number // 2 % 5)
        rules = Rules(1 + number % 5, (None, True, False)[number % 3], 3 - number // 2 % 3, 5 - number % 6)
        assert UNFINISHED not in play(Experiment(random_island(number), bots, SEED, rules), number).endings


def test_captains_finish_at_every_table_and_on_odd_islands(size):
    for number in range(size(10, 200)):
        island = random_island(number) if number % 2 else Island.load(BUILT_IN[number // 2 % 2])
        rules = Rules(2 + number % 3, (None, True, False)[number // 3 % 3], 3 - number // 2 % 3, 5 - number % 6)
        experiment = Experiment(island, ("captain",) * (2 + number % 5), SEED, rules, QUICK)
        assert UNFINISHED not in play(experiment, number).endings


def test_they_finish_on_an_island_of_the_largest_size():
    plan = Island.load(SAMPLE).to_dict()
    rows = plan["terrain"].splitlines()
    # A small island, with open land from its east coast on and all round to the south.
    plan["terrain"] = "\n".join([*(row[:-1].ljust(64, ".") for row in rows), *["." * 64] * (64 - len(rows))])
    plan["boats"][:3] = [cell_name(63, 0), cell_name(63, 63), cell_name(0, 63)]
    island = Island.from_dict(plan)
    island.check()
    assert UNFINISHED not in play(Experiment(island, seating(LEVELS, 4), SEED, work=QUICK), 0).endings
