"""Turns games into what the network learns from.

A position's target is what the search of its turn gave, which is an average over every throw. To that is added
a part of how far the network was off in the turns that followed: TD(λ) with no luck in it, and no cost of exploring.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from sjorovaron import Island
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import CAPTAIN, MATE
from sjorovaron.bots.evaluation.features import Features, features
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.bots.evaluation.network import DISCOUNT, NO_WINNER, Evaluator, phases
from sjorovaron.bots.search.turn_search import ended

from .selfplay import Match, play_side_by_side, set_up
from .setups import PLAYERS, new_island, random_setup

DISCOUNT_RATE = 0.004  # the share of every chance that a round costs
EXPLORING = 0.12


class Samples(NamedTuple):
    """Of one phase and one number of players. The first axis is the position, which makes them quick to draw from."""

    inputs: Features
    targets: Floats


class Task(NamedTuple):
    """How to play on one island."""

    evaluator: Evaluator
    seed: str
    games: int
    """If four play. Fewer play more games, since theirs are shorter."""
    captains: float
    """The share of their seats that the captains get: weights that know little would never end a game."""
    trace: float
    """λ: how much is learnt from what came later, and not from the search alone."""


class Gathered(NamedTuple):
    samples: list[Samples]
    """Of the battle, and of the chase."""
    sums: Counter[str]
    """For the learning curve."""


def gather(task: Task) -> Gathered:
    rng = Random(task.seed)
    island, players = new_island(rng), rng.choice(PLAYERS)
    games = -(-task.games * 4 // players)
    matches = [_match(island, players, task, Random(rng.random())) for _ in range(games)]
    play_side_by_side(matches, task.evaluator)
    return learnt_from(matches, task.evaluator, task.trace)


def learnt_from(matches: Sequence[Match], evaluator: Evaluator, trace: float) -> Gathered:
    """They have been played side by side, by that evaluator."""
    tables, rows = tables_of(matches[0].state.island), np.array([row for match in matches for row in match.positions])
    estimates = evaluator.chances(tables, rows)
    by_match = np.split(estimates, np.cumsum([len(match.positions) for match in matches[:-1]], dtype=int))
    targets = np.concatenate([returns(match, own, trace) for match, own in zip(matches, by_match, strict=True)])
    errors = (np.concatenate([match.searched for match in matches]) - estimates)[:, :NO_WINNER] ** 2

    sums, samples = Counter[str](), []
    for phase, turns in zip(Evaluator._fields, phases(rows), strict=True):
        sums.update({f"{phase} turns": len(turns), f"{phase} error": float(errors[turns].mean(axis=1).sum())})
        inputs = features(tables, rows[turns if len(turns) else [0]])
        halves = (np.moveaxis(part[..., : len(turns)], -1, 0).astype(np.float16, order="C") for part in inputs)
        samples.append(Samples(Features(*halves), targets[turns].astype(np.float32)))
    for match, own in zip(matches, by_match, strict=True):
        if sorted(match.levels) == [MATE] * (len(match.levels) - 1) + [CAPTAIN]:
            result = returns(match, own, trace=1, discount_rate=0)[0, :NO_WINNER]
            sums.update({"lone captains": 1, "lead": float(result[match.levels.index(CAPTAIN)] - result.mean())})
    return Gathered(samples, sums)


def returns(match: Match, estimates: Floats, trace: float, discount_rate: float = DISCOUNT_RATE) -> Floats:
    """Each turn's target. With a trace of 1 the first is the game's result without its luck."""
    discount, targets, surprise = discount_rate / len(match.levels), np.empty_like(estimates), np.zeros(1)
    for turn in reversed(range(len(targets))):
        targets[turn] = (1 - discount) * (match.searched[turn] + trace * surprise)
        targets[turn, DISCOUNT] += discount
        surprise = targets[turn] - estimates[turn]
    return targets


def result_of(match: Match, evaluator: Evaluator) -> Floats:
    """Each seat's, without its luck. The match has been played by that evaluator."""
    if not match.positions:
        return ended(match.state, 1).chances[0, :NO_WINNER]
    estimates = evaluator.chances(tables_of(match.state.island), np.array(match.positions))
    return returns(match, estimates, trace=1, discount_rate=0)[0, :NO_WINNER]


def _match(island: Island, players: int, task: Task, rng: Random) -> Match:
    rules, levels = random_setup(rng, players, task.captains)
    return Match(*set_up(island, players, rules, rng), levels, rng, EXPLORING)
