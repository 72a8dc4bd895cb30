import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from sjorovaron.bots.evaluation import network
from sjorovaron.bots.evaluation.network import DISCOUNT, Evaluator, forward
from training import selfplay
from training.optimizer import Optimizer, gradient, random_weights
from training.samples import Samples


@pytest.fixture(scope="module")
def samples():
    return selfplay.play(network.trained(), "a test", games=2, mates=0.5)


def loss(weights, samples):
    chances = forward(weights, samples.inputs).chances
    return -(samples.targets * np.log(np.where(chances > 0, chances, 1))).sum() / len(chances)


def test_each_target_sums_to_one(samples):
    for _, targets in samples:
        assert targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert targets[:, DISCOUNT].mean() > 0


def test_the_gradient_is_the_slope_of_the_loss(samples):
    chase = Samples(samples[1].inputs.as_type(float), samples[1].targets.astype(float))
    weights, rng = network.trained().chase, np.random.default_rng(0)
    for name, slope in gradient(weights, chase)._asdict().items():
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = weights._replace(**{name: getattr(weights, name) + nudge})
        assert loss(nudged, chase) - loss(weights, chase) == pytest.approx((slope * nudge).sum(), rel=0.01), name


def test_training_lowers_the_loss(samples):
    rng, chase = np.random.default_rng(0), samples[1]
    optimizer = Optimizer(random_weights(chase.inputs, rng), rng)
    before = loss(optimizer.averaged, chase)
    optimizer.train([chase], steps=100, rate=0.01)
    assert loss(optimizer.averaged, chase) < 0.9 * before


def test_the_command_writes_weights_of_the_shipped_shapes(tmp_path):
    file, flags = tmp_path / "weights.npz", "--generations 1 --islands 1 --games 2 --workers 1"
    subprocess.run([sys.executable, "-m", "training", file, *flags.split()], cwd=Path(__file__).parents[2], check=True)
    for written, shipped in zip(Evaluator.load(file), network.trained(), strict=True):
        assert [layer.shape for layer in written] == [layer.shape for layer in shipped]
