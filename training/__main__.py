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
from statistics import median

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # before NumPy is loaded: the workers use the cores

import numpy as np

from sjorovaron import Game, Island
from sjorovaron.bots.judgement import network
from sjorovaron.bots.judgement.features import features
from sjorovaron.bots.judgement.sketch import sketch
from sjorovaron.bots.judgement.survey import survey_of
from sjorovaron.engine.game import whole_state

from .fitting import BATCH, Pupil, untaught
from .selfplay import GAMES, Lessons, play

APPRENTICESHIP = 2  # generations
MEMORY = 12  # generations whose lessons are kept
READINGS = 8  # how often a lesson is studied, on average
RATES = 2e-3, 3e-4  # of learning, from the first generation to the last


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--grounds", type=int, default=16, help=f"in a generation, with {GAMES} games on each")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    rng, began = np.random.default_rng(options.seed), time.monotonic()
    pupil = Pupil(network.load(options.start) if options.start else _untaught(rng), rng)
    memory: deque[Lessons] = deque(maxlen=MEMORY * options.grounds)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), gc.disable) as pool:
        for generation, rate in enumerate(np.geomspace(*RATES, options.generations)):
            apprentice = generation < APPRENTICESHIP and not options.start
            seeds = [f"{options.seed} {generation} {number}" for number in range(options.grounds)]
            outcomes = list(pool.map(partial(play, pupil.steady, apprentice=apprentice), seeds))
            memory += [outcome.lessons for outcome in outcomes]
            positions = sum(len(outcome.lessons.worth) for outcome in outcomes)
            pupil.study(memory, READINGS * positions // BATCH, float(rate))
            _save(pupil.steady, options.file)
            rounds = median(count for outcome in outcomes for count in outcome.rounds)
            minutes = (time.monotonic() - began) / 60
            print(f"{generation + 1}: {positions} positions, {rounds} rounds a game, {minutes:.1f} min", flush=True)


def _untaught(rng: np.random.Generator) -> network.Weights:
    survey = survey_of(Island.load("skerry"))  # any position tells how many features there are
    return untaught(features(survey, np.array([sketch(survey, whole_state(Game(survey.island)), None)])), rng)


def _save(weights: network.Weights, file: Path) -> None:
    draft = file.with_suffix(".draft.npz")
    np.savez_compressed(draft, **{name: layer.astype(np.float16) for name, layer in weights._asdict().items()})
    draft.replace(file)


if __name__ == "__main__":
    main()
