"""How well generated islands play, and how they look.

    python benchmarks/islands.py [--size medium] [--first 0] [--seeds 50] [--games 200] [--sheet FILE.png]

Four mates play on each island. Exits 1 unless nine islands in ten keep every limit. With --sheet it draws the islands
instead, in Chromium.
"""

import argparse
import base64
import shutil
import statistics
import sys
import time
from pathlib import Path

from sjorovaron import Game, Island
from sjorovaron.art import draw_position
from sjorovaron.islands import SIZES, generate
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from sjorovaron.lab.tally import UNFINISHED, Tally, total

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
SHEET_COLUMNS = 4
PICTURE_WIDTH = 500


def shares(tally: Tally) -> dict[str, float]:
    wins = [tally.wins_by_seat[seat] for seat in range(PLAYERS)]
    return {
        "finished": (tally.games - tally.endings[UNFINISHED]) / tally.games,
        "worst seat": min(wins) / max(1, sum(wins)),
        "best seat": max(wins) / max(1, sum(wins)),
        "raft": tally.happenings["raft_launched"] / tally.games,
        "mortar": tally.happenings["mortar_fired"] / tally.games,
        "winner": sum(wins) / tally.games,
    }


def measure(islands: dict[int, Island], games: int) -> bool:
    def row(label: object, found: dict[str, float], rounds: float) -> str:
        return f"{label!s:>6}{''.join(f'{share:12.1%}' for share in found.values())}{rounds:8.0f}"

    print(f"{'seed':>6}{''.join(f'{name:>12}' for name in LIMITS)}{'rounds':>8}")
    results, lengths, good = [], [], 0
    for seed, island in islands.items():
        experiment = Experiment(island, ("mate",) * PLAYERS)
        tally = total(play(experiment, number) for number in range(games))
        results.append(shares(tally))
        lengths.append(statistics.median(tally.rounds.elements()))
        broken = [name for name, (least, most) in LIMITS.items() if not least <= results[-1][name] <= most]
        good += not broken
        print(row(seed, results[-1], lengths[-1]), ", ".join(broken), flush=True)
    medians = {name: statistics.median(found[name] for found in results) for name in LIMITS}
    print(row("median", medians, statistics.median(lengths)))
    print(f"{good} of {len(islands)} islands keep every limit")
    return good / len(islands) >= LEAST_GOOD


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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--size", choices=SIZES, default="medium")
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--seeds", type=int, default=50)
    parser.add_argument("--games", type=int, default=200, help="on each island")
    parser.add_argument("--sheet", type=Path, help="draw the islands to this picture, and play no games")
    options = parser.parse_args()

    islands, seconds = {}, []
    for seed in range(options.first, options.first + options.seeds):
        start = time.process_time()
        islands[seed] = generate(seed, options.size)
        seconds.append(time.process_time() - start)
    print(f"Made in {statistics.median(seconds):.2f} s of processor time, and {max(seconds):.2f} s at the most")
    if options.sheet:
        draw_sheet(islands, options.sheet)
    elif not measure(islands, options.games):
        sys.exit(1)


if __name__ == "__main__":
    main()
