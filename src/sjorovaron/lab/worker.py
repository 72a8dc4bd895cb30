"""What runs in a worker's process: it reads orders, and answers each with a tally or a failure.

Before each choice it writes the actions so far to a journal, which is all that is left if a bot hangs or crashes.
"""

import os
import pickle
import signal
import sys
from contextlib import suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from ..engine import Game
from .experiment import Experiment
from .failures import BotFailure, LabError
from .referee import play
from .tally import Tally

Order = tuple[Experiment, int]


def serve(journal: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the supervisor
    incoming, outgoing = _take_the_pipes()
    orders: SimpleQueue[Order] = SimpleQueue()
    Thread(target=_listen, args=(incoming, orders, journal), daemon=True).start()
    while True:
        pickle.dump(_carry_out(*orders.get(), journal), outgoing)
        outgoing.flush()


def _take_the_pipes() -> tuple[BinaryIO, BinaryIO]:
    """A bot may print: that goes to stderr, where it spoils neither the answers nor the JSON."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _listen(incoming: BinaryIO, orders: SimpleQueue[Order], journal: Path) -> None:
    """If the supervisor is killed, the worker follows him, in the middle of a choice too."""
    try:
        with suppress(EOFError):
            while True:
                orders.put(pickle.load(incoming))
        journal.unlink()
    finally:
        os._exit(1)


def _carry_out(experiment: Experiment, number: int, journal: Path) -> Tally | BotFailure | LabError:
    written = 0

    def write_up(game: Game) -> None:
        nonlocal written
        news = game.history[written:]
        pages.write("".join(f"{action}\n" for action in news).encode())
        written += len(news)

    with journal.open("ab", buffering=0) as pages:
        try:
            return play(experiment, number, write_up)
        except (BotFailure, LabError) as failure:
            return failure


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
