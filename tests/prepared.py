"""Prepared games: real ones, stopped just before something rare.

`python -m tests.prepared` searches for them anew and writes prepared.json, which carries its own island.
"""

import json
import random
import secrets
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path

from sjorovaron import CHANCE, Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.engine import choices
from sjorovaron.engine.events import CastingOff
from sjorovaron.table.change import Change
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.dice import Dice
from sjorovaron.table.state import PIRATES, ActionLog, Seat, Settings, Setup, TableState
from sjorovaron.table.state.tokens import hash_token, new_token
from tests.engine.playing import Plot, choose
from tests.sample_island import SAMPLE

FILE = Path(__file__).with_suffix(".json")
RULES = Rules(hit_faces=3)
NAMES = ("Åsa", "Bo", "Cleo")


@cache
def _prepared():
    return json.loads(FILE.read_text(encoding="utf-8"))


def names():
    """One name for each game: several things may happen in the same move."""
    games = _prepared()["games"]
    return sorted({(game["seed"], game["actions"]): name for name, game in games.items()}.values())


def state(name):
    """The prepared game as a table's state, and its next action."""
    found = _prepared()["games"][name]
    setup = _setup(Island.from_dict(_prepared()["island"]), found["seed"])
    return TableState("", setup, ActionLog(setup.new_game()).after(found["actions"].split(","))), found["next"]


def play(state, action):
    change = Change(state)
    change.play(action)
    change.play_until_a_choice()
    return change


def store(storage, name, *, auto=False, hints=None, site=None):
    """Stores the prepared game, with people in all seats and Åsa as host. Returns its id, tokens and next action."""
    prepared = _prepared()
    found = prepared["games"][name]
    setup = _setup(Island.from_dict(prepared["island"]), found["seed"], auto)
    id, tokens = secrets.token_hex(16), [new_token() for _ in setup.seats]
    seats = [replace(seat, token_hash=hash_token(token)) for seat, token in zip(setup.seats, tokens, strict=True)]
    setup = replace(setup, seats=(replace(seats[0], rank="host"), *seats[1:]), settings=Settings(hints=hints))
    bury, *actions = found["actions"].split(",")
    storage.add_game(id, setup, [f"bury {site}" if site else bury, *actions], "person")
    return id, tokens, found["next"]


def store_last_round(storage, bot):
    """A person can cast off, against two such bots, one of them at the mortar. Every shot from here on misses.

    Returns the game's id, his token, and the route to the boat.
    """
    prepared = _prepared()
    setup, actions = _setup(Island.from_dict(prepared["island"]), 0), prepared["games"]["mortar"]["actions"].split(",")
    game, throws = setup.new_game(), 0
    while not any(isinstance(event, CastingOff) for event in game.copy().play(actions[len(game.history)])):
        throws += game.to_act == CHANCE
        game.play(actions[len(game.history)])
    candidates = (Dice(seed.to_bytes(32, "big")) for seed in count())
    dice = next(dice for dice in candidates if all(dice.face(throws + n, 6) >= RULES.hit_faces for n in range(6)))
    id, token = secrets.token_hex(16), new_token()
    seats = [Seat(seat.pirate, bot=bot, auto=True, bot_seed=1) for seat in setup.seats]
    seats[game.to_act] = Seat(seats[game.to_act].pirate, NAMES[0], auto=True, token_hash=hash_token(token), rank="host")
    storage.add_game(id, replace(setup, seats=tuple(seats), dice=dice), actions[: len(game.history)], "person")
    return id, token, actions[len(game.history)]


def _setup(island, seed, auto=False):
    seats = tuple(Seat(pirate, name, auto=auto) for pirate, name in zip(PIRATES, NAMES, strict=False))
    return Setup(island, RULES, seats, Dice(seed.to_bytes(32, "big")))


