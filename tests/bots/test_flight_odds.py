"""The odds of the flight, against sums that can be done by hand."""

import numpy as np
import pytest

from sjorovaron.bots.evaluation import flight_odds
from sjorovaron.bots.evaluation.flight_odds import DELAYED, FALLEN, HASTE, FlightOdds
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.islands.odd_islands import random_island
from tests.scenes import scene

BOAT, RAFT = 0, -1
MISS = 2 / 3


def odds(drawing, turns=1, exit=BOAT, **more):
    """A's, when B has so many turns first."""
    game = scene(drawing, **more)
    tables = tables_of(game.game.island)
    runner, pursuer = tables.numbers([game.at("A")]), tables.numbers([game.at("B")])
    found = FlightOdds(tables).against(runner, pursuer[None], np.array([[turns]], np.float32))
    return pytest.approx(found[exit].item(), abs=0.004)


def test_in_a_boat_he_must_outlast_one_shot_if_there_is_one_to_be_had():
    assert odds("A$U # B") == HASTE
    assert odds("A$U . B") == HASTE * MISS
    assert odds("A$U # BM") == HASTE * MISS
    assert odds("A$U # . . BM", turns=0) == HASTE
    assert odds("A$U # M B") == HASTE  # he must begin his turn at the mortar


def test_a_line_that_takes_a_throw_of_four_halves_the_danger():
    drawing = """
        A$U . . # # # #
         # # . . . B #
    """
    assert odds(drawing) == HASTE * (1 - (1 - MISS) / 2)


def test_a_hit_costs_less_from_one_who_cannot_come_and_rob_him():
    assert odds("A$U ~ ~ B") == HASTE * (1 - (1 - MISS) * DELAYED)


def test_on_the_sea_marks_he_is_under_the_mortar_for_every_turn_that_he_stays():
    drawing = """
        . J # # # # # # BM
         = = = = RA = ~ ~
    """
    last_mark = MISS * HASTE
    assert odds(drawing, exit=RAFT) == MISS * HASTE * (5 / 6 + last_mark / 6)


def test_a_jump_costs_its_falls():
    drawing, jump = "B # A$ : . U . .", ["jump c1 e1 h1"]
    over = odds("B # . : A$ U . .", crossings=jump).expected
    assert odds(drawing, crossings=jump) == HASTE * (2 / 3 + FALLEN / 3) * over


@pytest.mark.parametrize("seed", range(2))
def test_a_pursuer_never_helps_and_one_who_is_wounded_for_longer_hinders_less(seed):
    tables = tables_of(island := random_island(seed))
    found, land = FlightOdds(tables), tables.numbers(sorted(island.land))
    runners, pursuers = np.random.default_rng(seed).choice(land, (2, 2000))
    standing, wounded = (found.against(runners, pursuers[None], np.full((1, 2000), it))[:, 0] for it in (1, -3))
    alone = found.alone[:, runners]
    assert alone.min() > 0.3
    assert (np.maximum(standing, wounded) <= alone + 0.005).all()
    assert wounded.mean() > standing.mean() + 0.05


def test_on_a_huge_island_only_the_cells_near_each_exit_are_worked_out(monkeypatch):
    tables = tables_of(random_island(0))
    monkeypatch.setattr(flight_odds, "MAX_PAIRS", 10 * len(tables.number))
    assert (FlightOdds(tables).alone[BOAT] > 0).sum() == 10
