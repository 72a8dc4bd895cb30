"""How the scripts print what they find: one fact on a line, so that a later release can add lines and change none."""

import hashlib
import json
from collections import defaultdict
from pathlib import Path

SAMPLES = Path(__file__).resolve().parent.parent / "samples"
ISLAND = SAMPLES / "island-1.toml"
"""The built-in islands may be rebalanced, so what depends on cells is played on this one."""

SNAPSHOT_KEYS = (
    *("to_act", "winner", "chest", "chest_is", "raft", "boats", "washed_up", "rider", "casting_off", "phase"),
    *("round", "turn", "extra_turns", "steps", "moved", "ending"),
)
PIRATE_KEYS = ("at", "boat", "wounded", "pieces", "knows", "out", "swimming", "swept")


def as_json(value):
    return json.dumps(value, sort_keys=True, ensure_ascii=False)


def show(label, value):
    print(f"{label} = {as_json(value)}")


def show_each(label, value):
    """A line for each key, at any depth."""
    if isinstance(value, dict) and value:
        for key, part in value.items():
            show_each(f"{label}.{key}", part)
    else:
        show(label, value)


def show_series(label, rows):
    """A line for each key of these dictionaries: how many have it, the first value, and a digest of all."""
    series = defaultdict(list)
    for row in rows:
        for key, value in row.items():
            series[key].append(value)
    for key, values in series.items():
        digest = hashlib.sha256(as_json(values).encode()).hexdigest()[:12]
        print(f"{label}.{key} = {len(values)} values from {as_json(values[0])[:60]}, digest {digest}")


def show_events(label, events):
    for kind in sorted({event["type"] for event in events}):
        show_series(f"{label} {kind}", [event for event in events if event["type"] == kind])


def documented(snapshot):
    pirates = {f"pirates.{key}": [pirate[key] for pirate in snapshot["pirates"]] for key in PIRATE_KEYS}
    return {key: snapshot[key] for key in SNAPSHOT_KEYS} | pirates


def outcomes(actions):
    """Which of the routes to one outcome is listed is not promised."""
    return sorted(f"go .. {text.split()[-1]}" if text.startswith("go ") else text for text in map(str, actions))
