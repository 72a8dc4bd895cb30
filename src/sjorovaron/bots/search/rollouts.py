"""The search beyond the captain's own turn.

A rollout plays on from an action for some turns, with dice of its own. Each of those turns is followed over all its
throws, and the result is compared with the network's estimate of the position. The sum of those corrections holds
little luck, so a few rollouts say as much as hundreds of games played to the end.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np

from ...engine import View
from ...engine.analysis import State, known_state, play_unchecked
from ..evaluation.arrays import Floats
from ..evaluation.encoding import CAPTAIN, MATE, Levels
from .habit_search import HabitSearch
from .turn_search import Branch, SiteOdds

TURN_WORK = 130  # what it takes to search a turn, as a rule
# A rollout of one turn has next to no noise. Each further turn adds some, which takes more rollouts to even out.
ROLLOUTS_PER_TURN = 3
PRIOR, PRIOR_PER_TURN = 0.25, 1  # the weight of the network's estimate, in rollouts


class _Rollout(NamedTuple):
    """One rollout of one action, at the start of a turn."""

    candidate: int
    state: State
    dice: Random
    estimate: Floats


def among_mates(state: State) -> Levels:
    """He is not told who his rivals are, and takes them to play as the mate does."""
    return [CAPTAIN if pirate.seat == state.turn else MATE for pirate in state.pirates]


def roll_out(
    search: HabitSearch, view: View, branches: Sequence[Branch], site_odds: SiteOdds, work: int, rng: Random
) -> Floats:
    """By how much each branch's chances should be corrected. All get the same dice and the same sites."""
    state, history = known_state(view), list(view.history)
    levels, corrections = among_mates(state), np.zeros((len(branches), len(state.pirates) + 2))
    depth = _depth((work - search.work) // (TURN_WORK * len(branches)), len(state.pirates))
    repeats, began = 0, search.work
    while not repeats or search.work + (search.work - began) / repeats <= work:
        seed, [site] = rng.getrandbits(64), rng.choices(list(site_odds), list(site_odds.values()))
        running = []
        for index, branch in enumerate(branches):
            trial, dice = state.copy(), Random(seed)
            trial.site = site
            running.append(_Rollout(index, trial, dice, play_out(trial, branch, dice)))
        for turn in range(depth):
            running = [rollout for rollout in running if rollout.state.ending is None]
            searched = [search.follow(rollout.state, {site: 1.0}, levels, history) for rollout in running]
            search.evaluate()
            for rollout, node in zip(running, searched, strict=True):
                corrections[rollout.candidate] += node.chances[0] - rollout.estimate
                rollout.dice.seed(seed + turn + 1)  # in step again, however many throws the last turn took
            running = [
                rollout._replace(estimate=play_out(rollout.state, node.next_branch(0, rollout.dice), rollout.dice))
                for rollout, node in zip(running, searched, strict=True)
            ]
        repeats += 1
    return corrections / (repeats + PRIOR + PRIOR_PER_TURN * (depth - 1))


def _depth(affordable: int, seats: int) -> int:
    """As many turns as he can afford enough rollouts of, and at most until he has played again."""
    return max(depth for depth in range(1, seats + 1) if depth * (depth - 1) * ROLLOUTS_PER_TURN <= max(affordable, 0))


def play_out(state: State, branch: Branch, dice: Random) -> Floats:
    """Plays the branch and the rest of its turn. Returns the chances where it ends."""
    slot = 0
    while True:
        play_unchecked(state, branch.action)
        slot = branch.slot or slot
        if not branch.node.branches:
            state.events.clear()
            chances: Floats = branch.node.chances[slot]
            return chances
        branch = branch.node.next_branch(slot, dice)
