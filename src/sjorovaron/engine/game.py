"""A game, and what one seat may know of it."""

from __future__ import annotations

from dataclasses import asdict
from random import Random
from typing import Any

from .actions import BURY, MASKED_BURY, Action, parse
from .cells import Cell
from .chapters import turns
from .events import Event
from .island import Island
from .refusal import IllegalAction
from .refusal_causes import cause_of_refusal
from .rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from .snapshot import Actor, snapshot, to_act
from .state import Pirate, State


class Game:
    """A game is its list of actions: it throws no dice, since a throw is an action of CHANCE."""

    __slots__ = ("_history", "_legal", "_state")

    def __init__(self, island: Island, players: int = 4, rules: Rules | None = None) -> None:
        if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:  # S1
            raise ValueError(f"players must be a whole number from {MIN_PLAYERS} to {MAX_PLAYERS}, not {players!r}")
        self._state = State(island, rules or Rules(), [Pirate(seat) for seat in range(players)])
        self._history: list[Action] = []
        self._legal: list[Action] | None = None

    @property
    def island(self) -> Island:
        return self._state.island

    @property
    def rules(self) -> Rules:
        return self._state.rules

    @property
    def players(self) -> int:
        return len(self._state.pirates)

    @property
    def to_act(self) -> Actor:
        """A seat, CHANCE, or None when the game is over."""
        return to_act(self._state)

    @property
    def over(self) -> bool:
        return self._state.ending is not None

    @property
    def winner(self) -> int | None:
        return self._state.winner

    @property
    def history(self) -> tuple[Action, ...]:
        return tuple(self._history)

    def legal_actions(self) -> list[Action]:
        """Never empty before the end. Of the routes with the same outcome, only one is listed."""
        if self._legal is None:
            self._legal = turns.legal_actions(self._state)
        return self._legal.copy()

    def chance_outcomes(self) -> list[tuple[Action, float]]:
        """Each outcome with its probability; empty unless CHANCE is to act."""
        return turns.chance_outcomes(self._state)

    def play(self, action: Action | str) -> list[Event]:
        """Returns the events that it caused. Raises IllegalAction, and then changes nothing."""
        state = self._state
        listed = self._legal or turns.legal_actions(state)
        action = turns.find(action, listed) or self._read(action, listed)
        self._legal = turns.play_unchecked(state, action)
        self._history.append(action)
        events, state.events = state.events, []
        return events

    def snapshot(self) -> dict[str, Any]:
        """The public state, as plain JSON data."""
        return snapshot(self._state)

    def copy(self) -> Game:
        return resume(self._state.copy(), self._history.copy(), self._legal)

    def view(self, seat: int | None) -> View:
        """All that this seat may know. None is an onlooker."""
        if seat is not None and not (isinstance(seat, int) and 0 <= seat < self.players):
            raise ValueError(f"there is no seat {seat!r} in a game of {self.players}")
        state, history = self._state.copy(), self._history.copy()
        if not (state.site_shown or (seat is not None and state.pirates[seat].knows)):
            state.site = None
        if history:
            history[0] = MASKED_BURY
        legal = self.legal_actions() if seat is not None and seat == self.to_act else []
        return View(seat, resume(state, history, legal))

    def _read(self, unlisted: object, listed: list[Action]) -> Action:
        action = parse(str(unlisted))
        if action not in listed and (cause := cause_of_refusal(self._state, action)):
            raise IllegalAction(str(action), cause)
        return action


def resume(state: State, history: list[Action], legal: list[Action] | None = None) -> Game:
    """A game that goes on from `state`, and takes it over."""
    game = Game.__new__(Game)
    game._state, game._history, game._legal = state, history, legal
    return game


class View:
    """A game as one seat sees it at one moment. It holds a copy without the secret, and no path to the game."""

    __slots__ = ("_game", "seat")

    def __init__(self, seat: int | None, masked: Game) -> None:
        self.seat = seat
        self._game = masked

    @property
    def island(self) -> Island:
        return self._game.island

    @property
    def rules(self) -> Rules:
        return self._game.rules

    @property
    def site(self) -> Cell | None:
        """The cell where the chest was buried, if he knows it or digging has shown it."""
        return self._game._state.site

    @property
    def history(self) -> tuple[Action, ...]:
        """The actions so far, with `bury ?` first."""
        return self._game.history

    def snapshot(self) -> dict[str, Any]:
        return self._game.snapshot()

    def legal_actions(self) -> list[Action]:
        """Empty unless he is to act."""
        return self._game.legal_actions()

    def sample(self, rng: Random) -> Game:
        """A game that agrees with all that he knows. Nothing tells one unknown site from another."""
        state, history = known_state(self), list(self.history)
        if history:
            cells = [site.cell for site in self.island.sites]
            state.site = state.site or rng.choice(cells)
            history[0] = BURY[cells.index(state.site)]
        return resume(state, history)

    def to_dict(self) -> dict[str, Any]:
        """Plain JSON data."""
        return {
            "seat": self.seat,
            "island": self.island.to_dict(),
            "rules": asdict(self.rules),
            "state": self.snapshot(),
            "legal": [str(action) for action in self.legal_actions()],
            "site": self.site,
            "history": [str(action) for action in self.history],
        }


def known_state(view: View) -> State:
    """A copy of the view's own state. It has the site only if the seat may know it."""
    return view._game._state.copy()


def state_to_read(view: View) -> State:
    """As `known_state`, but no copy: it must not be changed."""
    return view._game._state


def whole_state(game: Game) -> State:
    """A copy of the game's own state, the secret included."""
    return game._state.copy()
