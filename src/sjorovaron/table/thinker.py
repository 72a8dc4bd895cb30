"""What runs in a bot's worker process. It imports no more than it needs, since every worker holds a copy."""

import os
import signal
from functools import cache

from ..bots import make_bot
from ..engine import Action, View


def choose(level: str, seed: int, view: View) -> Action | str:
    _give_way()
    return make_bot(level, seed=seed).choose(view)


@cache
def _give_way() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which then ends its workers
    if hasattr(os, "nice"):
        os.nice(10)
