"""The turn of a pirate who plays by habit, as the mate and the deckhand do: every throw, but only what he would choose.

That is a tenth of the positions that a captain's turn has, and it gives his turn's exact average over the dice.
"""

from collections.abc import Sequence

from ...engine import Action, View, analysis
from ...engine.actions import DIE
from ...engine.analysis import State, after, known_state, resume
from ...engine.cells import Cell
from ..deckhand import Deckhand
from ..evaluation.encoding import CAPTAIN, DECKHAND, Levels
from ..heuristic.route_choice import RouteChoice
from ..mate import Mate
from ..odds import PIPS
from .turn_search import Branch, Node, SiteOdds, TurnSearch, ended

CHOICE_WORK = 4  # what it costs to ask him, counted in positions


class HabitSearch(TurnSearch):
    def follow(self, state: State, site_odds: SiteOdds, levels: Levels, history: list[Action]) -> Node:
        """As `expand`, for a pirate who plays at his level. The history is that of the game so far."""
        self._site_odds, self._levels, self._history = site_odds, levels, history
        return self._expand(state, state.turn, ())

    def _expand(self, state: State, walker: int, stops: Sequence[Cell]) -> Node:
        """The set-up is searched as one turn, so there the pirate may change on the way."""
        by_habit = self._levels[state.turn] != CAPTAIN and not (state.ending or analysis.turn_is_over(state))
        return self._follow(state) if by_habit else super()._expand(state, walker, stops)

    def _follow(self, state: State) -> Node:
        if state.ending is not None:
            return ended(state, 1)
        if analysis.turn_is_over(state):
            return self._end_of_turn(state, state.turn, ())
        node = Node(state.turn)
        if state.call is not None and state.call.verb in ("walk", "ashore"):
            node.branches, node.odds = self._throws(state), [1 / len(DIE)] * len(DIE)
        elif outcomes := analysis.chance_outcomes(state):
            node.branches = [Branch(outcome, self._follow(after(state, outcome))) for outcome, _ in outcomes]
            node.odds = [odds for _, odds in outcomes]
        else:
            action = self._choose(state)
            node.branches = [Branch(action, self._follow(after(state, action)))]
        self._nodes.append(node)
        return node

    def _throws(self, state: State) -> list[Branch]:
        if self._levels[state.turn] == DECKHAND:
            return [Branch(die, self._follow(after(state, die))) for die in DIE]
        known = known_state(self._view(state))
        choice, branches = RouteChoice(known, known.pirates[state.turn], self._history), []
        for pips, die in zip(PIPS, DIE, strict=True):
            self.work += CHOICE_WORK
            if routes := analysis.routes_for(state, pips):
                go = choice.best(routes)
                node = Node(state.turn, [Branch(go, self._follow(after(state, go)))])
                self._nodes.append(node)
            else:
                node = self._follow(after(state, die))
            branches.append(Branch(die, node))
        return branches

    def _choose(self, state: State) -> Action:
        legal = analysis.legal_actions(state)
        if len(legal) == 1:
            return legal[0]
        self.work += CHOICE_WORK
        bot = Deckhand(state.steps) if self._levels[state.turn] == DECKHAND else Mate()
        return bot.choose(self._view(state, legal))

    def _view(self, state: State, legal: list[Action] | None = None) -> View:
        return resume(state, self._history, legal).view(state.turn)
