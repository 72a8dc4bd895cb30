"""What runs in a worker process. It imports no more than it needs, since every worker holds a copy.

The server imports this file too, but never the captain: so a review under way is passed about as bytes.
"""

import ctypes
import os
import pickle
import signal
import sys
import time
from functools import cache
from typing import NamedTuple

from ...bots import make_bot
from ...coach.results import Graph, Hint, Review
from ...engine import Action, Game, View

SLICE_SECONDS = 0.05
_BELOW_NORMAL_PRIORITY_CLASS = 0x4000


class Unreviewed(NamedTuple):
    game: Game
    bots: list[str | None]


class Progress(NamedTuple):
    share: float
    """From 0 to 1."""
    draft: bytes = b""
    review: Review | None = None
    """In place of the draft, once it is done."""
    so_far: Graph | None = None


def choose(level: str, seed: int, view: View, style: str | None = None) -> Action | str:
    lower_priority()
    return make_bot(level, seed=seed, style=style).choose(view)


def hint(view: View) -> Hint:
    lower_priority()
    from ...coach import hints

    return hints.hint(view)


def review(work: Unreviewed | bytes, seconds: float) -> Progress:
    """One slice of a review: the first of this game's, or the next of this draft's. It has taken `seconds` so far."""
    lower_priority()
    from ...coach.reviewer import Reviewer

    began = time.monotonic()
    reviewer: Reviewer = Reviewer(*work) if isinstance(work, Unreviewed) else pickle.loads(work)
    while not reviewer.done:
        reviewer.step(seconds + time.monotonic() - began)
        if time.monotonic() - began >= SLICE_SECONDS:
            return Progress(reviewer.progress, pickle.dumps(reviewer), so_far=reviewer.so_far())
    return Progress(1, review=reviewer.review())


@cache
def lower_priority() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends its workers
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)  # what GetCurrentProcess returns
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
