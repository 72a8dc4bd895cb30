"""Whole games: the bots finish them, and each level beats the one below. An illegal choice would raise."""

import pytest

from benchmarks.bots import (
    CREWS,
    ISLANDS,
    Match,
    all_tables,
    one_against_three,
    play,
    seating,
    wilson_lower_bound,
    wins,
)
from sjorovaron import Island, Rules
from sjorovaron.engine.cells import cell_name
from tests.islands import odd_island

SEED = 0  # the benchmark's own, so that --full plays the games that the manual reports


def unfinished(results):
    return [result.match for result in results if not result.finished]


@pytest.mark.parametrize("crew", CREWS)
def test_every_game_is_finished_and_most_between_mates_are_won(crew, size):
    results = [play(match) for match in all_tables(crew, size(10, 1000), SEED)]
    assert unfinished(results) == []
    if crew == "mates":
        assert wins("mate", results) >= 0.9 * len(results)


@pytest.mark.parametrize("island", ISLANDS)
@pytest.mark.parametrize(
    ("one", "three", "few_games", "share"), [("deckhand", "random", 15, 0.8), ("mate", "deckhand", 32, 0.45)]
)
def test_one_beats_three_of_the_level_below(one, three, few_games, share, island, size):
    games = size(few_games, 1000)
    won = wins(one, map(play, one_against_three(one, three, island, games, SEED)))
    # A few games can only show that he wins more than one seat's share.
    assert wilson_lower_bound(won, games) >= size(0.25, share)


def test_they_finish_on_odd_islands_under_all_rules(size):
    matches = [
        Match(
            odd_island(number),
            seating(CREWS["mixed" if number % 2 else "mates"], players=2 + number // 2 % 5),
            f"odd {number}",
            Rules(hit_faces=1 + number % 5, lethal=(None, True, False)[number % 3]),
        )
        for number in range(size(15, 300))
    ]
    assert unfinished(map(play, matches)) == []


def test_they_finish_on_an_island_of_the_largest_size():
    plan = Island.load("skerry").to_dict()
    rows = plan["terrain"].splitlines()
    # The Skerry, with open land from its east coast on and all round to the south.
    plan["terrain"] = "\n".join([*(row[:-1].ljust(64, ".") for row in rows), *["." * 64] * (64 - len(rows))])
    plan["boats"][:3] = [cell_name(63, 0), cell_name(63, 63), cell_name(0, 63)]
    island = Island.from_dict(plan)
    island.check()
    assert play(Match(island, seating(CREWS["mixed"], 4), "large")).finished


def test_the_wilson_bound_of_a_known_case():
    assert wilson_lower_bound(81, 263) == pytest.approx(0.2553, abs=1e-4)
