"""Fits the captain's weights by self-play, and writes them after each generation.

    python -m training FILE

The shipped ones are src/sjorovaron/bots/judgement/weights.npz.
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
from sjorovaron.bots.judgement.features import features
from sjorovaron.bots.judgement.network import Judgement, phases
from sjorovaron.bots.judgement.sketch import CHEST, Chest, sketch
from sjorovaron.bots.judgement.survey import survey_of
from sjorovaron.engine.analysis import whole_state

from .fitting import BATCH, Pupil, untaught
from .lessons import Lessons
from .selfplay import play

APPRENTICESHIP = 20  # generations, over which the mates leave the table
MEMORY = 12  # generations whose lessons are kept
READINGS = 3  # how often each turn is studied


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--grounds", type=int, default=10, help="in a generation")
    parser.add_argument("--games", type=int, default=24, help="on each ground, side by side")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=2e-3, help="of learning; it falls to a tenth")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    rng, began = np.random.default_rng(options.seed), time.monotonic()
    pupils = [Pupil(weights, rng) for weights in (Judgement.load(options.start) if options.start else _untaught(rng))]
    memory: deque[list[Lessons | None]] = deque(maxlen=MEMORY * options.grounds)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), gc.disable) as pool:

        def set_sail(generation: int) -> list[Future[list[Lessons | None]]]:
            mates = 0 if options.start else 1.2 - 1.2 * generation / APPRENTICESHIP
            grounds = range(options.grounds if generation < options.generations else 0)
            seeds, judgement = [f"{options.seed} {generation} {number}" for number in grounds], _judgement(pupils)
            return [pool.submit(play, judgement, seed, options.games, mates) for seed in seeds]

        sailing = set_sail(0)
        for generation, rate in enumerate(np.geomspace(options.rate, options.rate / 10, options.generations), 1):
            homing, sailing = sailing, set_sail(generation)  # the next one plays while this one is studied
            fresh = [voyages.result() for voyages in homing]
            memory += fresh
            turns = sum(len(book.worth) for ground in fresh for book in ground if book)
            for pupil, books in zip(pupils, zip(*memory, strict=True), strict=True):
                pupil.study([book for book in books if book], READINGS * turns // len(pupils) // BATCH, float(rate))
            _save(_judgement(pupils), options.file)
            print(f"generation {generation}: {turns} turns, {(time.monotonic() - began) / 60:.1f} min", flush=True)


def _judgement(pupils: list[Pupil]) -> Judgement:
    """A copy, since they change theirs in place."""
    return deepcopy(Judgement._make(pupil.steady for pupil in pupils))


def _untaught(rng: np.random.Generator) -> Judgement:
    """Any position of each phase tells how many features it has."""
    survey = survey_of(Island.load("skerry"))
    rows = np.array([sketch(survey, whole_state(Game(survey.island)), None)] * 2)
    rows[:, CHEST] = Chest.UNMAPPED, Chest.HUNTED
    return Judgement._make(untaught(features(survey, rows[phase]), rng) for phase in phases(rows))


def _save(judgement: Judgement, file: Path) -> None:
    layers: dict[str, Any] = {
        f"{phase} {name}": layer.astype(np.float16)
        for phase, weights in judgement._asdict().items()
        for name, layer in weights._asdict().items()
    }
    draft = file.with_suffix(".draft.npz")
    np.savez_compressed(draft, **layers)
    draft.replace(file)


if __name__ == "__main__":
    main()
