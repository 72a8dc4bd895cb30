"""How generated islands play, how quickly they are made, and how they look.

    python benchmarks/islands.py play [--size medium] [--first 0] [--seeds 50] [--games 200] [--log FILE]
    python benchmarks/islands.py speed [--size medium] [--first 0] [--seeds 50]
    python benchmarks/islands.py sheet FILE.png [--size medium] [--first 0] [--seeds 24]

`play` has four mates play on each island, and exits 1 unless nine islands in ten keep every limit. `speed` exits 1
unless each is made in under a second and painted in under two. `sheet` needs Chromium.
"""

import argparse
import base64
import json
import shutil
import statistics
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from sjorovaron import Game, Island
from sjorovaron.art import draw_position
from sjorovaron.art.painting import paint
from sjorovaron.islands import SIZES, generate
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from sjorovaron.lab.tally import UNFINISHED, total

PLAYERS = 4
LEAST_GOOD = 0.9
# The least and the most of each share.
LIMITS = {
    "finished": (1, 1),
    "worst seat": (0.15, 1),
    "best seat": (0, 0.35),
    "raft": (0.1, 1),
    "mortar": (0.1, 1),
    "winner": (0.8, 1),
}
MOST_SECONDS = {"made": 1, "painted": 2}
SHEET_COLUMNS = 4
PICTURE_WIDTH = 500

Figures = dict[str, float]


def figures_of(island: Island, games: int) -> Figures:
    experiment = Experiment(island, ("mate",) * PLAYERS)
    tally = total(play(experiment, number) for number in range(games))
    wins = [tally.wins_by_seat[seat] for seat in range(PLAYERS)]
    return {
        "finished": (games - tally.endings[UNFINISHED]) / games,
        "worst seat": min(wins) / max(1, sum(wins)),
        "best seat": max(wins) / max(1, sum(wins)),
        "raft": tally.happenings["raft_launched"] / games,
        "mortar": tally.happenings["mortar_fired"] / games,
        "winner": sum(wins) / games,
        "rounds": statistics.median(tally.rounds.elements()),
    }


def played(seeds: range, size: str, games: int, log: Path | None) -> Iterator[Figures]:
    """An island that is in the log, with as many games, is not played again."""
    lines = log.read_text(encoding="utf-8").splitlines() if log and log.exists() else []
    logged: dict[str, Figures] = dict(map(json.loads, lines))
    for seed in seeds:
        island = generate(seed, size)
        if (key := f"{island.digest} {games}") not in logged:
            logged[key] = figures_of(island, games)
            if log:
                with log.open("a", encoding="utf-8") as file:
                    print(json.dumps([key, logged[key]]), file=file)
        yield logged[key]


def measure_play(seeds: range, size: str, games: int, log: Path | None) -> bool:
    def row(label: object, figures: Figures) -> str:
        return f"{label!s:>6}{''.join(f'{figures[name]:12.1%}' for name in LIMITS)}{figures['rounds']:8.0f}"

    print(f"{'seed':>6}{''.join(f'{name:>12}' for name in LIMITS)}{'rounds':>8}")
    results, good = [], 0
    for seed, figures in zip(seeds, played(seeds, size, games, log), strict=True):
        results.append(figures)
        broken = [name for name, (least, most) in LIMITS.items() if not least <= figures[name] <= most]
        good += not broken
        print(row(seed, figures), ", ".join(broken), flush=True)
    for label, pick in (("least", min), ("median", statistics.median), ("most", max)):
        print(row(label, {name: pick([figures[name] for figures in results]) for name in results[0]}))
    print(f"{good} of {len(seeds)} islands keep every limit ({time.process_time() / 60:.0f} min of processor time)")
    return good / len(seeds) >= LEAST_GOOD


def measure_speed(seeds: range, size: str) -> bool:
    seconds: dict[str, list[float]] = {"made": [], "painted": []}
    for seed in seeds:
        start = time.process_time()
        island = generate(seed, size)
        made = time.process_time()
        paint(island)
        seconds["made"].append(made - start)
        seconds["painted"].append(time.process_time() - made)
    for step, times in seconds.items():
        print(f"{step} in {statistics.median(times):.2f} s of processor time, and {max(times):.2f} s at the most")
    return all(max(seconds[step]) < most for step, most in MOST_SECONDS.items())


def draw_sheet(islands: dict[int, Island], file: Path) -> None:
    from playwright.sync_api import sync_playwright

    page_text = f'<body style="margin:0; display:grid; grid-template-columns:repeat({SHEET_COLUMNS}, 1fr)">'
    for seed, island in islands.items():
        picture = base64.b64encode(draw_position(island, Game(island, PLAYERS).snapshot()).encode()).decode()
        caption = f"{seed} {island.name['en']}"
        page_text += f'<div><img width="100%" src="data:image/svg+xml;base64,{picture}">{caption}</div>'
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=["--disable-gpu"])
        page = browser.new_page(viewport={"width": SHEET_COLUMNS * PICTURE_WIDTH, "height": 100})
        page.set_content(page_text, timeout=0)
        page.screenshot(path=file, full_page=True, timeout=0)


def count(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    choices = parser.add_subparsers(dest="command", required=True)
    commands = {name: choices.add_parser(name) for name in ("play", "speed", "sheet")}
    for name, command in commands.items():
        command.add_argument("--size", choices=SIZES, default="medium")
        command.add_argument("--first", type=int, default=0, help="the first seed")
        command.add_argument("--seeds", type=count, default=24 if name == "sheet" else 50)
    commands["play"].add_argument("--games", type=count, default=200, help="on each island")
    commands["play"].add_argument("--log", type=Path, help="keeps each island's figures, so that a run can be resumed")
    commands["sheet"].add_argument("file", type=Path)
    options = parser.parse_args()

    seeds = range(options.first, options.first + options.seeds)
    if options.command == "sheet":
        draw_sheet({seed: generate(seed, options.size) for seed in seeds}, options.file)
    elif options.command == "speed":
        sys.exit(not measure_speed(seeds, options.size))
    else:
        sys.exit(not measure_play(seeds, options.size, options.games, options.log))


if __name__ == "__main__":
    main()
