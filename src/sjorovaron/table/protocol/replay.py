"""A game that is over, action by action, for its replay."""

from typing import Any

from ...engine import Game


def frames(game: Game) -> list[dict[str, Any]]:
    """For each action its events, and what it changed in the state: whole states would be five times the size."""
    again = Game(game.island, game.players, game.rules)
    before: dict[str, Any] = {"pirates": {}}
    made = []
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
