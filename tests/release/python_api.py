"""Every Python name of docs/interfaces.md, and the PettingZoo environment.

The games in games.json have every verb, event, ending and cause between them. `illegal` is NUMBER:ACTION, tried
before the action with that number.
"""

import hashlib
import json
import random
from pathlib import Path

from transcript import ISLAND, SAMPLES, documented, outcomes, show, show_each, show_events, show_series

from sjorovaron import CHANCE, Action, Cause, Event, Game, IllegalAction, Island, IslandError, Rules, View, events
from sjorovaron.bots import LEVELS, Bot, make_bot
from sjorovaron.lab.environment import env

GAMES = json.loads(Path(__file__).with_name("games.json").read_text(encoding="utf-8"))


def raises(kind, call, *arguments):
    try:
        call(*arguments)
    except kind:
        return True
    return False


def islands(island):
    for name in ("kidd", "skerry"):
        Island.load(name).check()
        show(f"Island.load({name}).name", Island.load(name).name)
    data = island.to_dict()
    show_series("Island.to_dict", [data])
    show("Island.load takes a path as text", Island.load(str(ISLAND)) == island)
    show("Island.from_dict", Island.from_dict(data) == island)
    show("IslandError from a missing file", raises(IslandError, Island.load, "missing.toml"))
    show("IslandError from another kind of file", raises(IslandError, Island.load, SAMPLES / "record-1.json"))
    show("IslandError from from_dict", raises(IslandError, Island.from_dict, data | {"jetty": "a1"}))
    show("IslandError from check", raises(IslandError, Island.from_dict(data | {"crossings": []}).check))


def names():
    show("CHANCE", CHANCE)
    show("Rules()", [Rules().hit_faces, Rules().lethal])
    show("Rules refuses hit_faces", [faces for faces in range(7) if raises(ValueError, Rules, faces)])
    show("IllegalAction is a ValueError", issubclass(IllegalAction, ValueError))
    show_each("Cause", {cause.name: cause for cause in Cause})
    for name, kind in vars(events).items():
        if isinstance(kind, type) and issubclass(kind, Event):
            print(f"events.{name}")


def try_illegal(game, action):
    before = game.snapshot(), list(game.history)
    try:
        game.play(action)
    except IllegalAction as error:
        unchanged = (game.snapshot(), list(game.history)) == before
        show(f"{action!r} after {len(game.history)} actions", [Cause(error.cause), unchanged])


def seen_by(view):
    row = {"seat": view.seat, "site": view.site, "legal_actions": outcomes(view.legal_actions())}
    return row | {"snapshot": documented(view.snapshot()), "history": list(map(str, view.history))}


def replay(island, number, stored, rows):
    game = Game(island, players=stored["players"], rules=Rules(**stored["rules"]))
    illegal = [each.split(":") for each in stored["illegal"].split(",") if each]
    for done, text in enumerate([*stored["actions"].split(","), None]):
        for action in (action for when, action in illegal if int(when) == done):
            try_illegal(game, action)
        row = {"to_act": game.to_act, "over": game.over, "winner": game.winner}
        if game.to_act == CHANCE:
            row["chance_outcomes"] = {str(action): round(odds, 6) for action, odds in game.chance_outcomes()}
        rows["Game"].append(row | {"legal_actions": outcomes(game.legal_actions())})
        rows["snapshot"].append(documented(game.snapshot()))
        rows["View"] += [seen_by(game.view(seat)) for seat in (None, 0, 1)]
        if text:
            for event in game.play(text):
                fields = event.to_dict()
                attributes = all(hasattr(event, key) for key in fields if key != "type")
                rows["events"].append(fields | {"after": done, "class": type(event).__name__, "attributes": attributes})
    rows["Action"] += [{"verb": a.verb, "number": a.number, "cells": a.cells, "str": str(a)} for a in game.history]
    show(f"game {number}", [game.players, game.rules.hit_faces, game.rules.lethal, game.island == island])


def copies_and_samples(island):
    game = Game(island, players=2)
    game.play("bury 4")
    copy, view = game.copy(), game.view(game.to_act)
    copy.play(action := copy.legal_actions()[0])
    show("Game.copy", [len(game.history), len(copy.history), isinstance(action, Action)])
    show("View", [isinstance(view, View), view.island == island, view.rules == game.rules])
    for key in json.loads(json.dumps(view.to_dict())):
        print(f"View.to_dict has {key}")
    sample = view.sample(random.Random(1))
    show("View.sample", [isinstance(sample, Game), sample.snapshot() == game.snapshot()])
    for level in LEVELS:
        bot: Bot = make_bot(level, seed=1, work=1)
        show(f"the {level} chooses a legal action", bot.choose(view) in view.legal_actions())
    show("make_bot refuses an unknown name", raises(ValueError, make_bot, "nobody"))


def environment():
    show("env().possible_agents", env().possible_agents)
    pirates = env(island=ISLAND, players=3, rules=Rules(hit_faces=4), max_rounds=40, render_mode=None)
    pirates.reset(seed=1)
    space = pirates.observation_space("pirate_0")["observation"]
    show("env spaces", [int(pirates.action_space("pirate_0").n), space.shape, str(space.dtype)])
    rng, rows = random.Random(1), []
    for agent in pirates.agent_iter():
        seen, reward, terminated, truncated, info = pirates.last()
        mask, planes = seen["action_mask"].nonzero()[0].tolist(), hashlib.sha256(seen["observation"].tobytes())
        rows.append({"agent": agent, "action_mask": mask, "observation": planes.hexdigest(), "reward": reward})
        rows.append({"done": [terminated, truncated], "legal": outcomes(info["legal"].values())})
        if len(rows) == 2:
            show("env refuses a closed action", raises(ValueError, pirates.step, max(mask) + 1))
        pirates.step(None if terminated or truncated else mask[int(rng.random() * len(mask))])
    show_series("env", rows)


if __name__ == "__main__":
    island = Island.load(ISLAND)
    islands(island)
    names()
    rows = {"Game": [], "snapshot": [], "View": [], "Action": [], "events": []}
    for number, stored in enumerate(GAMES):
        replay(island, number, stored, rows)
    show_events("event", rows.pop("events"))
    for label, found in rows.items():
        show_series(label, found)
    copies_and_samples(island)
    environment()
