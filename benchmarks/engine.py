"""Actions a second in random play, beside OpenSpiel's backgammon (C++) driven by the same Python loop.

    python benchmarks/engine.py [--rounds N] [--seconds S]

Both go through their public interface: every list of actions is built, and ours also makes every event. The two
take turns, and are timed by the processor's clock, so a busy machine slows them alike. Exits 1 if a limit is broken.
For the compiled engine, run scripts/compile.py and set PYTHONPATH=dist/compiled.
"""

import argparse
import platform
import resource
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from sjorovaron import CHANCE, Game, Island
from sjorovaron.engine import analysis

LONGEST_GAME = 2000
COMPILED = not analysis.__file__.endswith(".py")
LEAST_RATIO = 2.0 if COMPILED else 1.0
MOST_MIB = 100


def play_sjorovaron(island: Island, rng: Random) -> int:
    game, played = Game(island, players=4), 0
    while not game.over and played < LONGEST_GAME:
        if game.to_act == CHANCE:
            actions, odds = zip(*game.chance_outcomes())  # noqa: B905
            game.play(rng.choices(actions, odds)[0])
        else:
            game.play(rng.choice(game.legal_actions()))
        played += 1
    return played


def play_backgammon(backgammon: Any, rng: Random) -> int:
    game, played = backgammon.new_initial_state(), 0
    while not game.is_terminal() and played < LONGEST_GAME:
        if game.is_chance_node():
            actions, odds = zip(*game.chance_outcomes())  # noqa: B905
            game.apply_action(rng.choices(actions, odds)[0])
        else:
            game.apply_action(rng.choice(game.legal_actions()))
        played += 1
    return played


def rate(play_a_game: Callable[[], int], seconds: float) -> float:
    start, played = time.process_time(), 0
    while (spent := time.process_time() - start) < seconds:
        played += play_a_game()
    return played / spent


def peak_mib() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rounds", type=int, default=7, help="how many turns each takes")
    parser.add_argument("--seconds", type=float, default=1, help="how long a turn is")
    parser.add_argument("--memory", action="store_true", help="only play Sjörövarön, and print its peak memory in MiB")
    options = parser.parse_args()

    ours = partial(play_sjorovaron, Island.load("kidd"), Random(1))
    if options.memory:
        rate(ours, options.rounds * options.seconds)
        print(peak_mib())
        return 0
    # Before OpenSpiel is loaded: on Linux a child's peak starts from its parent's.
    mib = float(subprocess.check_output([sys.executable, *sys.argv, "--memory"]))

    import pyspiel

    theirs = partial(play_backgammon, pyspiel.load_game("backgammon"), Random(1))
    rate(ours, options.seconds)  # not counted: the tables of routes are made on first use
    rate(theirs, options.seconds)
    rounds = [(rate(ours, options.seconds), rate(theirs, options.seconds)) for _ in range(options.rounds)]
    ratios = [our_rate / their_rate for our_rate, their_rate in rounds]
    our_rate, their_rate = (statistics.median(rates) for rates in zip(*rounds, strict=True))
    ratio = statistics.median(ratios)

    build = "Compiled" if COMPILED else "Plain"
    print(f"{build}, Python {platform.python_version()} on {platform.machine()}, medians of {options.rounds} rounds")
    print(f"Sjörövarön, Kidd's island, four players  {our_rate:9,.0f} actions a second")
    print(f"OpenSpiel's backgammon                   {their_rate:9,.0f} actions a second")
    print(f"ratio        {ratio:.2f}, from {min(ratios):.2f} to {max(ratios):.2f} (limit: at least {LEAST_RATIO})")
    print(f"peak memory  {mib:.0f} MiB, in a process without OpenSpiel (limit: under {MOST_MIB})")
    return 0 if ratio >= LEAST_RATIO and mib < MOST_MIB else 1


if __name__ == "__main__":
    sys.exit(main())
