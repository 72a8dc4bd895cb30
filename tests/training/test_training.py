import json
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from random import Random

import numpy as np
import pytest
from distributed import LocalCluster

from sjorovaron import Island, Rules
from sjorovaron.bots.evaluation import network
from sjorovaron.bots.evaluation.encoding import CAPTAIN, DECKHAND, MATE
from sjorovaron.bots.evaluation.features import Features
from sjorovaron.bots.evaluation.network import DISCOUNT, Evaluator, forward
from sjorovaron.engine.cells import distance
from sjorovaron.islands import BUILT_IN, generate
from training import setups
from training.gradient import gradient
from training.optimizer import Optimizer, random_weights
from training.samples import Task, gather

ROOT = Path(__file__).parents[2]
SMALL = "--generations 3 --islands 1 --games 1 --seed 2"


@pytest.fixture(scope="module")
def samples():
    return gather(Task(network.trained(), "a test", games=2, captains=1, trace=0.8)).samples


def by_position(samples):
    *inputs, targets = (np.moveaxis(array, 0, -1).astype(float) for array in (*samples.inputs, samples.targets))
    targets[: len(inputs[-1])] *= inputs[-1]
    return Features(*inputs), targets


def loss(weights, inputs, targets):
    chances = forward(weights, inputs).chances
    return -(targets * np.log(np.where(chances > 0, chances, 1))).sum() / targets.shape[1]


def test_each_target_sums_to_one(samples):
    for _, targets in samples:
        assert targets.sum(axis=1) == pytest.approx(1, abs=1e-4)
        assert targets[:, DISCOUNT].mean() > 0


def test_the_gradient_is_the_slope_of_the_loss(samples):
    chase, weights, rng = by_position(samples[1]), network.trained().chase, np.random.default_rng(0)
    for name, slope in gradient(weights, *chase)._asdict().items():
        nudge = rng.normal(0, 1e-8, slope.shape)
        nudged = weights._replace(**{name: getattr(weights, name) + nudge})
        assert loss(nudged, *chase) - loss(weights, *chase) == pytest.approx((slope * nudge).sum(), rel=0.01), name


def test_training_lowers_the_loss(samples):
    rng, chase = np.random.default_rng(0), by_position(samples[1])
    optimizer = Optimizer(random_weights(chase[0], rng), rng)
    before = loss(optimizer.averaged, *chase)
    optimizer.train([samples[1]], positions=25_000, rate=0.01)
    assert loss(optimizer.averaged, *chase) < 0.9 * before


def test_it_meets_every_level_and_house_rule():
    drawn = [setups.random_setup(Random(seed), 3, captains=1) for seed in range(300)]
    assert {level for setup in drawn for level in setup.levels} == {DECKHAND, MATE, CAPTAIN}
    for rule, printed in vars(Rules()).items():
        assert {getattr(setup.rules, rule) for setup in drawn} > {printed}


def test_its_islands_are_sound_and_never_the_built_in_ones(size):
    for seed in range(size(2, 40)):
        (island := setups.new_island(Random(seed))).check()
        assert all(island.terrain != Island.load(name).terrain for name in BUILT_IN)


def test_an_island_that_is_to_be_varied_comes_out_another():
    island = generate(0, "small")
    varied = [setups.varied(island, Random(seed)) for seed in range(8)]
    assert island not in varied
    assert sum(each.terrain != island.terrain for each in varied) > 4
    assert min(max(distance(each.boats[0], boat) for boat in each.boats) for each in varied) <= 6


def start(folder, flags):
    folder.mkdir(exist_ok=True)
    command = [sys.executable, "-m", "training", folder / "weights.npz", "--folder", folder, *flags.split()]
    return subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def train(folder, flags):
    with start(folder, flags) as process:
        return process.communicate()[0]


@contextmanager
def one_dask_worker(folder):
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    one = {"n_workers": 1, "threads_per_worker": 1, "env": {"OPENBLAS_NUM_THREADS": "1"}}
    with LocalCluster(protocol="tcp", local_directory=folder, **local, **one) as cluster:
        yield cluster.scheduler_address


def test_a_run_gives_the_same_bytes_also_if_it_is_killed_and_goes_on_elsewhere(tmp_path):
    whole, broken = tmp_path / "whole", tmp_path / "broken"
    assert "Generation 3: turns" in train(whole, f"{SMALL} --workers 2")
    with start(broken, f"{SMALL} --workers 1") as process:
        assert process.stdout.readline().startswith("Generation 1:")
        process.kill()
        process.stdout.read()  # to the end, which comes only when the workers have gone too
    with one_dask_worker(tmp_path) as address:
        said = train(broken, f"{SMALL} --scheduler {address}")
    assert "generations already" in said
    assert "Generation 1:" not in said
    for name in ("weights.npz", "curve.csv"):
        assert (whole / name).read_bytes() == (broken / name).read_bytes(), said

    for written, shipped in zip(Evaluator.load(whole / "weights.npz"), network.trained(), strict=True):
        assert [layer.shape for layer in written] == [layer.shape for layer in shipped]
    assert "holds a run with seed = 2" in train(whole, f"{SMALL} --seed 3")


def test_the_shipped_weights_say_how_they_were_made():
    with np.load(network.FILE) as file:
        made = json.loads(str(file["made"]))
    assert len(made["commit"]) == 40
    assert made["generations done"] == made["generations"]
    assert made["turns"] > 1_000_000
    assert made["seed"] == 1
