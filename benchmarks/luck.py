"""A game's result with the luck taken out.

The captain's evaluation says what each throw was worth against the others that could have come. That is zero on
average however wrong he is, so taking it off leaves the mean as it is. It leaves a tenth of the variance or less.
"""

import numpy as np

from sjorovaron import CHANCE, Game
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import CAPTAIN, Levels, is_hunted
from sjorovaron.bots.evaluation.network import NO_WINNER
from sjorovaron.bots.search.habit_search import HabitSearch
from sjorovaron.bots.search.turn_search import Node
from sjorovaron.engine.analysis import State, whole_state


def result_without_luck(played: Game, start: int = 1, levels: Levels | None = None) -> Floats:
    """For each seat: 1 if he won, less his luck from that position on. With the right `levels`, less noise is left."""
    game, search = Game(played.island, played.players, played.rules), HabitSearch(played.island)
    sites = [site.cell for site in game.island.sites]

    def searched(state: State, possible: list[str]) -> Node:
        (state := state.copy()).site = possible[0]
        odds = dict.fromkeys(possible, 1 / len(possible))
        return search.follow(state, odds, levels or [CAPTAIN] * game.players, list(game.history))

    draws: list[tuple[Node, list[Node]]] = []  # what came, and what is to be averaged
    for position, action in enumerate(played.history):
        before = whole_state(game)
        if position >= start and game.to_act == CHANCE:
            throw = searched(before, [before.site or ""] if is_hunted(before) else sites)
            draws += [(branch.node, [throw]) for branch in throw.branches if branch.action == action]
        game.play(action)
        after = whole_state(game)
        if position >= start and is_hunted(after) and not any(pirate.knows for pirate in before.pirates):
            by_site = {site: searched(after, [site]) for site in sites}  # the site is luck too
            draws.append((by_site[after.site or ""], [*by_site.values()]))
    search.evaluate()
    luck = np.zeros(played.players + 2)
    for came, possible in draws:
        luck += came.chances[0] - np.mean([node.chances[0] for node in possible], axis=0)
    result: Floats = (np.arange(game.players) == game.winner) - luck[:NO_WINNER]
    return result
