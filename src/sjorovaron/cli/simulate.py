"""The flags of `simulate`."""

import math
from pathlib import Path
from typing import Annotated, Any

import typer

from ..engine import Rules
from ..lab.experiment import MAX_ROUNDS, Experiment
from ..lab.failures import LabError
from ..lab.terms import PATIENCE, Terms
from .terminal import Failure

GAMES = 1000


def _what(help: str, **more: Any) -> Any:
    return typer.Option(help=help, rich_help_panel="What is played", **more)


def _how(help: str, **more: Any) -> Any:
    return typer.Option(help=help, rich_help_panel="How it is run", **more)


def simulate(
    island: Annotated[str, _what("A built-in island's name, or a file.")] = "kidd",
    bots: Annotated[
        str, _what("One for each seat: a level, random, or module:Class.", metavar="A,B,C")
    ] = "mate,mate,mate,mate",
    games: Annotated[int | None, _what(f"Default: {GAMES}.", min=1, max=10**12)] = None,
    only: Annotated[int | None, _what("Play just the game with this number, from 0.", min=0, max=10**12)] = None,
    seed: Annotated[int, _what("The same seed gives the same games.")] = 0,
    work: Annotated[int | None, _what("Bounds the search of the bots that search.", min=1)] = None,
    hit_faces: Annotated[int, _what("How many faces of the shot die hit.", min=1, max=5)] = Rules.hit_faces,
    lethal: Annotated[bool | None, _what("The extra rule. Default: with five or six players.")] = None,
    max_rounds: Annotated[int, _what("A longer game is counted as unfinished.", min=1)] = MAX_ROUNDS,
    workers: Annotated[int | None, _how("Default: one for each core.", min=1, max=1024)] = None,
    scheduler: Annotated[str | None, _how("Play on this Dask cluster.", metavar="ADDRESS")] = None,
    resume: Annotated[Path | None, _how("Keep the tally in this file, and go on from it.", metavar="FILE")] = None,
    patience: Annotated[float, _how("The seconds that one choice may take.", min=0.1, max=1e6)] = PATIENCE,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
    report: Annotated[Path | None, typer.Option(help="Also write them as an HTML page.", metavar="FILE")] = None,
) -> None:
    """Play bots against each other, and count what happens."""
    from . import experiments

    if only is not None and (games or resume):
        raise Failure("--only plays one game, so it goes with neither --games nor --resume")
    if math.isnan(patience):
        raise Failure("--patience must be a number of seconds")
    if scheduler and workers:
        raise Failure("--workers does not go with --scheduler: the cluster has its own")
    if report and (report.is_dir() or not report.parent.is_dir()):  # better said now than after hours of play
        raise Failure(f"{report} cannot be written: {'it is a folder' if report.is_dir() else 'no such folder'}")
    if report and resume and report.resolve() == resume.resolve():
        raise Failure("--report and --resume need a file each")
    try:
        names = tuple(name.strip() for name in bots.split(","))
        rules = Rules(hit_faces, lethal)
        experiment = Experiment(experiments.load_island(island), names, seed, rules, work, max_rounds)
        numbers = range(games or GAMES) if only is None else range(only, only + 1)
        run = experiments.Run(experiment, island, Terms(patience), workers, scheduler, resume)
        experiments.publish(experiment, run.play(numbers), as_json=as_json, report=report)
    except LabError as error:
        raise Failure(error) from error
