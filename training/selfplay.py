"""Captains play each other, and each game's trajectory becomes samples."""

from random import Random

import numpy as np

from sjorovaron import Action, Game
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import encode, is_hunted
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.bots.evaluation.network import NO_WINNER, Evaluator
from sjorovaron.bots.mate import Mate
from sjorovaron.bots.search.progress import progress_bonus, quiet_rounds, rounds_overdue
from sjorovaron.bots.search.turn_search import Branch, Node, TurnSearch, utility
from sjorovaron.engine.analysis import play_unchecked, resume, whole_state

from .samples import Samples, Trajectory, samples_of
from .setups import random_setup

MAX_ROUNDS = 50
EXPLORATION = 0.06  # how often he tries something other than the best,
TEMPERATURE = 0.03  # and how much worse it may well look
MOVE_TO_MORTAR = 0.005  # the odds, in each turn of the flight, that a pirate is set down at the mortar to learn its use


def play(evaluator: Evaluator, seed: str, games: int, mates: float) -> list[Samples | None]:
    """`mates` is the share of the seats where the mate chooses: weights that know little would never end a game."""
    rng = Random(seed)
    island, players, rules = random_setup(rng)
    search = TurnSearch(island, evaluator)
    matches = [_SelfPlay(Game(island, players, rules), evaluator, Random(rng.random()), mates) for _ in range(games)]
    while playing := [game for game in matches if game.goes_on()]:
        searched = [game.begin_turn(search) for game in playing]
        search.evaluate()
        for game, turn in zip(playing, searched, strict=True):
            game.play_turn(turn)
    return samples_of([game.trajectory() for game in matches], tables_of(island), evaluator)


class _SelfPlay:
    def __init__(self, game: Game, evaluator: Evaluator, rng: Random, mates: float) -> None:
        while game.snapshot()["phase"] == "setup":
            game.play(rng.choice(game.legal_actions()))
        self.state, self._history = whole_state(game), list(game.history)
        self._rng, self._is_mate = rng, [rng.random() < mates for _ in self.state.pirates]
        self._tables, self._evaluator = tables_of(game.island), evaluator
        self.positions: list[list[int]] = []
        self.luck: list[Floats] = []

    def goes_on(self) -> bool:
        return self.state.ending is None and self.state.round <= MAX_ROUNDS

    def begin_turn(self, search: TurnSearch) -> Node:
        state = self.state
        if state.chest != "buried" and self._rng.random() < MOVE_TO_MORTAR:
            self._move_to_mortar()
        self.positions.append(self._encode())
        # In the hunt all are told the site. It is soon guessed anyway, and a guess would put noise in the targets.
        sites = [state.site or ""] if is_hunted(state) else [site.cell for site in state.island.sites]
        return search.expand(state, dict.fromkeys(sites, 1 / len(sites)))

    def play_turn(self, node: Node) -> None:
        luck, slot, was_hunted = np.zeros(len(self.state.pirates) + 2), 0, is_hunted(self.state)
        while node.branches:
            branch, by_chance = (node.next_branch(slot, self._rng), True) if node.odds else self._choose(node, slot)
            before, slot = node.chances[slot], branch.slot or slot
            if by_chance:
                luck += branch.node.chances[slot] - before
            self._play(branch.action)
            node = branch.node
        if is_hunted(self.state) and not was_hunted:  # which site it turned out to be is luck too
            luck += self._estimate() - node.chances[slot]
        self.luck.append(luck)

    def trajectory(self) -> Trajectory:
        state = self.state
        result = np.eye(len(state.pirates) + 2)[NO_WINNER if state.winner is None else state.winner]
        return Trajectory(self.positions, self.luck, result if state.ending else self._estimate())

    def _choose(self, node: Node, slot: int) -> tuple[Branch, bool]:
        """Also says whether it was an exploring move, which is taken out as luck is."""
        state, branches = self.state, node.branches
        if len(branches) == 1:
            return branches[0], False
        quiet = quiet_rounds(state, self._history)
        if self._is_mate[state.turn] or rounds_overdue(state, quiet) > 0:
            advice = Mate().choose(resume(state, self._history).view(state.turn))
            return next(branch for branch in branches if branch.action == advice), False
        bonuses = progress_bonus(state, [branch.action for branch in branches], quiet)
        utilities = utility(node.outcomes(slot), node.seat) + bonuses
        if self._rng.random() < EXPLORATION:
            return self._rng.choices(branches, np.exp(utilities / TEMPERATURE).tolist())[0], True
        return branches[utilities.argmax()], False

    def _move_to_mortar(self) -> None:
        state = self.state
        pirate = self._rng.choice(state.pirates)
        free = pirate.at in state.island.land and pirate.seat not in (state.carrier, state.turn)
        if free and state.may_stop_on(state.island.mortar):
            before, pirate.at = self._estimate(), state.island.mortar
            self.luck[-1] += self._estimate() - before

    def _estimate(self) -> Floats:
        return self._evaluator.chances(self._tables, np.array([self._encode()])).ravel()

    def _play(self, action: Action) -> None:
        play_unchecked(self.state, action)
        self.state.events.clear()
        self._history.append(action)

    def _encode(self) -> list[int]:
        return encode(self._tables, self.state, self.state.site)
