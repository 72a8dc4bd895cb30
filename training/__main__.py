"""Fits the captain's weights by self-play, and writes them after each generation.

    python -m training FILE [--generations N] [--grounds N] [--start FILE] [--seed S] [--workers W]

The shipped ones are src/sjorovaron/bots/judgement/weights.npz.
"""

import argparse
import gc
import os
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is loaded: the workers use the cores

import numpy as np

from sjorovaron import Game, Island
from sjorovaron.bots.judgement import network
from sjorovaron.bots.judgement.features import features
from sjorovaron.bots.judgement.sketch import sketch
from sjorovaron.bots.judgement.survey import survey_of
from sjorovaron.engine.game import whole_state

from .fitting import BATCH, Pupil, untaught
from .lessons import Logbook
from .selfplay import GAMES, play

APPRENTICESHIP = 30  # generations, over which the mates leave the table
MEMORY = 30  # generations whose logbooks are kept
READINGS = 8  # how often a turn is studied, on average
RATES = 2e-3, 3e-4  # of learning, from the first generation to the last


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=150)
    parser.add_argument("--grounds", type=int, default=6, help=f"in a generation, with {GAMES} games on each")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    rng, began = np.random.default_rng(options.seed), time.monotonic()
    pupil = Pupil(network.load(options.start) if options.start else _untaught(rng), rng)
    memory: deque[Logbook] = deque(maxlen=MEMORY * options.grounds)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), gc.disable) as pool:
        for generation, rate in enumerate(np.geomspace(*RATES, options.generations)):
            mates = 0 if options.start else 1.2 - 1.2 * generation / APPRENTICESHIP
            seeds = [f"{options.seed} {generation} {number}" for number in range(options.grounds)]
            logbooks = list(pool.map(partial(play, pupil.steady, mates=mates), seeds))
            memory += logbooks
            turns = sum(len(logbook.left) for logbook in logbooks)
            pupil.study(memory, READINGS * turns // BATCH, float(rate))
            _save(pupil.steady, options.file)
            print(f"generation {generation + 1}: {turns} turns, {(time.monotonic() - began) / 60:.1f} min", flush=True)


def _untaught(rng: np.random.Generator) -> network.Weights:
    survey = survey_of(Island.load("skerry"))  # any position tells how many features there are
    return untaught(features(survey, np.array([sketch(survey, whole_state(Game(survey.island)), None)])), rng)


def _save(weights: network.Weights, file: Path) -> None:
    draft = file.with_suffix(".draft.npz")
    np.savez_compressed(draft, **{name: layer.astype(np.float16) for name, layer in weights._asdict().items()})
    draft.replace(file)


if __name__ == "__main__":
    main()
