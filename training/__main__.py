"""Fits the captain's weights by self-play, and writes them after each generation.

    python -m training FILE

The shipped ones are src/sjorovaron/bots/evaluation/weights.npz.
"""

import argparse
import gc
import os
import time
from collections import deque
from concurrent.futures import Future, ProcessPoolExecutor
from copy import deepcopy
from multiprocessing import get_context
from pathlib import Path
from typing import Any

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is loaded: the workers use the cores

import numpy as np

from sjorovaron import Game, Island
from sjorovaron.bots.evaluation.encoding import CHEST, Chest, encode
from sjorovaron.bots.evaluation.features import features
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.bots.evaluation.network import Evaluator, phases
from sjorovaron.engine.analysis import whole_state

from .optimizer import BATCH, Optimizer, random_weights
from .samples import Samples
from .selfplay import play

WARM_UP = 20  # generations, over which the share of mates falls to none
REPLAY_BUFFER = 12  # generations whose samples are kept
EPOCHS = 3  # how often each turn is trained on


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--islands", "--grounds", type=int, default=10, help="in a generation")
    parser.add_argument("--games", type=int, default=24, help="on each island, side by side")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=2e-3, help="of learning; it falls to a tenth")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    rng, began = np.random.default_rng(options.seed), time.monotonic()
    first = Evaluator.load(options.start) if options.start else _random_evaluator(rng)
    optimizers = [Optimizer(weights, rng) for weights in first]
    buffer: deque[list[Samples | None]] = deque(maxlen=REPLAY_BUFFER * options.islands)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), gc.disable) as pool:

        def start_games(generation: int) -> list[Future[list[Samples | None]]]:
            mates = 0 if options.start else 1.2 - 1.2 * generation / WARM_UP
            islands = range(options.islands if generation < options.generations else 0)
            seeds, evaluator = [f"{options.seed} {generation} {number}" for number in islands], _evaluator(optimizers)
            return [pool.submit(play, evaluator, seed, options.games, mates) for seed in seeds]

        playing = start_games(0)
        for generation, rate in enumerate(np.geomspace(options.rate, options.rate / 10, options.generations), 1):
            finishing, playing = playing, start_games(generation)  # the next one plays while this one is trained on
            fresh = [future.result() for future in finishing]
            buffer += fresh
            turns = sum(len(samples.targets) for by_phase in fresh for samples in by_phase if samples)
            steps = EPOCHS * turns // len(optimizers) // BATCH
            for optimizer, parts in zip(optimizers, zip(*buffer, strict=True), strict=True):
                optimizer.train([part for part in parts if part], steps, float(rate))
            _save(_evaluator(optimizers), options.file)
            print(f"generation {generation}: {turns} turns, {(time.monotonic() - began) / 60:.1f} min", flush=True)


def _evaluator(optimizers: list[Optimizer]) -> Evaluator:
    """A copy, since they change theirs in place."""
    return deepcopy(Evaluator._make(optimizer.averaged for optimizer in optimizers))


def _random_evaluator(rng: np.random.Generator) -> Evaluator:
    """Any position of each phase tells how many features it has."""
    tables = tables_of(Island.load("skerry"))
    rows = np.array([encode(tables, whole_state(Game(tables.island)), None)] * 2)
    rows[:, CHEST] = Chest.UNMAPPED, Chest.HUNTED
    return Evaluator._make(random_weights(features(tables, rows[phase]), rng) for phase in phases(rows))


def _save(evaluator: Evaluator, file: Path) -> None:
    layers: dict[str, Any] = {
        f"{phase} {name}": layer.astype(np.float16)
        for phase, weights in evaluator._asdict().items()
        for name, layer in weights._asdict().items()
    }
    draft = file.with_suffix(".draft.npz")
    np.savez_compressed(draft, **layers)
    draft.replace(file)


if __name__ == "__main__":
    main()
