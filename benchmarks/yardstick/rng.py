"""A bot's random numbers, which are apart from the game's dice."""

from random import Random

from sjorovaron.engine import View


def rng_for(seed: int, view: View) -> Random:
    """The same for the same seed and moment of the game, in any process: Random does not use hash() on a string."""
    return Random(f"{seed} {len(view.history)}")
