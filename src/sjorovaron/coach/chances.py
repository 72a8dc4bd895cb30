"""Each seat's chance to win, for one who knows where the chest is. What is left up to 1 is that nobody does."""

from collections.abc import Sequence

from ..bots.evaluation.encoding import Levels
from ..bots.evaluation.network import DISCOUNT, NO_WINNER
from ..bots.search.turn_search import TurnSearch
from ..engine import Action, Game
from ..engine.analysis import after, whole_state


def chances(game: Game, levels: Levels | None = None) -> list[float]:
    """If this turn is played as well as it can be, and the later ones at the `levels`. Without them, by captains."""
    return chances_of([game], levels)[0]


def chances_of(games: Sequence[Game], levels: Levels | None = None) -> list[list[float]]:
    """For several positions of one game, at less cost than one by one."""
    return [own[0] for own in chances_in_turns([(game, ()) for game in games], levels)]


def chances_in_turns(
    turns: Sequence[tuple[Game, Sequence[Action]]], levels: Levels | None = None
) -> list[list[list[float]]]:
    """For each position and the actions that followed: the chances there, and after each until the turn's last.

    One search has them all, so they cost no more than the first.
    """
    search, searched = TurnSearch(turns[0][0].island), []
    for game, _ in turns:
        state = whole_state(game)
        if state.awaiting == "bury":  # the site changes nothing before somebody knows it
            state = after(state, game.legal_actions()[0])
        searched.append(search.expand(state, {state.site or "": 1.0}, levels))
    search.evaluate()

    found = []
    for node, (start, actions) in zip(searched, turns, strict=True):
        game, slot, rows = start.copy(), 0, [node.chances[0]]
        for action in actions:
            listed = as_listed(game, action)
            branch = next(branch for branch in node.branches if branch.action == listed)
            node, slot = branch.node, branch.slot or slot
            if not node.branches:
                break
            game.play(action)
            rows.append(node.chances[slot])
        found.append([(row[:NO_WINNER] / (1 - row[DISCOUNT])).tolist() for row in rows])
    return found


def as_listed(game: Game, action: Action) -> Action:
    """Of the routes with the same outcome only one is listed, and he may have taken another."""
    legal = game.legal_actions()
    if action in legal:
        return action
    outcome = played(game, action).snapshot()
    return next(go for go in legal if go.cells[-1] == action.cells[-1] and played(game, go).snapshot() == outcome)


def played(game: Game, action: Action) -> Game:
    (copy := game.copy()).play(action)
    return copy