def _situations(game, action, events, after):
    """The names of what happens when `action` leads from `game` to `after`."""
    view = game.view(game.to_act)
    state, legal = view.snapshot(), view.legal_actions()
    kinds = {event["type"]: event for event in events}
    yield action.verb
    yield from kinds
    if [*map(str, after.legal_actions())] == ["rest"]:
        yield "before a rest"
    if "game_ended" in kinds:
        yield f"ending {kinds['game_ended']['ending']}"
    if "destroyed" in kinds:
        yield f"destroyed {kinds['destroyed']['vessel']}"
    if "fell" in kinds:
        yield f"fell into {kinds['fell']['into']}"
    if (
        action.verb == "go"
        and "took_pieces" not in kinds
        and Counter(go.cells[-1] for go in legal)[action.cells[-1]] > 1
    ):
        yield "the poorer route"
    if action.verb == "dig" and state["chest"] == "buried" and after.snapshot()["chest"] != "buried":
        yield "the chest comes up"
    if (
        action.verb == "go"
        and after.to_act == game.to_act
        and "turn_began" not in kinds
        and "took_pieces" in kinds
        and "learned_site" not in kinds
    ):
        yield "a robbery that can be undone"
    if action.verb == "dig" and state["chest"] == "buried" and all(played.verb != "dig" for played in game.history):
        yield "the first dig"
    if state["phase"] == "hunt" and game.view(None).site is None:
        wrong = any(each["cause"] == "nothing_to_dig_for" for each in choices.describe_refused(view))
        yield from ["a wrong site"] * wrong
        yield from ["a stranger's turn in the hunt"] * (not state["pirates"][game.to_act]["knows"])


def _search(island, games):
    found = {}
    for seed in range(games):
        setup, rng = _setup(island, seed), random.Random(seed)
        change = opening(setup)
        while not (game := change.log.game).over and len(game.history) < 1500:
            # A mate is too sensible to fall in with the chest or to lose the raft, so these three often are not.
            legal = game.legal_actions()
            jetty = [go for go in legal if go.verb == "go" and go.cells[-1] == island.jetty]
            action = make_bot("mate", seed).choose(game.view(game.to_act)) if rng.random() < 0.7 else rng.choice(legal)
            change = play(
                change.after, action := jetty[0] if jetty and game.snapshot()["chest"] == game.to_act else action
            )
            for situation in _situations(
                game, action, [event.to_dict() for step in change.steps for event in step.events], change.log.game
            ):
                if situation not in found or len(game.history) < found[situation][0]:
                    actions = ",".join(map(str, game.history))
                    found[situation] = len(game.history), {"seed": seed, "actions": actions, "next": str(action)}
    return {name: game for name, (_, game) in sorted(found.items())}


def _rare_ending(island, ending, plot):
    """An ending that honest dice all but never give. Only its last throw is the seed's."""
    for seed in count():
        game, rng = _setup(island, seed).new_game(), random.Random(seed)
        while not game.over and len(game.history) < 1500:
            game.play(choose(game, plot, rng))
        if game.snapshot()["ending"] == ending:
            break
    *before, call, _ = map(str, game.history)
    for seed in count():
        setup = _setup(island, seed)
        change = play(TableState("", setup, ActionLog(setup.new_game()).after(before)), call)
        if change.log.game.over:
            break
    return {"seed": seed, "actions": ",".join(before), "next": call}


if __name__ == "__main__":
    skerry = Island.load(SAMPLE)
    games = _search(skerry, 600)
    games["ending all_out"] = _rare_ending(skerry, "all_out", Plot(swim=True))
    games["ending no_escape"] = _rare_ending(skerry, "no_escape", Plot(steered=1, pistols_in_flight=False, gunner=True))
    prepared = {"island": skerry.to_dict(), "games": games}
    FILE.write_text(json.dumps(prepared, indent=1, ensure_ascii=False) + "\n", encoding="utf-8")
    print(", ".join(prepared["games"]))
