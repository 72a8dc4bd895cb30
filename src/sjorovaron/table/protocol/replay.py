"""A game that is over, action by action, for its replay."""

from typing import Any

from typing_extensions import TypedDict

from ...engine import Game
from .messages import GameEvent


class Frame(TypedDict):
    """One action: its events, and the keys of the state that it changed. Whole states would be five times the size."""

    events: list[GameEvent]
    changes: dict[str, Any]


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
