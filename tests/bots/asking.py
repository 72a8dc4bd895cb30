"""What a bot does in a scene. A skill must not hang on luck, so each question is put to many seeds."""

from functools import partial

from sjorovaron.bots import make_bot

SEEDS = range(12)


def answers(level, game, seeds=SEEDS):
    """`level` is a level's name, or what makes a bot from a seed."""
    view, make = game.view(game.to_act), level if callable(level) else partial(make_bot, level)
    return [str(make(seed).choose(view)) for seed in seeds]


def choices(level, game):
    return set(answers(level, game))


def stops(level, game, pips, call="walk"):
    """Where he stops with that throw. The scene is left at the choice of route."""
    game.throw(call, pips)
    assert len(game.stops) > 1, "the scene leaves him no choice"
    return {route.split()[-1] for route in answers(level, game)}
