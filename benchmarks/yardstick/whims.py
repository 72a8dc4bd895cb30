"""A bot's own chance."""

from random import Random

from sjorovaron.engine import View


def whims(seed: int, view: View) -> Random:
    """The same for the same seed and moment of the game, in any process: Random does not use hash() on a string."""
    return Random(f"{seed} {len(view.history)}")
