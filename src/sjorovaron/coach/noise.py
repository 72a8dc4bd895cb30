"""How far the captain's figures can be trusted. `python -m benchmarks.noise` measures it.

He sees to the end of one turn, so with each new turn he changes his mind a little although nothing has happened. Fewer
than one throw in a hundred shows a change as great as the noise given here, and the review claims nothing smaller.
"""

from ..engine.analysis import State

BEFORE_THE_FLIGHT, IN_THE_FLIGHT = 0.04, 0.10


def noise_in(state: State) -> float:
    return BEFORE_THE_FLIGHT if state.chest == "buried" else IN_THE_FLIGHT
