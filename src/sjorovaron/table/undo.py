"""Who may undo, and when. An undo is appended to the action log, as an action is."""

from collections.abc import Iterable

from ..engine import CHANCE, Event, Game
from ..engine.events import LearnedSite, TurnBegan

UNDO = "undo"


def may_be_undone(before: Game, after: Game, events: Iterable[Event]) -> bool:
    """He must have had a choice, be in the same turn still, and have learnt nothing by it."""
    return (
        before.to_act != CHANCE
        and after.to_act == before.to_act
        and len(before.legal_actions()) > 1
        and not any(isinstance(event, TurnBegan | LearnedSite) for event in events)
    )
