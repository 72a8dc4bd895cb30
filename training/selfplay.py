"""Captains play each other, and keep a logbook to learn from."""

from random import Random

import numpy as np

from sjorovaron import Action, Game
from sjorovaron.bots.foresight import Branch, Foresight, Fork, worth
from sjorovaron.bots.judgement.measures import Floats
from sjorovaron.bots.judgement.network import NO_WINNER, Judgement
from sjorovaron.bots.judgement.sketch import is_hunted, sketch
from sjorovaron.bots.judgement.survey import survey_of
from sjorovaron.bots.mate import Mate
from sjorovaron.bots.restlessness import impatience, quiet_rounds, urges
from sjorovaron.engine.analysis import play_unchecked, resume, whole_state

from .grounds import ground
from .lessons import Lessons, Logbook, lessons_of

MAX_ROUNDS = 50
CURIOSITY = 0.06  # how often he tries something other than the best,
WIDTH = 0.03  # and how much worse it may well look
CONSCRIPTION = 0.005  # the odds, in each turn of the flight, that a pirate is set down at the mortar to learn its use


def play(judgement: Judgement, seed: str, games: int, mates: float) -> list[Lessons | None]:
    """`mates` is the share of the seats where the mate chooses: weights that know little would never end a game."""
    rng = Random(seed)
    island, players, rules = ground(rng)
    foresight = Foresight(island, judgement)
    voyages = [_Voyage(Game(island, players, rules), judgement, Random(rng.random()), mates) for _ in range(games)]
    while sailing := [voyage for voyage in voyages if voyage.goes_on()]:
        searched = [voyage.begin_turn(foresight) for voyage in sailing]
        foresight.judge()
        for voyage, turn in zip(sailing, searched, strict=True):
            voyage.play_turn(turn)
    return lessons_of([voyage.logbook() for voyage in voyages], survey_of(island), judgement)


class _Voyage:
    def __init__(self, game: Game, judgement: Judgement, rng: Random, mates: float) -> None:
        while game.snapshot()["phase"] == "setup":
            game.play(rng.choice(game.legal_actions()))
        self.state, self._history = whole_state(game), list(game.history)
        self._rng, self._is_mate = rng, [rng.random() < mates for _ in self.state.pirates]
        self._survey, self._judgement = survey_of(game.island), judgement
        self.sketches: list[list[int]] = []
        self.luck: list[Floats] = []

    def goes_on(self) -> bool:
        return self.state.ending is None and self.state.round <= MAX_ROUNDS

    def begin_turn(self, foresight: Foresight) -> Fork:
        state = self.state
        if state.chest != "buried" and self._rng.random() < CONSCRIPTION:
            self._conscript()
        self.sketches.append(self._sketch())
        # In the hunt all are told the site. It is soon guessed anyway, and a guess would put noise in the lessons.
        sites = [state.site or ""] if is_hunted(state) else [site.cell for site in state.island.sites]
        return foresight.grow(state, dict.fromkeys(sites, 1 / len(sites)))

    def play_turn(self, fork: Fork) -> None:
        luck, lane, was_hunted = np.zeros(len(self.state.pirates) + 2), 0, is_hunted(self.state)
        while fork.branches:
            branch, by_chance = (fork.next_branch(lane, self._rng), True) if fork.odds else self._choose(fork, lane)
            before, lane = fork.chances[lane], branch.lane or lane
            if by_chance:
                luck += branch.fork.chances[lane] - before
            self._play(branch.action)
            fork = branch.fork
        if is_hunted(self.state) and not was_hunted:  # which site it turned out to be is luck too
            luck += self._glance() - fork.chances[lane]
        self.luck.append(luck)

    def logbook(self) -> Logbook:
        state = self.state
        result = np.eye(len(state.pirates) + 2)[NO_WINNER if state.winner is None else state.winner]
        return Logbook(self.sketches, self.luck, result if state.ending else self._glance())

    def _choose(self, fork: Fork, lane: int) -> tuple[Branch, bool]:
        """Also says whether it was a whim, which is taken out as luck is."""
        state, branches = self.state, fork.branches
        if len(branches) == 1:
            return branches[0], False
        quiet = quiet_rounds(state, self._history)
        if self._is_mate[state.turn] or impatience(state, quiet) > 0:
            advice = Mate().choose(resume(state, self._history).view(state.turn))
            return next(branch for branch in branches if branch.action == advice), False
        worths = worth(fork.outcomes(lane), fork.seat) + urges(state, [branch.action for branch in branches], quiet)
        if self._rng.random() < CURIOSITY:
            return self._rng.choices(branches, np.exp(worths / WIDTH).tolist())[0], True
        return branches[worths.argmax()], False

    def _conscript(self) -> None:
        state = self.state
        pirate = self._rng.choice(state.pirates)
        free = pirate.at in state.island.land and pirate.seat not in (state.carrier, state.turn)
        if free and state.may_stop_on(state.island.mortar):
            before, pirate.at = self._glance(), state.island.mortar
            self.luck[-1] += self._glance() - before

    def _glance(self) -> Floats:
        return self._judgement.chances(self._survey, np.array([self._sketch()])).ravel()

    def _play(self, action: Action) -> None:
        play_unchecked(self.state, action)
        self.state.events.clear()
        self._history.append(action)

    def _sketch(self) -> list[int]:
        return sketch(self._survey, self.state, self.state.site)
