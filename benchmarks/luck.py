"""A game's result with the luck taken out.

The captain's evaluation says what each throw was worth against the others that could have come. That is zero on
average however wrong he is, so taking it off leaves the mean as it is. It leaves a tenth of the variance.
"""

import numpy as np

from sjorovaron import CHANCE, Game
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import is_hunted
from sjorovaron.bots.evaluation.network import NO_WINNER
from sjorovaron.bots.search.turn_search import Node, TurnSearch
from sjorovaron.engine.analysis import State, whole_state


def result_without_luck(played: Game, start: int = 1) -> Floats:
    """For each seat: 1 if he won, less his luck from that position on."""
    game, luck = Game(played.island, played.players, played.rules), np.zeros(played.players + 2)
    sites = [site.cell for site in game.island.sites]
    for position, action in enumerate(played.history):
        before, thrown = whole_state(game), game.to_act == CHANCE
        game.play(action)
        if position < start:
            continue
        if thrown:
            throw = _searched(before, [before.site or ""] if is_hunted(before) else sites)
            [outcome] = [branch.node for branch in throw.branches if branch.action == action]
            luck += outcome.chances[0] - throw.chances[0]
        after = whole_state(game)
        if is_hunted(after) and not any(pirate.knows for pirate in before.pirates):  # the site is luck too
            by_site = {site: _searched(after, [site]).chances[0] for site in sites}
            luck += by_site[after.site or ""] - np.mean([*by_site.values()], axis=0)
    result: Floats = (np.arange(game.players) == game.winner) - luck[:NO_WINNER]
    return result


def _searched(state: State, sites: list[str]) -> Node:
    state, search = state.copy(), TurnSearch(state.island)
    state.site = sites[0]
    turn = search.expand(state, dict.fromkeys(sites, 1 / len(sites)))
    search.evaluate()
    return turn
