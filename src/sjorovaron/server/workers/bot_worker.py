"""What runs in a worker process. It imports no more than it needs, since every worker holds a copy.

The server imports this file too, but never the coach: the answers are plain data, and a review under way is bytes.
"""

import os
import pickle
import signal
import time
from dataclasses import asdict
from functools import cache
from typing import Any, NamedTuple

from ...bots import make_bot
from ...engine import Action, Game, View

SLICE_SECONDS = 0.05


class Progress(NamedTuple):
    share: float
    """From 0 to 1."""
    draft: bytes = b""
    review: dict[str, Any] | None = None
    """In place of the draft, once it is done."""


def choose(level: str, seed: int, view: View) -> Action | str:
    _give_way()
    return make_bot(level, seed=seed).choose(view)


def hint(view: View) -> dict[str, Any]:
    _give_way()
    from ...coach import hints

    return asdict(hints.hint(view))


def review(work: Game | bytes, seconds: float) -> Progress:
    """One slice of a review: the first of this game's, or the next of this draft's. It has taken `seconds` so far."""
    _give_way()
    from ...coach.reviewer import Reviewer

    began = time.monotonic()
    reviewer: Reviewer = Reviewer(work) if isinstance(work, Game) else pickle.loads(work)
    while not reviewer.done:
        reviewer.step(seconds + time.monotonic() - began)
        if time.monotonic() - began >= SLICE_SECONDS:
            return Progress(reviewer.progress, draft=pickle.dumps(reviewer))
    return Progress(1, review=asdict(reviewer.review()))


@cache
def _give_way() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends its workers
    if hasattr(os, "nice"):
        os.nice(10)
