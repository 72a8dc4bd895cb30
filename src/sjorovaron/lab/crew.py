"""The bots that the laboratory can seat: those of `make_bot`, and one that plays at random."""

import random

import numpy as np

from ..bots import LEVELS, Bot, make_bot
from ..engine import Action, View
from .failures import LabError


class RandomPlayer:
    """Takes any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Action:
        return self._rng.choice(view.legal_actions())


def is_stranger(name: str) -> bool:
    return name not in (*LEVELS, "random")


def enlist(name: str, seed: int, work: int | None) -> Bot:
    if name == "random":
        return RandomPlayer(seed)
    if is_stranger(name) and ":" not in name:
        raise LabError(f"there is no bot called {name!r}: use {', '.join(LEVELS)}, random or module:Class")
    _seed_shared_generators(seed)
    try:
        bot = make_bot(name, seed, work)
    except ValueError as error:
        raise LabError(f"cannot seat {name!r}: {error}") from error
    _seed_shared_generators(seed)  # his module may have drawn on them, and is imported only in a process's first game
    return bot


def _seed_shared_generators(seed: int) -> None:
    """So that a game repeats even if a bot calls `random.choice`."""
    random.seed(seed)
    np.random.seed(seed)
