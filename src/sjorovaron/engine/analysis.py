"""The one way into the engine for the bots, the coach, the laboratory and training. Internal to the package.

Snapshots are too slow for a search, so it reads a `State` and asks the questions here. Only `play_unchecked` changes
the state, and none checks that an action is legal. What the rules ask too is defined in their chapters.
"""

from .actions import Action
from .cells import Cell
from .chapters import raft, robbing, shooting, treasure, turns, walking
from .chapters.escape import mortar_target, would_cast_off
from .chapters.robbing import loot
from .chapters.shooting import hits_kill, line_of_fire, pushes
from .chapters.turns import chance_outcomes, legal_actions, play_unchecked
from .chapters.water import current_from
from .events import TurnBegan
from .game import known_state, resume, whole_state
from .route_search import routes
from .state import NOWHERE, Pirate, State

__all__ = [  # noqa: RUF022
    "State", "Pirate", "NOWHERE", "known_state", "whole_state", "resume",  # the position
    "legal_actions", "chance_outcomes", "routes_for", "routes", "pushes", "may_try_for_chest",  # what can be done
    "play_unchecked", "after", "after_robbing", "turn_is_over", "loot", "current_from",  # what comes of it
    "line_of_fire", "targets_by_cell", "hits_kill", "mortar_target",  # shots
    "exits", "would_cast_off",  # escapes
]  # fmt: skip


def routes_for(state: State, pips: int) -> list[Action]:
    """Each `go` that this throw would give the pirate to act."""
    return walking.choices(state, state.pirates[state.turn], pips)


def may_try_for_chest(state: State, pirate: Pirate) -> bool:
    """Whether he could dig, drag or board from where he stands."""
    return bool(treasure.choices(state, pirate)) or raft.may_board(state, pirate)


def after(state: State, action: Action) -> State:
    """A copy with the action played. A `go` may follow straight on its `walk`, without the throw."""
    copy = state.copy()
    if action.verb == "go":
        copy.call = None
    turns.play_unchecked(copy, action)
    return copy


def after_robbing(state: State, go: Action) -> State:
    """A copy in which the pirate to act has walked the route and taken what it passes, and no more has happened."""
    copy = state.copy()
    robbing.enter(copy, copy.pirates[copy.turn], go.cells)
    return copy


def turn_is_over(state: State) -> bool:
    """Whether what was last played on this state began another turn."""
    return TurnBegan in map(type, state.events)


def targets_by_cell(state: State) -> dict[Cell, list[int]]:
    """For each cell, the seats that the pirate to act could shoot after walking there."""
    targets = [rival for rival in state.rivals(state.pirates[state.turn]) if rival.wounded is None]
    return {} if state.shot_spent else shooting.seats_in_line(state, targets)


def exits(state: State) -> tuple[Cell, ...]:
    """Where the chest can still be taken off the island: the boats, and the jetty while the raft is there."""
    return (*state.boats, state.island.jetty) if state.raft == "moored" else state.boats
