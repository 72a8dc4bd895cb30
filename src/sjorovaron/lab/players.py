"""The bots that the laboratory can seat: those of `make_bot`, and one that plays at random."""

import random

from ..bots import LEVELS, Bot, make_bot
from ..engine import Action, View
from .errors import LabError
from .experiment import Experiment


class RandomPlayer:
    """Takes any legal action, each as likely as the next."""

    def __init__(self, seed: int) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Action:
        return self._rng.choice(view.legal_actions())


def is_custom(name: str) -> bool:
    return name not in (*LEVELS, "random")


def new_player(experiment: Experiment, number: int, seat: int) -> Bot:
    name, seed = experiment.seating(number)[seat], experiment.bot_seed(number, seat)
    if name == "random":
        return RandomPlayer(seed)
    if is_custom(name) and ":" not in name:
        raise LabError(f"there is no bot called {name!r}: use {', '.join(LEVELS)}, random or module:Class")
    _seed_global_generators(experiment, seed)
    try:
        bot = make_bot(name, seed, experiment.work)
    except ValueError as error:
        raise LabError(f"cannot seat {name!r}: {error}") from error
    _seed_global_generators(experiment, seed)  # importing his module may draw on them, but only in the first game
    return bot


def _seed_global_generators(experiment: Experiment, seed: int) -> None:
    """So that a game repeats even if a custom bot calls `random.choice`."""
    if any(map(is_custom, experiment.bots)):
        import numpy as np  # here, so that other workers start sooner

        random.seed(seed)
        np.random.seed(seed)
