"""What a run writes: its checkpoint, its learning curve and the weights. Each appears whole or not at all."""

import csv
import json
import pickle
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import numpy as np

from sjorovaron.bots.evaluation.network import Evaluator

from .run import Plan, Run
from .samples import Gathered

CURVE = "curve.csv"


class OtherRunError(Exception):
    pass


class Checkpoint:
    """A folder. It holds pickles, so resume only from one that you made yourself."""

    def __init__(self, folder: Path) -> None:
        folder.mkdir(parents=True, exist_ok=True)
        self._folder, self._run = folder, folder / "run.pickle"
        self._samples: dict[int, list[Gathered]] = {}

    def resume(self, plan: Plan) -> Run:
        run: Run = pickle.loads(self._run.read_bytes()) if self._run.exists() else Run(plan)
        if other := [f"{key} = {was}" for key, was in run.plan._asdict().items() if was != getattr(plan, key)]:
            raise OtherRunError(f"{self._folder} holds a run with {', '.join(other)}: name another --folder")
        return run

    def samples(self, generations: range, fresh: list[Gathered]) -> list[list[Gathered]]:
        """Those of these generations, of which the last is fresh."""
        with _whole(self._samples_file(generations[-1])) as draft:
            draft.write_bytes(pickle.dumps(fresh))
        known = self._samples | {generations[-1]: fresh}
        self._samples = {n: known.get(n) or pickle.loads(self._samples_file(n).read_bytes()) for n in generations}
        return [*self._samples.values()]

    def save(self, run: Run) -> None:
        with _whole(self._run) as draft:
            draft.write_bytes(pickle.dumps(run))
        with _whole(self._folder / CURVE) as draft, draft.open("w", newline="") as file:
            rows = [{"generation": number, **point(sums)} for number, sums in enumerate(run.curve, 1)]
            csv.writer(file).writerows([rows[0], *(row.values() for row in rows)])
        for forgotten in range(min(run.remembered()[0], run.done)):
            self._samples_file(forgotten).unlink(missing_ok=True)

    def _samples_file(self, generation: int) -> Path:
        return self._folder / f"samples-{generation}.pickle"


def point(sums: Counter[str]) -> dict[str, float]:
    """On the learning curve, in points of a chance. The games are new to the weights that play them.

    An error is the root mean square of how far the network is from the search of the same turn. The lead is how much
    more a lone captain among mates wins than the average seat, without luck.
    """
    found: dict[str, float] = {"turns": sum(sums[f"{phase} turns"] for phase in Evaluator._fields)}
    for phase in Evaluator._fields:
        found[f"{phase} error"] = round(100 * (sums[f"{phase} error"] / max(sums[f"{phase} turns"], 1)) ** 0.5, 2)
    return found | {"lead": round(100 * sums["lead"] / max(sums["lone captains"], 1), 1)}


def write_weights(run: Run, file: Path) -> None:
    arrays: dict[str, Any] = {
        f"{phase} {name}": layer.astype(np.float16)
        for phase, weights in run.evaluator()._asdict().items()
        for name, layer in weights._asdict().items()
    }
    turns = sum(point(sums)["turns"] for sums in run.curve)
    made = {**run.plan._asdict(), "generations done": run.done, "turns": turns, "numpy": np.__version__}
    with _whole(file) as draft, draft.open("wb") as stream:
        np.savez_compressed(stream, made=json.dumps(made), **arrays)


@contextmanager
def _whole(file: Path) -> Iterator[Path]:
    yield (draft := file.with_suffix(".draft"))
    draft.replace(file)
