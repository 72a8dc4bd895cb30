"""Runs an experiment under a progress bar, and shows its figures or the game that stopped it."""

import json
import shlex
from collections.abc import Generator
from contextlib import closing
from dataclasses import asdict, dataclass
from pathlib import Path

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from ..engine import Island, IslandError
from ..lab import checkpoint, local_pool
from ..lab.experiment import Experiment
from ..lab.failures import BotFailure
from ..lab.figures import figures
from ..lab.tally import Tally
from ..lab.worker_options import WorkerOptions
from .tables import print_figures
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
    terms: WorkerOptions
    workers: int | None
    scheduler: str | None
    resume: Path | None

    def play(self, numbers: range) -> Tally:
        tally = checkpoint.load(self.resume, self.experiment) if self.resume else Tally()
        if tally.games > len(numbers):
            raise Failure(f"{self.resume} holds {tally.games} games already: ask for at least as many with --games")
        if tally.games == len(numbers):
            return tally
        tallies = self._spread(numbers[tally.games :])
        if self.resume:
            tallies = checkpoint.saving(tallies, self.resume, self.experiment, tally)
        try:
            with closing(tallies), _progress_bar() as bar:
                playing = bar.add_task("Playing", total=len(numbers), completed=tally.games)
                for played in tallies:
                    tally.add(played)
                    bar.update(playing, completed=tally.games)
        except BotFailure as failure:
            raise Failure(self._account(failure)) from failure
        except KeyboardInterrupt:
            advice = "The same command goes on from there." if self.resume else "With --resume they would be kept."
            typer.echo(f"Stopped after {tally.games} games. {advice}", err=True)
            raise typer.Exit(130) from None
        return tally

    def _spread(self, numbers: range) -> Generator[Tally, None, None]:
        if not self.scheduler:
            return local_pool.on_this_machine(self.experiment, numbers, self.terms, self.workers or local_pool.cores())
        try:
            from ..lab.cluster import on_a_cluster
        except ImportError as error:
            raise Failure(error) from error
        return on_a_cluster(self.experiment, numbers, self.terms, self.scheduler)

    def _account(self, failure: BotFailure) -> str:
        lines = [
            str(failure),
            *failure.traceback.splitlines(),
            f"His own seed: {failure.seed}",
            f"The actions so far: {', '.join(failure.actions)}",
            f"To play that game alone: {self._command(failure.number)}",
        ]
        return "\n".join(map(printable, lines))

    def _command(self, number: int) -> str:
        ours = self.experiment
        usual = Experiment(ours.island, ours.bots)
        words = ["--island", self.island, "--bots", ",".join(ours.bots), "--seed", ours.seed, "--only", number]
        for flag, value, default in (
            ("--work", ours.work, usual.work),
            ("--hit-faces", ours.rules.hit_faces, usual.rules.hit_faces),
            ("--max-rounds", ours.max_rounds, usual.max_rounds),
            ("--patience", self.terms.patience, WorkerOptions.patience),
        ):
            if value != default:
                words += [flag, value]
        if ours.rules.lethal is not None:
            words.append("--lethal" if ours.rules.lethal else "--no-lethal")
        return shlex.join(["sjorovaron", "simulate", *map(str, words)])


def _progress_bar() -> Progress:
    console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
    return Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal)


def publish(experiment: Experiment, tally: Tally, *, as_json: bool, report: Path | None) -> None:
    found = figures(experiment, tally)
    if as_json:
        print(json.dumps(asdict(found), indent=2))
    else:
        print_figures(experiment, found)
    if report:
        from ..lab.report import page

        try:
            report.write_text(page(experiment, found), encoding="utf-8")
        except OSError as error:
            raise Failure(f"{report} cannot be written: {error.strerror}") from error
