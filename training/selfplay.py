"""Plays many games side by side, so that the network weighs all their turns in one batch."""

from collections.abc import Sequence
from random import Random

import numpy as np

from sjorovaron import Action, Game, Island, Rules
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.bots.evaluation.encoding import CAPTAIN, Levels, encode, is_hunted
from sjorovaron.bots.evaluation.island_tables import tables_of
from sjorovaron.bots.evaluation.network import Evaluator
from sjorovaron.bots.mate import Mate
from sjorovaron.bots.search.habit_search import HabitSearch
from sjorovaron.bots.search.progress import progress_bonus, quiet_rounds, rounds_overdue
from sjorovaron.bots.search.turn_search import Branch, Node, utility
from sjorovaron.engine.analysis import State, play_unchecked, resume, whole_state

MAX_ROUNDS = 50
TEMPERATURE = 0.02  # how much worse a choice that he tries out may well look
MOVE_TO_MORTAR = 0.003  # the odds, in each turn of the flight, that a pirate is set down at the mortar to learn its use


class Match:
    """One game, and for each of its turns the position at the start and the chances that the search gave it."""

    def __init__(self, state: State, history: list[Action], levels: Levels, rng: Random, exploring: float = 0) -> None:
        """`exploring` is how often a captain tries something other than his best."""
        self.state, self.levels, self._history, self._rng, self._exploring = state, levels, history, rng, exploring
        self._tables = tables_of(state.island)
        self.positions: list[list[int]] = []
        self.searched: list[Floats] = []

    def goes_on(self) -> bool:
        return self.state.ending is None and self.state.round <= MAX_ROUNDS

    def begin_turn(self, search: HabitSearch) -> Node:
        state = self.state
        if self._exploring and state.chest != "buried" and self._rng.random() < MOVE_TO_MORTAR:
            self._move_to_mortar()
        self.positions.append(encode(self._tables, state, state.site, self.levels))
        return self.search_turn(search)

    def search_turn(self, search: HabitSearch) -> Node:
        state = self.state
        # The search is told the site, which is soon guessed anyway. A guess would put noise in the targets.
        sites = [state.site or ""] if is_hunted(state) else [site.cell for site in state.island.sites]
        return search.follow(state, dict.fromkeys(sites, 1 / len(sites)), self.levels, self._history)

    def play_turn(self, node: Node) -> None:
        self.searched.append(node.chances[0].copy())
        slot = 0
        while node.branches:
            branch = node.next_branch(slot, self._rng) if node.odds else self._choose(node, slot)
            play_unchecked(self.state, branch.action)
            self.state.events.clear()
            self._history.append(branch.action)
            node, slot = branch.node, branch.slot or slot

    def _choose(self, node: Node, slot: int) -> Branch:
        state, branches = self.state, node.branches
        if len(branches) == 1 or self.levels[state.turn] != CAPTAIN:
            return branches[0]
        quiet = quiet_rounds(state, self._history)
        if rounds_overdue(state, quiet) > 0:
            advice = Mate().choose(resume(state, self._history).view(state.turn))
            return next(branch for branch in branches if branch.action == advice)
        bonuses = progress_bonus(state, [branch.action for branch in branches], quiet)
        utilities = utility(node.outcomes(slot), node.seat) + bonuses
        if self._exploring and self._rng.random() < self._exploring:
            return self._rng.choices(branches, np.exp(utilities / TEMPERATURE).tolist())[0]
        return branches[utilities.argmax()]

    def _move_to_mortar(self) -> None:
        state = self.state
        pirate = self._rng.choice(state.pirates)
        free = pirate.at in state.island.land and pirate.seat not in (state.carrier, state.turn)
        if free and state.may_stop_on(state.island.mortar):
            pirate.at = state.island.mortar


def set_up(island: Island, players: int, rules: Rules, rng: Random) -> tuple[State, list[Action]]:
    """A game at its first turn, with the boats drawn by lot, and its history."""
    game = Game(island, players, rules)
    while game.snapshot()["phase"] == "setup":
        game.play(rng.choice(game.legal_actions()))
    return whole_state(game), list(game.history)


def play_side_by_side(matches: Sequence[Match], evaluator: Evaluator) -> None:
    """They must have the same island and number of players."""
    search = HabitSearch(matches[0].state.island, evaluator)
    while playing := [match for match in matches if match.goes_on()]:
        turns = [match.begin_turn(search) for match in playing]
        search.evaluate()
        for match, turn in zip(playing, turns, strict=True):
            match.play_turn(turn)
