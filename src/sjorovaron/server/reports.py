"""The one gate between a table and whoever asks about it. Only views pass, never the game."""

from collections.abc import Sequence

from ..engine import Game, choices
from ..table.table import Table
from .messages import GameState, Report, RulesWanted, SeatShown


def report(table: Table, game: Game, seats: Sequence[int]) -> Report:
    """`seats` are the caller's: none for an onlooker, several for a shared screen."""
    onlooker = game.view(None)
    views = [game.view(seat) for seat in seats]
    acting = next((view for view in views if view.legal_actions()), onlooker)
    return Report(
        id=table.id,
        version=len(onlooker.history),
        commitment=table.setup.dice.commitment,
        island=dict(onlooker.island.name),
        rules=RulesWanted.model_validate(onlooker.rules, from_attributes=True),
        seats=[SeatShown(pirate=seat.pirate, name=seat.name, bot=seat.bot) for seat in table.setup.seats],
        yours=list(seats),
        state=GameState(**onlooker.snapshot()),
        legal=[str(action) for action in acting.legal_actions()],
        choices=choices.describe(acting),
        refused=choices.describe_refused(acting),
        site=next((view.site for view in views if view.site), onlooker.site),
        site_is_public=onlooker.site is not None,
    )
