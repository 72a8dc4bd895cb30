"""A finished game that a player has had a seat in."""

import json
from dataclasses import replace

from sjorovaron.table.dice import Dice
from sjorovaron.table.record_import import import_record
from sjorovaron.table.state import Settings
from sjorovaron.table.state.tokens import hash_token, new_id, new_token
from tests import records


def see_the_end(player, names, code=None):
    """Of one and the same game, with these people in its seats. Returns it."""
    setup, actions = import_record(json.dumps(records.honest()).encode())
    id, tokens = new_id(), [new_token() for _ in names]
    seats = zip(setup.seats, names, tokens, strict=True)
    seats = tuple(replace(seat, name=name, token_hash=hash_token(token)) for seat, name, token in seats)
    player.storage.add_game(
        id, replace(setup, seats=seats, dice=Dice(), settings=Settings(code=code)), actions, "nobody"
    )
    player.page.goto(f"/games/{id}#" + "&".join(f"seat={token}" for token in tokens))
    player.wait_for("#ending[open] #record[href]")
    return player.game
