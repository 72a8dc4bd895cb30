"""An experiment's figures, as text."""

from ..lab import wording
from ..lab.experiment import Experiment
from ..lab.figures import Figures
from .terminal import printable


def print_figures(experiment: Experiment, figures: Figures) -> None:
    sections, rounds = wording.sections(experiment, figures).values(), figures.rounds
    width = max(len(row.label) for section in sections for row in section.rows)
    lines = [wording.title(experiment, figures), wording.conditions(experiment), "In brackets: the 95% interval."]
    for heading, of_what, rows in sections:
        lines += ["", f"{heading} ({of_what})"]
        for label, share, _ in rows:
            figure = f"{share.share:6.1%}  ({share.low:.1%} to {share.high:.1%})" if share.of else "no such game"
            lines.append(f"  {label:{width}}  {figure}")
    lines += ["", f"Rounds: {rounds.median:g} in the median, {rounds.mean:.1f} on average, {rounds.most} at most"]
    lines += ["", "Processor time for an unforced choice"]
    for bot, time in figures.times.items():
        lines.append(f"  {bot:{width}}  {time.mean_ms:.2f} ms on average, {time.longest_ms:.1f} ms at most")
    print(*map(printable, lines), sep="\n")
