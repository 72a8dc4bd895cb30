"""The figures' headings, which the terminal and the report share."""

from collections.abc import Mapping
from typing import NamedTuple

from ..engine import Island
from .experiment import Experiment
from .figures import Figures
from .happenings import HAPPENINGS
from .intervals import Share
from .tally import UNFINISHED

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
    """What it would be if all were even."""


class Section(NamedTuple):
    heading: str
    of_what: str
    rows: list[Row]


def in_english(names: Mapping[str, str]) -> str:
    return names.get("en") or next(iter(names.values()))


def title(experiment: Experiment, figures: Figures) -> str:
    return f"{in_english(experiment.island.name)}: {figures.games:,} game{'s' * (figures.games != 1)}"


def conditions(experiment: Experiment) -> str:
    rules = experiment.rules
    lethal = "lethal" if rules.is_lethal(len(experiment.bots)) else "not lethal"
    work = f", work {experiment.work}" if experiment.work else ""
    return (
        f"{', '.join(experiment.bots)}. Seed {experiment.seed}{work}; hits on {rules.hit_faces} of 6, {lethal}; "
        f"at most {experiment.max_rounds} rounds."
    )


def sections(experiment: Experiment, figures: Figures) -> dict[str, Section]:
    wins, bots = figures.wins, experiment.bots
    by_bot = [Row(_crew(bot, bots.count(bot)), won, bots.count(bot) / len(bots)) for bot, won in wins.by_bot.items()]
    by_seat = [Row(f"Seat {seat}", won, 1 / len(bots)) for seat, won in enumerate(wins.by_seat)]
    by_boat = [Row(f"The boat at {boat}", won, 1 / len(bots)) for boat, won in wins.by_boat.items()]
    sites, crossings = _site_names(experiment.island), {name: _crossing(name) for name in figures.crossings}
    return {
        "bots": Section("Wins by bot", "of all games", by_bot),
        "seats": Section("Wins by seat", "of the games that somebody won", by_seat),
        "boats": Section("Wins by boat", "of the games in which it was picked", by_boat),
        "sites": Section("Games with a winner, by site", "of its games", _rows(wins.by_site, sites)),
        "diggers": Section(
            "The digger’s wins by site", "of its games, those won by him who dug", _rows(wins.digger_by_site, sites)
        ),
        "endings": Section("Endings", "of all games", _rows(figures.endings, ENDINGS)),
        "happenings": Section("The rules in play", "games in which it happens", _rows(figures.happenings, HAPPENINGS)),
        "crossings": Section("Crossings", "games in which it is tried", _rows(figures.crossings, crossings)),
    }


def _rows(shares: dict[str, Share], labels: dict[str, str]) -> list[Row]:
    return [Row(labels[key], share) for key, share in shares.items()]


def _crew(bot: str, seats: int) -> str:
    return bot if seats == 1 else f"{seats} × {bot}"


def _site_names(island: Island) -> dict[str, str]:
    return {site.cell: f"{in_english(site.name)}, {site.cell}" for site in island.sites}


def _crossing(name: str) -> str:
    return "The {} from {} to {}".format(*name.split())
