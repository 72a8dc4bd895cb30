"""Captains play each other, and each position that they meet becomes a lesson: what it was really worth.

A lesson is the temporal-difference return, TD(λ), with the luck taken out. The search knows what each throw was
worth against the others, and that difference is nought on average. Without it a lesson would be mostly noise.
"""

from random import Random
from typing import NamedTuple

import numpy as np

from sjorovaron import Action, Game
from sjorovaron.bots.captain import PATIENCE, quiet_rounds
from sjorovaron.bots.foresight import Branch, Foresight, Fork
from sjorovaron.bots.judgement.features import Features, Floats, features
from sjorovaron.bots.judgement.network import DAWDLING, NO_WINNER, Weights
from sjorovaron.bots.judgement.sketch import is_hunted, sketch
from sjorovaron.bots.judgement.survey import survey_of
from sjorovaron.bots.mate import Mate
from sjorovaron.bots.suspicion import Suspicion, likeliest
from sjorovaron.engine import turns
from sjorovaron.engine.game import resume, whole_state

from .grounds import ground

GAMES = 12  # on one ground, played side by side
MAX_ROUNDS = 70
DAWDLE = 0.008  # the share of every chance that a round costs
CURIOSITY = 0.12  # how often he tries something other than the best,
WIDTH = 0.03  # and how much worse it may well look
CONSCRIPTION = 0.01  # the odds, in each turn of the flight, that a pirate is set down at the mortar to learn its use


class Lessons(NamedTuple):
    seen: Features
    worth: Floats


class Outcome(NamedTuple):
    lessons: Lessons
    rounds: list[int]


def play(weights: Weights, seed: str, apprentice: bool) -> Outcome:
    """An apprentice lets the mate choose, since weights that know nothing would never end a game."""
    rng = Random(seed)
    island, players, rules = ground(rng)
    foresight = Foresight(island, weights)
    voyages = [_Voyage(Game(island, players, rules), Random(rng.random()), apprentice) for _ in range(GAMES)]
    while sailing := [voyage for voyage in voyages if voyage.goes_on()]:
        searched = [voyage.begin_turn(foresight) for voyage in sailing]
        foresight.judge()
        for voyage, turn in zip(sailing, searched, strict=True):
            voyage.play_turn(turn)

    seen = features(survey_of(island), np.array([row for voyage in voyages for row in voyage.sketches]))
    worth = np.concatenate([voyage.worths(foresight, 1 if apprentice else 0.88) for voyage in voyages])
    lessons = Lessons(seen.as_type(np.float16), worth.astype(np.float32))
    return Outcome(lessons, [voyage.state.round for voyage in voyages])


class _Voyage:
    def __init__(self, game: Game, rng: Random, apprentice: bool) -> None:
        while game.snapshot()["phase"] == "setup":
            game.play(rng.choice(game.legal_actions()))
        self.state, self._history = whole_state(game), list(game.history)
        self._rng, self._apprentice = rng, apprentice
        self._survey, self._suspicion = survey_of(game.island), Suspicion(game.island)
        self.sketches: list[list[int]] = []
        self._luck: list[Floats] = []

    def goes_on(self) -> bool:
        return self.state.ending is None and self.state.round <= MAX_ROUNDS

    def begin_turn(self, foresight: Foresight) -> Fork:
        state = self.state
        if state.chest != "buried" and self._rng.random() < CONSCRIPTION:
            self._conscript(foresight)
        self.sketches.append(self._sketch())
        if state.site_shown or state.pirates[state.turn].knows:
            return foresight.grow(state, {state.site or "": 1.0})
        odds = self._suspicion.by_site()
        return foresight.grow(state, likeliest(odds) if is_hunted(state) else odds)

    def play_turn(self, fork: Fork) -> None:
        luck, lane = np.zeros(len(self.state.pirates) + 2), 0
        while fork.branches:
            branch, by_chance = (fork.thrown(self._rng), True) if fork.odds else self._choose(fork, lane)
            before, lane = fork.chances[lane], branch.lane or lane
            if by_chance:
                luck += branch.fork.chances[lane] - before
            self._play(branch.action)
            fork = branch.fork
        self._luck.append(luck)

    def worths(self, foresight: Foresight, trace: float) -> Floats:
        """`trace` is λ: how much is learnt from what came later, and not from how the next turn looked."""
        state, seats = self.state, len(self.state.pirates)
        glances = foresight.glance([*self.sketches, self._sketch() if state.ending is None else self.sketches[-1]])
        if state.ending is not None:
            glances[-1] = np.eye(seats + 2)[NO_WINNER if state.winner is None else state.winner]
        worths = glances.copy()
        for turn in reversed(range(len(self.sketches))):
            after = trace * worths[turn + 1] + (1 - trace) * glances[turn + 1] - self._luck[turn]
            worths[turn] = (1 - DAWDLE / seats) * after
            worths[turn, DAWDLING] += DAWDLE / seats
        return worths[:-1]

    def _choose(self, fork: Fork, lane: int) -> tuple[Branch, bool]:
        """Also says whether it was a whim, which is taken out as luck is."""
        state, branches = self.state, fork.branches
        if len(branches) == 1:
            return branches[0], False
        if self._apprentice or quiet_rounds(state, self._history) > PATIENCE:
            advice = Mate().choose(resume(state, self._history).view(state.turn))
            return next(branch for branch in branches if branch.action == advice), not self._apprentice
        if self._rng.random() < CURIOSITY:
            return self._rng.choices(branches, np.exp(fork.worths(lane)[:, fork.seat] / WIDTH).tolist())[0], True
        return fork.best(lane), False

    def _conscript(self, foresight: Foresight) -> None:
        state = self.state
        pirate = self._rng.choice(state.pirates)
        free = pirate.at in state.island.land and pirate.seat not in (state.carrier, state.turn)
        if free and state.may_stop_on(state.island.mortar):
            before, pirate.at = self._sketch(), state.island.mortar
            then, now = foresight.glance([before, self._sketch()])
            self._luck[-1] += now - then

    def _play(self, action: Action) -> None:
        self._suspicion.watch(self.state, action)
        turns.play(self.state, action)
        self.state.events.clear()
        self._history.append(action)

    def _sketch(self) -> list[int]:
        return sketch(self._survey, self.state, self.state.site)
