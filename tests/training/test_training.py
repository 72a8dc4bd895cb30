import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from sjorovaron.bots.judgement import network
from sjorovaron.bots.judgement.network import DAWDLING, Judgement, think
from training import selfplay
from training.fitting import Pupil, gradient, untaught
from training.lessons import Lessons


@pytest.fixture(scope="module")
def lessons():
    return selfplay.play(network.fitted(), "a test", games=2, mates=0.5)


def loss(weights, lessons):
    chances = think(weights, lessons.seen).chances
    return -(lessons.worth * np.log(np.where(chances > 0, chances, 1))).sum() / len(chances)


def test_each_lesson_shares_out_the_whole_chance(lessons):
    for _, worth in lessons:
        assert worth.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert worth[:, DAWDLING].mean() > 0


def test_the_gradient_is_the_slope_of_the_loss(lessons):
    chase = Lessons(lessons[1].seen.as_type(float), lessons[1].worth.astype(float))
    weights, rng = network.fitted().chase, np.random.default_rng(0)
    for name, slope in gradient(weights, chase)._asdict().items():
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = weights._replace(**{name: getattr(weights, name) + nudge})
        assert loss(nudged, chase) - loss(weights, chase) == pytest.approx((slope * nudge).sum(), rel=0.01), name


def test_a_pupil_learns_his_lessons(lessons):
    rng, chase = np.random.default_rng(0), lessons[1]
    pupil = Pupil(untaught(chase.seen, rng), rng)
    before = loss(pupil.steady, chase)
    pupil.study([chase], steps=100, rate=0.01)
    assert loss(pupil.steady, chase) < 0.9 * before


def test_the_command_writes_weights_of_the_shipped_shapes(tmp_path):
    file, flags = tmp_path / "weights.npz", "--generations 1 --grounds 1 --games 2 --workers 1"
    subprocess.run([sys.executable, "-m", "training", file, *flags.split()], cwd=Path(__file__).parents[2], check=True)
    for written, shipped in zip(Judgement.load(file), network.fitted(), strict=True):
        assert [layer.shape for layer in written] == [layer.shape for layer in shipped]
