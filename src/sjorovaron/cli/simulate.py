"""The flags of `simulate`."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine.rules import RANGES, Rules
from ..lab.errors import LabError
from ..lab.experiment import MAX_ROUNDS, Experiment
from ..lab.workers.options import WorkerOptions
from .terminal import Failure

GAMES, PATIENCE = 1000, WorkerOptions.patience


def _flag(help: str, metavar: str | None = "N", **more: Any) -> Any:
    return typer.Option(help=help, metavar=metavar, **more)


def _house_rule(name: str, help: str) -> Any:
    return _flag(help, min=RANGES[name][0], max=RANGES[name][-1])


def simulate(
    island: Annotated[str, _flag("A built-in island's name, or a file.", "NAME")] = "kidd",
    bots: Annotated[
        str, _flag("One for each seat: a level, random, or module:Class.", "A,B,C")
    ] = "mate,mate,mate,mate",
    games: Annotated[int | None, _flag(f"Default: {GAMES}.", min=1, max=10**12)] = None,
    only: Annotated[int | None, _flag("Play just the game with this number, from 0.", min=0, max=10**12)] = None,
    seed: Annotated[int, _flag("The same seed gives the same games.")] = 0,
    work: Annotated[int | None, _flag("Bounds the search of the bots that search.", min=1)] = None,
    hit_faces: Annotated[int, _house_rule("hit_faces", "How many faces of the shot die hit.")] = Rules.hit_faces,
    lethal: Annotated[bool | None, _flag("The extra rule. Default: with five or six players.", None)] = None,
    wound_turns: Annotated[int, _house_rule("wound_turns", "Turns to sit out after a hit.")] = Rules.wound_turns,
    extra_turns: Annotated[int, _house_rule("extra_turns", "For the first to know the site.")] = Rules.extra_turns,
    max_rounds: Annotated[int, _flag("A longer game is counted as unfinished.", min=1)] = MAX_ROUNDS,
    workers: Annotated[int | None, _flag("Default: one for each core.", min=1, max=1024)] = None,
    scheduler: Annotated[str | None, _flag("Play on this Dask cluster.", "ADDRESS")] = None,
    resume: Annotated[Path | None, _flag("Keep the tally in this file, and go on from it.", "FILE")] = None,
    patience: Annotated[float, _flag("The seconds that one choice may take.", "SECONDS", min=0.1, max=1e6)] = PATIENCE,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[Path | None, _flag("Also write them as an HTML page.", "FILE")] = None,
) -> None:
    """Play bots against each other, and count what happens."""
    from . import run_experiment

    if only is not None and (games or resume):
        raise Failure("--only plays one game, so it goes with neither --games nor --resume")
    if math.isnan(patience):
        raise Failure("--patience must be a number of seconds")
    if scheduler and workers:
        raise Failure("--workers does not go with --scheduler: the cluster has its own")
    if report and (report.is_dir() or not report.parent.is_dir()):  # fail now, not after hours of play
        raise Failure(f"{report} cannot be written: {'it is a folder' if report.is_dir() else 'no such folder'}")
    if report and resume and report.resolve() == resume.resolve():
        raise Failure("--report and --resume need a file each")
    try:
        names = tuple(name.strip() for name in bots.split(","))
        rules = Rules(hit_faces, lethal, wound_turns, extra_turns)
        experiment = Experiment(run_experiment.load_island(island), names, seed, rules, work, max_rounds)
        numbers = range(games or GAMES) if only is None else range(only, only + 1)
        run = run_experiment.Run(experiment, island, WorkerOptions(patience), workers, scheduler, resume)
        run_experiment.show_results(experiment, run.play(numbers), as_json=as_json, report=report)
    except LabError as error:
        raise Failure(error) from error
