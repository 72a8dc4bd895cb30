"""A game that is over, action by action, for its replay."""

from dataclasses import asdict
from typing import Any

from typing_extensions import TypedDict

from ...engine import Game
from ...engine.actions import BURY
from ..state import TableState
from .messages import GameEvent
from .reports import seats_shown


class Frame(TypedDict):
    """One action: its events, and the keys of the state that it changed. Whole states would be five times the size."""

    events: list[GameEvent]
    changes: dict[str, Any]


def replay_data(state: TableState) -> dict[str, Any]:
    """It holds only what is named here: neither the game's id, which leads to the talk, nor the talk."""
    setup, game = state.setup, state.game
    return {
        "id": setup.settings.replay,
        "seats": seats_shown(setup.seats),
        "rules": asdict(setup.rules),
        "site": setup.island.sites[BURY.index(game.history[0])].cell,
        "frames": frames(game),
    }


def frames(game: Game) -> list[Frame]:
    again = Game(game.island, game.players, game.rules)
    before: dict[str, Any] = {"pirates": {}}
    made: list[Frame] = []
    for action in game.history:
        events = [event.to_dict() for event in again.play(action)]
        state = again.snapshot()
        state["pirates"] = dict(enumerate(state["pirates"]))
        made.append({"events": events, "changes": _changes(before, state)})
        before = state
    return made


def _changes(before: dict[Any, Any], after: dict[Any, Any]) -> dict[Any, Any]:
    changed = {key: value for key, value in after.items() if key not in before or before[key] != value}
    if "pirates" in changed:
        changed["pirates"] = _changes(before["pirates"], after["pirates"])
    return changed
