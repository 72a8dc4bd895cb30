"""The yardstick never changes, or the figures that were measured against him would lose their meaning."""

import hashlib
from random import Random

import pytest

from sjorovaron import CHANCE, Game, Island
from sjorovaron.bots import make_bot
from tests.sample_island import SAMPLE

ISLAND = Island.load(SAMPLE)


@pytest.mark.parametrize(
    ("players", "digest"),
    [(2, "6cccb44ccb61e112"), (3, "c7676c0deb6f118c"), (4, "d32d47f030f6e84b"), (6, "c04ddf9bba040199")],
)
def test_he_plays_as_he_always_has(players, digest):
    game, dice, mate = Game(ISLAND, players), Random(players), make_bot("benchmarks.yardstick:Mate", seed=players)
    while not game.over:
        if game.to_act == CHANCE:
            game.play(dice.choices(*zip(*game.chance_outcomes(), strict=True))[0])
        else:
            game.play(mate.choose(game.view(game.to_act)))
    assert hashlib.sha256(str(game.history).encode()).hexdigest()[:16] == digest
