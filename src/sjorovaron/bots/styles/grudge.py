"""Who last fired at a pirate."""

from collections.abc import Sequence
from functools import lru_cache

from ...engine import Action, Game, Island, Rules
from ...engine.actions import BURY
from ...engine.analysis import Pirate, State


def last_to_fire_at(state: State, me: Pirate, history: Sequence[Action]) -> Pirate | None:
    """With a pistol, hit or miss. None if nobody has."""
    shot = Action("shoot", me.seat)
    if shot not in history:
        return None
    before = len(history) - 1 - history[::-1].index(shot)
    # Any site will do until somebody digs, and that shows which it is.
    sites = [site.cell for site in state.island.sites]
    bury = BURY[sites.index(state.site) if state.site and state.site_shown else 0]
    return state.pirates[_to_act_after((bury, *history[1:before]), state.island, len(state.pirates), state.rules)]


@lru_cache(maxsize=256)
def _to_act_after(actions: tuple[Action, ...], island: Island, players: int, rules: Rules) -> int:
    """An action does not say whose it was, so the game is played again."""
    game = Game(island, players, rules)
    for action in actions:
        game.play(action)
    assert isinstance(game.to_act, int)
    return game.to_act
