"""The ladder's figures: taking the luck out leaves the mean of the results as it is."""

import re
from pathlib import Path
from statistics import pstdev

import numpy as np
import pytest

from benchmarks import ladder
from benchmarks.luck import result_without_luck
from sjorovaron import CHANCE, Game, Island, Rules
from sjorovaron.bots.captain import QUICK
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from sjorovaron.table import record
from tests.sample_island import SAMPLE

ISLAND = Island.load(SAMPLE)
SAMPLES = Path(__file__).parent.parent / "samples"


def after(game, action):
    (game := game.copy()).play(action)
    return game


def test_a_throws_luck_is_zero_on_average():
    before = record.verify(record.read(SAMPLES / "record-1.json"))
    game, spreads = Game(before.island, before.players, before.rules), []
    for action in before.history[:60]:
        if game.history and game.to_act == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(), strict=True)
            results = [result_without_luck(after(game, outcome), len(game.history)) for outcome in outcomes]
            assert np.dot(odds, results) == pytest.approx(0, abs=1e-9)
            spreads.append(np.ptp(results, axis=0).max())
        game.play(action)
    assert max(spreads) > 0.01


def test_results_lie_far_closer_together_without_their_luck():
    games, experiment = [], Experiment(ISLAND, ("mate", "mate"), 0, Rules(hit_faces=3))
    for number in range(8):
        play(experiment, number, (seen := []).append)
        games.append(seen[-1])
    assert pstdev(result_without_luck(game)[0] for game in games) < pstdev(game.winner == 0 for game in games) / 2


def test_the_ladder_counts_the_games_that_the_laboratory_plays(capsys):
    ladder.main(QUICK, 4, [str(SAMPLE)], "random", [1])
    experiment = Experiment(ISLAND, ("captain", "random"), 0, work=QUICK)
    wins = sum(play(experiment, number).wins_by_bot["captain"] for number in range(4))
    assert re.search(rf"against 1: wins {wins / 4:.1%} .* without luck \d", capsys.readouterr().out)
