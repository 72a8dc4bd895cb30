"""Fits the captain's weights by self-play, and writes them after each generation.

    python -m training FILE

The shipped ones are src/sjorovaron/bots/judgement/weights.npz.
"""

import argparse
import gc
import os
import time
from collections import deque
from collections.abc import Iterable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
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
from sjorovaron.engine.game import whole_state

from .fitting import BATCH, Pupil, untaught
from .lessons import Lessons, Logbook, bound, lessons_of
from .selfplay import play

APPRENTICESHIP = 20  # generations, over which the mates leave the table
MEMORY = 25  # generations whose logbooks are kept
READINGS = 7  # how many turns of each phase are studied, for each that is played


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--grounds", type=int, default=10, help="in a generation")
    parser.add_argument("--games", type=int, default=16, help="on each ground, side by side")
    parser.add_argument("--start", type=Path, help="weights to go on from")
    parser.add_argument("--rate", type=float, default=2e-3, help="of learning; it falls to a tenth")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, default=os.cpu_count())
    options = parser.parse_args()

    rng, began = np.random.default_rng(options.seed), time.monotonic()
    pupils = [Pupil(weights, rng) for weights in (Judgement.load(options.start) if options.start else _untaught(rng))]
    judgement = Judgement._make(pupil.steady for pupil in pupils)  # they change it in place
    memory: deque[Logbook] = deque(maxlen=MEMORY * options.grounds)
    with ProcessPoolExecutor(options.workers, get_context("spawn"), gc.disable) as pool:
        for generation, rate in enumerate(np.geomspace(options.rate, options.rate / 10, options.generations)):
            mates = 0 if options.start else 1.2 - 1.2 * generation / APPRENTICESHIP
            seeds = [f"{options.seed} {generation} {number}" for number in range(options.grounds)]
            logbooks = list(filter(None, pool.map(partial(play, judgement, games=options.games, mates=mates), seeds)))
            memory += logbooks
            turns = sum(len(logbook.left) for logbook in logbooks)
            for pupil, books in zip(pupils, zip(*_read(memory, judgement), strict=True), strict=True):
                pupil.study(books, READINGS * turns // BATCH, float(rate))
            _save(judgement, options.file)
            print(f"generation {generation + 1}: {turns} turns, {(time.monotonic() - began) / 60:.1f} min", flush=True)


def _read(memory: Iterable[Logbook], judgement: Judgement) -> list[list[Lessons]]:
    by_table: dict[int, list[Logbook]] = {}
    for logbook in memory:
        by_table.setdefault(logbook.luck.shape[1], []).append(logbook)
    return [lessons_of(bound(alike), judgement) for alike in by_table.values()]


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
