"""Records of honest games, for the tests of replays."""

import json
from functools import cache

from sjorovaron import Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.table import record
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.dice import Dice
from sjorovaron.table.state import PIRATES, Seat, Setup

NAMES = ("Åsa", "<b>Bo</b>", "Cleo 🦜")
CONTRIBUTIONS = (bytes(range(16)), bytes(range(100, 132)))


def honest(players=3, until=None):
    """Mates play on the skerry. With `until`, the host ends the game after about so many actions."""
    return json.loads(_played(players, until))


@cache
def _played(players, until):
    seats = [Seat(pirate, name) for pirate, name in zip(PIRATES, NAMES, strict=False)]
    seats += [Seat(pirate, bot="mate", bot_seed=7) for pirate in PIRATES[len(NAMES) :]]
    setup = Setup(Island.load("skerry"), Rules(), tuple(seats[:players]), Dice(bytes(range(32)), CONTRIBUTIONS))
    change, mate = opening(setup), make_bot("mate", 7)
    while not (game := change.log.game).over and (until is None or len(game.history) < until):
        change.play(mate.choose(game.view(game.to_act)))
        change.play_until_a_choice()
    return record.write(setup, game).model_dump_json()


def change_a_throw(written):
    """Returns which throw it was, counted from 1."""
    actions = written["actions"]
    throws = [n for n, action in enumerate(actions) if action.split()[0] in ("die", "hit", "miss")]
    changed = next(n for n in throws[5:] if actions[n].startswith("die"))
    actions[changed] = f"die {int(actions[changed][-1]) % 6 + 1}"
    return throws.index(changed) + 1
