"""Writes an island, or a draft, as its TOML file."""

from collections.abc import Mapping, MutableMapping
from typing import Any

import tomlkit

from ..engine.island_plan import Plan
from . import file_format

_ORDER = (
    "format",
    "name",
    "terrain",
    "boats",
    "mortar",
    "jetty",
    "launch",
    "currents",
    "waterfalls",
    "sites",
    "crossings",
)
_ONE_ON_A_LINE = ("currents", "sites", "crossings")


def write_text(plan: Plan, source: str = "") -> str:
    """`source` is the file that it was opened from. What has not changed is kept as it stands there, with comments."""
    before = file_format.write_data(file_format.read_text(source, draft=True)) if source else {}
    document, data = tomlkit.parse(source), file_format.write_data(plan)
    for key in before.keys() & _ORDER - data.keys():
        del document[key]
    for key in [*(key for key in _ORDER if key in data), *(key for key in data if key not in _ORDER)]:
        value = data[key]
        # A key that is not ours may hold what JSON has no exact word for, such as a date.
        if key in before and (value == before[key] or key not in _ORDER):
            continue
        if value is None or (value in ("", {}) and key in _ORDER):  # what a draft still lacks
            document.pop(key, None)
        elif key in ("sites", "crossings") and len(value) == len(before.get(key, ())) > 0:
            for table, old, new in zip(document[key], before[key], value, strict=True):
                _update(table, old, new)
        else:
            if not source and key in ("terrain", "boats", *_ONE_ON_A_LINE):
                document.add(tomlkit.nl())
            document[key] = _terrain(plan) if key == "terrain" else _item(value, lines=key in _ONE_ON_A_LINE)
    return tomlkit.dumps(document)


def _update(table: MutableMapping[str, Any], old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for key in dict.fromkeys([*old, *new]):
        if new.get(key) is None:
            table.pop(key, None)
        elif new[key] != old.get(key):
            table[key] = _item(new[key])


def _terrain(plan: Plan) -> tomlkit.items.Item:
    """Drawn as the hexagons lie: every other row half a cell to the right."""
    rows = (" " * (number % 2) + " ".join(row) for number, row in enumerate(plan.rows))
    return tomlkit.value('"""\n' + "\n".join(rows) + '\n"""')


def _item(value: Any, *, lines: bool = False) -> Any:
    """Tables are inline, so that keys can come in any order. TOML has no null, so that is left out."""
    if isinstance(value, dict):
        table = tomlkit.inline_table()
        table.update({key: _item(value[key]) for key in sorted(value, key=_is_decoration) if value[key] is not None})
        return table
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(_item(item) for item in value if item is not None)
        return array.multiline(lines and bool(value))
    return value


def _is_decoration(key: str) -> bool:
    return key not in ("cell", "name", "kind", "ends", "fall")
