"""The command: python -m training FILE"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = os.environ["OMP_NUM_THREADS"] = "1"  # before NumPy: the workers use the cores

import subprocess
from concurrent.futures import Executor
from pathlib import Path
from typing import Annotated

import typer
from rich.progress import MofNCompleteColumn, Progress

from sjorovaron.lab.errors import LabError

from .files import CURVE, Checkpoint, OtherRunError, point, write_weights
from .run import Plan, Run
from .samples import gather
from .workers import executor

FOLDER = Path(".training")


def main(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The weights, written after each generation.")],
    seed: Annotated[int, typer.Option(min=0, help="Of the islands, the dice and the first weights.")] = 1,
    generations: Annotated[int, typer.Option(min=1, help="The schedule follows it, so it is fixed for a run.")] = 120,
    islands: Annotated[int, typer.Option(min=1, help="In a generation. Twice as many cores can be kept busy.")] = 8,
    games: Annotated[int, typer.Option(min=1, help="On each island, if four play.")] = 36,
    folder: Annotated[Path, typer.Option(file_okay=False, help="For the checkpoint and the curve.")] = FOLDER,
    workers: Annotated[int | None, typer.Option(min=1, show_default="one for each core")] = None,
    scheduler: Annotated[str | None, typer.Option(help="The address of a Dask scheduler.")] = None,
) -> None:
    """Makes the captain's weights from nothing. If it is stopped, the same command goes on from its checkpoint.

    Each generation prints a point of the learning curve, in points of a chance to win. The errors are how far the
    network is from a search of the turn, and should fall. The lead is what he wins above the average among mates.
    """
    if not file.parent.is_dir():
        raise SystemExit(f"Error: there is no folder {file.parent}")
    try:
        checkpoint = Checkpoint(folder)
        run = checkpoint.resume(Plan(_commit(), seed, generations, islands, games))
        if run.done:
            print(f"{folder} has {run.done} of {generations} generations already.")
            write_weights(run, file)
        with executor(workers, scheduler) as pool:
            _train(run, pool, checkpoint, file)
    except (OtherRunError, LabError, OSError) as error:
        raise SystemExit(f"Error: {error}") from error
    except KeyboardInterrupt:
        raise SystemExit("Stopped. The same command goes on from the last whole generation.") from None
    print(f"The weights are in {file}, and the learning curve is in {folder / CURVE}.")


def _train(run: Run, pool: Executor, checkpoint: Checkpoint, file: Path) -> None:
    plan, playing = run.plan, [pool.submit(gather, task) for task in run.tasks(run.done)]
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), speed_estimate_period=1800) as progress:
        bar = progress.add_task("Islands", total=plan.generations * plan.islands, completed=run.done * plan.islands)
        while playing:
            finishing, playing = playing, [pool.submit(gather, task) for task in run.tasks(run.done + 1)]
            fresh = []
            for future in finishing:
                fresh.append(future.result())
                progress.advance(bar)
            run.learn(checkpoint.samples(run.remembered(), fresh))
            checkpoint.save(run)
            write_weights(run, file)
            figures = ", ".join(f"{name} {figure}" for name, figure in point(run.curve[-1]).items())
            print(f"Generation {run.done}: {figures}", flush=True)


def _commit() -> str:
    """It ends in -dirty if a file has been changed, other than the shipped weights."""

    def git(*words: str) -> str:
        return subprocess.run(["git", *words], cwd=Path(__file__).parents[1], capture_output=True, text=True).stdout

    changed = git("status", "--porcelain", "--untracked-files=no", "src", "training", ":!*.npz")
    return (git("rev-parse", "HEAD").strip() or "unknown") + "-dirty" * bool(changed)


if __name__ == "__main__":
    typer.run(main)
