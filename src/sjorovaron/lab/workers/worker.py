"""What runs in a worker's process: it reads which game to play, and answers with a tally or a failure.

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

from ...engine import Game
from ..errors import BotFailure, LabError
from ..experiment import Experiment
from ..referee import play
from ..tally import Tally

Task = tuple[Experiment, int]


def serve(journal: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the supervisor
    incoming, outgoing = _reserve_pipes()
    tasks: SimpleQueue[Task] = SimpleQueue()
    Thread(target=_read_tasks, args=(incoming, tasks, journal), daemon=True).start()
    while True:
        pickle.dump(_play(*tasks.get(), journal), outgoing)
        outgoing.flush()


def _reserve_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Keeps stdin and stdout for the supervisor. What a bot prints goes to stderr instead."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return pipes


def _read_tasks(incoming: BinaryIO, tasks: SimpleQueue[Task], journal: Path) -> None:
    """Ends the process when the supervisor is gone, even in the middle of a choice."""
    try:
        with suppress(EOFError):
            while True:
                tasks.put(pickle.load(incoming))
        journal.unlink()
    finally:
        os._exit(1)


def _play(experiment: Experiment, number: int, journal: Path) -> Tally | BotFailure | LabError:
    written = 0

    def write_journal(game: Game) -> None:
        nonlocal written
        unwritten = game.history[written:]
        file.write("".join(f"{action}\n" for action in unwritten).encode())
        written += len(unwritten)

    with journal.open("ab", buffering=0) as file:
        try:
            return play(experiment, number, write_journal)
        except (BotFailure, LabError) as failure:
            return failure


if __name__ == "__main__":
    serve(Path(sys.argv[1]))
