"""The captain's search beyond his own turn.

A sounding plays on from an action for some turns, with dice of its own. Each of those turns is searched whole, over
all its throws, and what the search finds is set against what the position seemed to be worth at a glance. The sum of
those corrections holds no luck, so a few soundings say as much as hundreds of games played out.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ..engine.analysis import State, play_unchecked
from .foresight import Branch, Foresight, Suspects
from .judgement.measures import Floats

TURN_WORK = 130  # what it takes to search a turn, as a rule
# One turn's sounding has next to no noise. Each further turn adds some, which takes more soundings to even out.
SOUNDINGS_A_TURN = 3
DOUBT, DOUBT_A_TURN = 0.25, 1  # soundings' worth of trust in the glance


class _Line(NamedTuple):
    """One sounding of one action, at the start of a turn."""

    contender: int
    state: State
    dice: Random
    glance: Floats


def sound(
    foresight: Foresight, state: State, branches: Sequence[Branch], suspects: Suspects, work: int, whim: Random
) -> Floats:
    """By how much each branch's chances should be corrected. All get the same dice and the same sites."""
    corrections = np.zeros((len(branches), len(state.pirates) + 2))
    depth = _depth((work - foresight.work) // (TURN_WORK * len(branches)), len(state.pirates))
    soundings, began = 0, foresight.work
    while not soundings or foresight.work + (foresight.work - began) / soundings <= work:
        seed, [site] = whim.getrandbits(64), whim.choices(list(suspects), list(suspects.values()))
        lines = []
        for index, branch in enumerate(branches):
            trial, dice = state.copy(), Random(seed)
            trial.site = site
            lines.append(_Line(index, trial, dice, play_out(trial, branch, dice)))
        for turn in range(depth):
            lines = [line for line in lines if line.state.ending is None]
            searched = [foresight.grow(line.state, {site: 1.0}) for line in lines]
            foresight.judge()
            for line, fork in zip(lines, searched, strict=True):
                corrections[line.contender] += fork.chances[0] - line.glance
                line.dice.seed(seed + turn + 1)  # in step again, however many throws the last turn took
            lines = [
                line._replace(glance=play_out(line.state, fork.next_branch(0, line.dice), line.dice))
                for line, fork in zip(lines, searched, strict=True)
            ]
        soundings += 1
    return corrections / (soundings + DOUBT + DOUBT_A_TURN * (depth - 1))


def _depth(affordable: int, seats: int) -> int:
    """As many turns as he can afford enough soundings of, and at most until he has played again."""
    return max(depth for depth in range(1, seats + 1) if depth * (depth - 1) * SOUNDINGS_A_TURN <= max(affordable, 0))


def play_out(state: State, branch: Branch, dice: Random) -> Floats:
    """Plays the branch and the rest of its turn. Returns the chances where it ends."""
    lane = 0
    while True:
        play_unchecked(state, branch.action)
        lane = branch.lane or lane
        if not branch.fork.branches:
            state.events.clear()
            chances: Floats = branch.fork.chances[lane]
            return chances
        branch = branch.fork.next_branch(lane, dice)
