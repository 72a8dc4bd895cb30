"""How soon the editor's painting follows a stroke, and how much of a photo's terrain is guessed right.

    python -m benchmarks.editor painting [--strokes 10]
    python -m benchmarks.editor photo [--seeds 12]

Both use the real page in Chromium. `painting` exits 1 unless the median is under a second on each island.
"""

import argparse
import statistics
import sys
import time
from collections import Counter
from random import Random
from typing import Any

from sjorovaron import Island
from sjorovaron.art import grid
from sjorovaron.engine.island_plan import Terrain
from sjorovaron.islands import SIZES, generate
from tests import photos
from tests.browser.editing import IslandMaker
from tests.browser.player import DESKTOP, browser_and_server

PAUSE = 1  # seconds between strokes
SLIP = 5  # how far a pin is dropped from its place, each way: a tenth of a cell
SIGNS = {terrain.value: terrain.name.lower() for terrain in Terrain}


def opened(browser: Any, server: Any, storage: Any, name: str) -> Any:
    maker = IslandMaker(browser.new_context(**DESKTOP, base_url=server.url, reduced_motion="reduce"), storage)
    maker.page.goto(f"/editor?from={name}")
    maker.wait_for("#checklist[data-sound=true]")
    maker.wait_for_painting()
    return maker


def until_painted(maker: Any, cell: str) -> float:
    maker.drag([grid.centre(cell)])
    began = time.perf_counter()
    maker.wait_for_painting()
    seconds = time.perf_counter() - began
    time.sleep(PAUSE)
    return seconds


def painting(strokes: int) -> bool:
    medians = []
    with browser_and_server() as (browser, server, storage):
        for name, island in {"new-medium-0": generate(0), "kidd": Island.load("kidd")}.items():
            maker, cells = opened(browser, server, storage, name), Random(0).sample(sorted(island.land), 2 * strokes)
            maker.pick("reach", 0)
            # Jungle leaves the coast as it is, and sea does not.
            for tool in ("jungle", "sea"):
                maker.pick("tool", tool)
                seconds = [until_painted(maker, cells.pop()) for _ in range(strokes)]
                medians.append(statistics.median(seconds))
                print(f"{name}, {tool}: {medians[-1]:.2f} s at the median, and {max(seconds):.2f} s at most")
    return max(medians) < 1


def photo(seeds: int) -> bool:
    islands = {name: Island.load(name) for name in ("kidd", "skerry")}
    for seed in range(seeds):
        size = list(SIZES)[seed % len(SIZES)]
        islands[f"new-{size}-{seed}"] = generate(seed, size)
    cells: Counter[str] = Counter()
    right: Counter[str] = Counter()
    with browser_and_server() as (browser, server, storage):
        for number, (name, island) in enumerate(islands.items()):
            maker, random = opened(browser, server, storage, name), Random(number)
            truth = maker.draft["terrain"]
            slips = [(random.uniform(-SLIP, SLIP), random.uniform(-SLIP, SLIP)) for _ in range(4)]
            maker.trace(photos.photograph(photos.raster(browser, island), number), *grid.size(island), slips)
            maker.press("#guess")
            pairs = [pair for pair in zip(truth, maker.draft["terrain"], strict=True) if pair[0] in SIGNS]
            cells.update(SIGNS[true] for true, _ in pairs)
            right.update(SIGNS[true] for true, guessed in pairs if true == guessed)
            print(f"{name}: {sum(true == guessed for true, guessed in pairs) / len(pairs):.1%}")
            maker.page.context.close()
    print(", ".join(f"{terrain} {right[terrain] / count:.1%}" for terrain, count in cells.most_common()))
    ashore = (right.total() - right["sea"]) / (cells.total() - cells["sea"])
    print(f"{right.total() / cells.total():.1%} of {cells.total()} cells, and {ashore:.1%} of those that are not sea")
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=["painting", "photo"])
    parser.add_argument("--strokes", type=int, default=10)
    parser.add_argument("--seeds", type=int, default=12)
    arguments = parser.parse_args()
    sys.exit(not (painting(arguments.strokes) if arguments.what == "painting" else photo(arguments.seeds)))
