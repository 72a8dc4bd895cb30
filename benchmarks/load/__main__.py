"""Our server under load, beside a minimal boardgame.io server under the same generator. It needs Linux and Node.

    python -m benchmarks.load [--rows N ...] [--rounds N] [--seconds S] [--games N] [--no-post] [--folder PATH]

  1  200 games at a move a second: from a move until all four have it
  2  moves a second, flat out
  3  memory with 1,000 live games
  4  start-up, the front page and a move with 10,000 stored games, against 1,000
  5  the first row again, while 20 other games' bots think
  6  a person's wait for three mates, while people at 30 other tables play captains

In rows 1 to 5, a game has four people on four sockets. All is on loopback. Ours commits each move to SQLite with
synchronous=FULL before anybody hears of it; theirs keeps a small race game in memory. The two take turns, and the
figures are medians of the rounds, except memory, which is measured once. Exits 1 if a goal is missed, and 2 at a
refusal, a dropped socket or a lost move.
"""

import argparse
import os
import platform
import resource
import signal
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from .processes import Failure, install
from .report import Report
from .trials import Plan, Trials

ROWS = [1, 2, 3, 4, 5, 6]


def positive(text: str) -> int:
    if int(text) < 1:
        raise ValueError(text)
    return int(text)


def output(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True).strip()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--rows", type=int, nargs="+", choices=ROWS, default=ROWS, help="which to measure")
    parser.add_argument("--rounds", type=positive, default=3, help="how many turns each takes")
    parser.add_argument("--seconds", type=positive, default=10, help="how long a measurement is")
    parser.add_argument("--games", type=positive, default=200, help="instead of 200; rows 3 and 4 scale with it")
    parser.add_argument("--no-post", action="store_true", help="in rows 1 and 2, leave out our moves by POST")
    parser.add_argument("--folder", type=Path, default=Path("/var/tmp"), help="for the databases, on a real disk")
    options = parser.parse_args()
    if not options.folder.is_dir() or output("stat", "-f", "-c", "%T", options.folder) in ("tmpfs", "ramfs"):
        parser.error(f"{options.folder} is not a folder on a disk; choose one with --folder")
    plan = Plan(options.rows, options.rounds, options.seconds, options.games, not options.no_post)

    _, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (most_files, most_files))
    for stop in (signal.SIGTERM, signal.SIGHUP):  # as Ctrl+C, so that the servers are stopped too
        signal.signal(stop, signal.default_int_handler)
    install()
    busy = os.getloadavg()[0]
    with TemporaryDirectory(prefix="sjorovaron-load-", dir=options.folder) as folder:
        trials = Trials(plan, Path(folder).resolve())
        try:
            trials.run()
        except (Failure, OSError) as error:
            print(f"FAILED: {error}", file=sys.stderr)
            return 2
        except KeyboardInterrupt:
            return 130

    print(f"Python {platform.python_version()} and Node {output('node', '--version')} on {platform.machine()}")
    print(f"{os.cpu_count()} cores, load {busy:.1f} beforehand; medians of {plan.rounds} rounds of {plan.seconds} s")
    report = Report(plan, trials.figures)
    report.show()
    return 1 if report.missed else 0


if __name__ == "__main__":
    sys.exit(main())
