"""Runs an experiment under a progress bar, and shows its results or the game that stopped it."""

import json
import shlex
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..engine import Island, IslandError, Rules
from ..lab import checkpoint
from ..lab.errors import BotFailure
from ..lab.experiment import Experiment
from ..lab.report import text
from ..lab.results import summarize
from ..lab.tally import Tallies, Tally
from ..lab.workers import local_pool
from ..lab.workers.options import WorkerOptions
from .terminal import Failure, printable


def load_island(source: str) -> Island:
    try:
        island = Island.load(source)
        island.check()
    except IslandError as error:
        raise Failure("\n".join(f"{source}: {fault}" for fault in error.faults)) from error
    return island


@dataclass(frozen=True)
class Run:
    experiment: Experiment
    island: str
    """As it was named on the command line."""
    options: WorkerOptions
    workers: int | None
    scheduler: str | None
    resume: Path | None

    def play(self, numbers: range) -> Tally:
        tally = checkpoint.load(self.resume, self.experiment) if self.resume else Tally()
        if tally.games > len(numbers):
            raise Failure(f"{self.resume} holds {tally.games} games already: ask for at least as many with --games")
        if tally.games == len(numbers):
            return tally
        tallies = self._start_workers(numbers[tally.games :])
        if self.resume:
            tallies = checkpoint.saving(tallies, self.resume, self.experiment, tally)
        try:
            with closing(tallies), _progress_bar() as bar:
                playing = bar.add_task("Playing", total=len(numbers), completed=tally.games)
                for played in tallies:
                    tally.add(played)
                    bar.update(playing, completed=tally.games)
        except BotFailure as failure:
            raise Failure(self._describe(failure)) from failure
        except KeyboardInterrupt:
            advice = "The same command goes on from there." if self.resume else "With --resume they would be kept."
            typer.echo(f"Stopped after {tally.games} games. {advice}", err=True)
            raise typer.Exit(130) from None
        return tally

    def _start_workers(self, numbers: range) -> Tallies:
        if not self.scheduler:
            return local_pool.on_this_machine(self.experiment, numbers, self.options, self.workers)
        try:
            from ..lab.workers.cluster import on_a_cluster
        except ImportError as error:
            raise Failure(error) from error
        return on_a_cluster(self.experiment, numbers, self.options, self.scheduler)

    def _describe(self, failure: BotFailure) -> str:
        number, seat = failure.number, failure.seat
        lines = [
            f"in game {number}, {self.experiment.seating(number)[seat]} in seat {seat} {failure.cause}",
            *failure.traceback.splitlines(),
            f"His own seed: {self.experiment.bot_seed(number, seat)}",
            f"The actions so far: {', '.join(failure.actions)}",
            f"To play that game alone: {self._command_to_repeat(number)}",
        ]
        return "\n".join(map(printable, lines))

    def _command_to_repeat(self, number: int) -> str:
        experiment, bots = self.experiment, ",".join(self.experiment.bots)
        words = ["--island", self.island, "--bots", bots, "--seed", experiment.seed, "--only", number]
        for flag, value, default in (
            ("--work", experiment.work, Experiment.work),
            ("--hit-faces", experiment.rules.hit_faces, Rules.hit_faces),
            ("--wound-turns", experiment.rules.wound_turns, Rules.wound_turns),
            ("--extra-turns", experiment.rules.extra_turns, Rules.extra_turns),
            ("--max-rounds", experiment.max_rounds, Experiment.max_rounds),
            ("--patience", self.options.patience, WorkerOptions.patience),
        ):
            if value != default:
                words += [flag, value]
        if experiment.rules.lethal is not None:
            words.append("--lethal" if experiment.rules.lethal else "--no-lethal")
        return shlex.join(["sjorovaron", "simulate", *map(str, words)])


def _progress_bar() -> Progress:
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)


def show_results(experiment: Experiment, tally: Tally, *, as_json: bool, report: Path | None) -> None:
    results = summarize(experiment, tally)
    if as_json:
        print(json.dumps(asdict(results), indent=2))
    else:
        print(*map(printable, text.for_terminal(experiment, results)), sep="\n")
    if report:
        from ..lab.report import page  # it brings the painter, which is slow to import

        try:
            report.write_text(page.render(experiment, results), encoding="utf-8")
        except OSError as error:
            raise Failure(f"{report} cannot be written: {error.strerror}") from error
