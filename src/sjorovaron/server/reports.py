"""The one gate between a table and whoever asks about it. Only views and events pass, never the game."""

from collections.abc import Iterable, Sequence
from typing import Any

from ..engine import choices
from ..table.ledger import Ledger
from ..table.move import Step
from ..table.seats import Setup
from .messages import GameState, Report, RulesWanted, SeatShown


def report(id: str, setup: Setup, ledger: Ledger, seats: Sequence[int]) -> Report:
    """`seats` are the caller's: none for an onlooker, several for a shared screen."""
    onlooker = ledger.game.view(None)
    views = [ledger.game.view(seat) for seat in seats]
    acting = next((view for view in views if view.legal_actions()), onlooker)
    return Report(
        id=id,
        version=ledger.version,
        commitment=setup.dice.commitment,
        island=dict(onlooker.island.name),
        rules=RulesWanted.model_validate(onlooker.rules, from_attributes=True),
        lethal=setup.rules.is_lethal(len(setup.seats)),
        seats=[SeatShown(pirate=seat.pirate, name=seat.name, bot=seat.bot) for seat in setup.seats],
        yours=list(seats),
        state=GameState(**onlooker.snapshot()),
        legal=[str(action) for action in acting.legal_actions()],
        may_undo=acting is not onlooker and ledger.before is not None,
        choices=choices.describe(acting),
        refused=choices.describe_refused(acting),
        danger=choices.danger(acting),
        site=next((view.site for view in views if view.site), onlooker.site),
        site_is_public=onlooker.site is not None,
    )


def told(steps: Iterable[Step]) -> list[dict[str, Any]]:
    return [
        {"version": step.version, "events": [event.to_dict() for event in step.events], "state": step.state}
        for step in steps
    ]


def story(ledger: Ledger) -> list[dict[str, Any]]:
    return [event.to_dict() for event in ledger.story()]
