"""Games between bots, and positions from them in which somebody might ask for a hint."""

import random
from itertools import count, islice

from sjorovaron import CHANCE, Game, Island, Rules
from sjorovaron.bots import make_bot

HOUSE_RULES = (
    Rules(),
    Rules(lethal=False, wound_turns=1, extra_turns=3),
    Rules(hit_faces=3, lethal=True, wound_turns=2, extra_turns=0),
)


def played(number):
    """Every position of a game. Thirty numbers in a row give each island, size of table and set of rules together."""
    rng, island = random.Random(number), Island.load(("skerry", "kidd")[number % 2])
    game = Game(island, 2 + number % 5, HOUSE_RULES[number % 3])
    bots = [make_bot("deckhand" if seat == 2 else "mate", seed=number) for seat in range(game.players)]
    while not game.over and len(game.history) < 1500:
        if game.to_act == CHANCE:
            game.play(rng.choices(*zip(*game.chance_outcomes(), strict=True))[0])
        else:
            game.play(bots[game.to_act].choose(game.view(game.to_act)))
        yield game.copy()


def positions(wanted, from_each_phase):
    """The short flight has the most reasons, so it gets as many as the long battle. A wounded pirate has no choice."""

    def of_game(number):
        asked = [game for game in played(number) if isinstance(game.to_act, int)]
        by_phase = {}
        for game in asked:
            if (state := game.snapshot())["pirates"][game.to_act]["wounded"] is None:
                by_phase.setdefault(state["phase"].replace("setup", "battle"), []).append(game)
        rng = random.Random(number)
        return [game for games in by_phase.values() for game in rng.sample(games, min(from_each_phase, len(games)))]

    return islice((game for number in count() for game in of_game(number)), wanted)
