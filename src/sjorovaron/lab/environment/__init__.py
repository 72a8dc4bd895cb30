"""The game as a PettingZoo environment. `env` is the one public name."""

from os import PathLike

from ...engine import Island, Rules
from ..experiment import MAX_ROUNDS
from ..failures import missing_extra

try:
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise missing_extra("pettingzoo", "the environment") from error

from .cycle import PirateCycle

__all__ = ["env"]


def env(
    island: Island | str | PathLike[str] = "skerry",
    players: int = 4,
    rules: Rules | None = None,
    max_rounds: int = MAX_ROUNDS,
    render_mode: str | None = None,
) -> OrderEnforcingWrapper:
    """An AEC environment whose agents are "pirate_0", "pirate_1", ..."""
    board = island if isinstance(island, Island) else Island.load(island)
    return OrderEnforcingWrapper(PirateCycle(board, players, rules, max_rounds, render_mode))
