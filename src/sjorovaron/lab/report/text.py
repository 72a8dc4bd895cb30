"""The results in English: the headings and rows that the terminal and the page share, and the terminal's lines."""

from collections import Counter
from typing import NamedTuple

from ...i18n import in_language
from ..counting import HAPPENINGS
from ..experiment import Experiment
from ..intervals import Share
from ..results import Results
from ..tally import UNFINISHED

ENDINGS = {
    "boat": "Away in a boat",
    "raft": "Away on the raft",
    "raft_adrift": "The empty raft drifts to sea",
    "raft_sunk": "The raft is sunk in deep water",
    "all_out": "Every pirate is out",
    "no_escape": "No boat or raft is left",
    UNFINISHED: "Unfinished",
}


class Row(NamedTuple):
    label: str
    share: Share
    par: float | None = None
    """The share that an even match would give."""


class Section(NamedTuple):
    heading: str
    of_what: str
    rows: list[Row]


def title(experiment: Experiment, results: Results) -> str:
    return f"{in_language(experiment.island.name, 'en')}: {results.games:,} game{'s' * (results.games != 1)}"


def conditions(experiment: Experiment) -> str:
    rules = experiment.rules
    lethal = "lethal" if rules.is_lethal(len(experiment.bots)) else "not lethal"
    work = f", work {experiment.work}" if experiment.work else ""
    turns = f"turns to sit out: {rules.wound_turns}, extra turns: {rules.extra_turns}"
    return (
        f"{', '.join(experiment.bots)}. Seed {experiment.seed}{work}; hits on {rules.hit_faces} of 6, {lethal}; "
        f"{turns}; at most {experiment.max_rounds} rounds."
    )


def sections(experiment: Experiment, results: Results) -> dict[str, Section]:
    wins, bots = results.wins, experiment.bots
    by_bot = [
        Row(bot if seats == 1 else f"{seats} × {bot}", wins.by_bot[bot], seats / len(bots))
        for bot, seats in Counter(bots).items()
    ]
    by_seat = [Row(f"Seat {seat}", won, 1 / len(bots)) for seat, won in enumerate(wins.by_seat)]
    by_boat = [Row(f"The boat at {boat}", won, 1 / len(bots)) for boat, won in wins.by_boat.items()]
    sites = {site.cell: f"{in_language(site.name, 'en')}, {site.cell}" for site in experiment.island.sites}
    by_digger = _rows(wins.digger_by_site, sites)
    crossings = {name: "The {} from {} to {}".format(*name.split()) for name in results.crossings}
    labels = {name: happening.label for name, happening in HAPPENINGS.items()}
    return {
        "bots": Section("Wins by bot", "of all games", by_bot),
        "seats": Section("Wins by seat", "of the games that somebody won", by_seat),
        "boats": Section("Wins by boat", "of the games in which it was picked", by_boat),
        "sites": Section("Games with a winner, by site", "of its games", _rows(wins.by_site, sites)),
        "diggers": Section("The digger’s wins by site", "of its games, those won by him who dug", by_digger),
        "endings": Section("Endings", "of all games", _rows(results.endings, ENDINGS)),
        "happenings": Section("The rules in play", "games in which it happens", _rows(results.happenings, labels)),
        "crossings": Section("Crossings", "games in which it is tried", _rows(results.crossings, crossings)),
    }


def for_terminal(experiment: Experiment, results: Results) -> list[str]:
    parts, rounds = sections(experiment, results).values(), results.rounds
    width = max(len(row.label) for section in parts for row in section.rows)
    lines = [title(experiment, results), conditions(experiment), "In brackets: the 95% interval."]
    for heading, of_what, rows in parts:
        lines += ["", f"{heading} ({of_what})"]
        for label, share, _ in rows:
            shown = f"{share.share:6.1%}  ({share.low:.1%} to {share.high:.1%})" if share.of else "no such game"
            lines.append(f"  {label:{width}}  {shown}")
    lines += ["", f"Rounds: {rounds.median:g} in the median, {rounds.mean:.1f} on average, {rounds.most} at most"]
    lines += ["", "Processor time for an unforced choice"]
    for bot, time in results.times.items():
        lines.append(f"  {bot:{width}}  {time.mean_ms:.2f} ms on average, {time.longest_ms:.1f} ms at most")
    return lines


def _rows(shares: dict[str, Share], labels: dict[str, str]) -> list[Row]:
    return [Row(labels[key], share) for key, share in shares.items()]
