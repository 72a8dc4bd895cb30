"""Reads an island file, however an editor saved it, and names each fault of form with its line."""

import math
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from ..engine.cells import CELL_NAME, Cell, cell_name, column_and_row
from ..engine.plan import BOATS, FORMAT, SITES, Crossing, Fault, IslandError, Plan, Site, Terrain
from .text_file import decode

MAX_BYTES = 256 * 1024
MAX_SIDE = 64
MAX_CROSSINGS = 200
MAX_NAME = 40
MAX_DEPTH = 16

_KEYS = ("format", "name", "terrain", "currents", "jetty", "launch", "mortar", "boats", "sites", "crossings")
_SIGNS = "".join(Terrain)
_BRACE_TEXT_OR_COMMENT = re.compile(r"""[{}]|"(?:\\.|[^"\\])*"|'[^']*'|#.*""")


def read_file(path: Path) -> Plan:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise IslandError([Fault(f"cannot read the file: {error.strerror}")]) from error
    if len(raw) > MAX_BYTES:
        raise IslandError([Fault(f"the file is larger than the limit of {MAX_BYTES // 1024} KiB")])
    text = decode(raw)
    try:
        return read_data(tomllib.loads(text), text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at line (\d+), column \d+\)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        cause = str(error).removesuffix(place[0] if place else "")
        raise IslandError([Fault(f"this is not valid TOML: {cause}", line=line)]) from error
    except RecursionError as error:
        raise IslandError([Fault("lists or tables are nested too deeply")]) from error
    except IslandError:
        raise
    except ValueError as error:  # a number too long for Python to read
        raise IslandError([Fault(f"this is not valid TOML: {error}")]) from error


def read_data(data: Mapping[str, Any], text: str = "") -> Plan:
    """`text` is the file behind `data`, if there is one; it only gives the faults their lines."""
    if not isinstance(data, Mapping):
        raise IslandError([Fault("an island must be a table of keys")])
    return _Reader(data, text).plan()


class _Reader:
    """Goes on past a fault, so that one run names them all."""

    def __init__(self, data: Mapping[str, Any], text: str) -> None:
        self.data = data
        self.lines = text.split("\n")
        self.faults: list[Fault] = []
        self.rows: tuple[str, ...] = ()
        self.reached: dict[str, int] = {}  # for a key of many lines, the line of the row or table being read

    def plan(self) -> Plan:
        self.check_format()
        self.check_keys()
        self.rows = self.terrain()
        plan = Plan(
            name=self.names("name", self.data["name"]),
            rows=self.rows,
            currents=tuple(self.current(current) for current in self.items("currents", 1, MAX_SIDE**2)),
            jetty=self.cell("jetty", self.data["jetty"]),
            launch=self.cell("launch", self.data["launch"]),
            mortar=self.cell("mortar", self.data["mortar"]),
            boats=tuple(self.cell("boats", boat) for boat in self.items("boats", BOATS, BOATS)),
            sites=tuple(self.site(site) for site in self.tables("sites", SITES, SITES)),
            crossings=tuple(self.crossing(crossing) for crossing in self.tables("crossings", 0, MAX_CROSSINGS)),
            decoration=self.decoration(self.data, _KEYS),
        )
        self.stop_at_faults()
        return plan

    def stop_at_faults(self) -> None:
        if self.faults:
            raise IslandError(self.faults)

    def line_of(self, key: str, value: object = None) -> int | None:
        """The first line that holds the value, from where the reading of the key has reached."""
        opening = re.compile(rf"\s*\[*\s*[\"']?{re.escape(key)}\b")
        start = self.reached.get(key) or next((n for n, line in self.lines_from(1) if opening.match(line)), None)
        if start and isinstance(value, str) and value:
            word = re.compile(rf"(?<!\w){re.escape(value)}(?!\w)")
            return next((n for n, line in self.lines_from(start) if word.search(line)), start)
        return start

    def lines_from(self, start: int) -> Iterator[tuple[int, str]]:
        return enumerate(self.lines[start - 1 :], start)

    def lines_of_tables(self, key: str) -> Iterator[int]:
        """Where each table of a list starts, whether it is written in curly brackets or under a [[heading]]."""
        depth = 0
        for number, line in self.lines_from(self.line_of(key) or 1):
            if re.match(rf"\s*\[\[\s*{key}\s*]]", line):
                yield number
                depth = 1
            for token in _BRACE_TEXT_OR_COMMENT.findall(line):
                if token == "{" and depth == 0:
                    yield number
                depth += (token == "{") - (token == "}")

    def fault(self, key: str, text: str, value: object = None) -> None:
        if len(self.faults) >= 100:
            raise IslandError([*self.faults, Fault("there are more faults; mend these first")])
        self.faults.append(Fault(f"{key}: {text}", line=self.line_of(key, value)))

    def check_format(self) -> None:
        version = self.data.get("format", FORMAT)
        if type(version) is int and version > FORMAT:
            self.fault("format", f"{version} is newer than this Sjörövarön, which reads format {FORMAT}; upgrade it")
        elif type(version) is not int or version != FORMAT:
            self.fault("format", f"must be the number {FORMAT}, not {version!r}")
        self.stop_at_faults()

    def check_keys(self) -> None:
        """A misspelt key would otherwise pass as decoration. Only `crossings` may be left out."""
        unknown = [key for key in self.data if isinstance(key, str) and key not in _KEYS]
        for key in _KEYS:
            alike = get_close_matches(key, unknown, n=1, cutoff=0.85)
            if key not in self.data and (alike or key != "crossings"):
                self.faults.append(
                    Fault(f"the key '{key}' is missing" + "".join(f"; '{a}' may be misspelt" for a in alike))
                )
        self.stop_at_faults()

    def terrain(self) -> tuple[str, ...]:
        drawing = self.data["terrain"]
        drawn = [line for line in drawing.split("\n") if line.strip()] if isinstance(drawing, str) else []
        rows = tuple("".join(line.split()).replace("O", "o") for line in drawn)
        if not rows:
            self.fault("terrain", "must be a text with a line for each row")
        elif len(rows) > MAX_SIDE or max(map(len, rows)) > MAX_SIDE:
            size = f"{max(map(len, rows))} columns by {len(rows)} rows"
            self.fault("terrain", f"{size} is past the limit of {MAX_SIDE} by {MAX_SIDE}")
        self.stop_at_faults()
        width = Counter(map(len, rows)).most_common(1)[0][0]
        lines = self.lines_from(self.line_of("terrain") or 1)
        for number, row in enumerate(rows):
            self.reached["terrain"] = next((n for n, line in lines if drawn[number] in line), 0)
            if len(row) != width:
                self.fault("terrain", f"row {number + 1} has {len(row)} cells; the others have {width}")
            for column, sign in enumerate(row):
                if sign not in _SIGNS:
                    cause = f"cell {cell_name(column, number)} is {sign!r}, which is none of {' '.join(_SIGNS)}"
                    self.fault("terrain", cause)
        return rows

    def items(self, key: str, least: int, most: int) -> list[Any]:
        items = self.data.get(key, [])
        if not isinstance(items, list):
            self.fault(key, "must be a list, in square brackets")
            return []
        if not least <= len(items) <= most:
            wanted = least if least == most else f"{least} to {most}"
            self.fault(key, f"there must be {wanted}, not {len(items)}")
        return items[: most + 1]

    def tables(self, key: str, least: int, most: int) -> Iterator[dict[str, Any]]:
        lines = self.lines_of_tables(key)
        for item in self.items(key, least, most):
            if isinstance(item, dict):
                self.reached[key] = next(lines, 0)
                yield item
            else:
                self.fault(key, f"{item!r} must be a table, in curly brackets", item)

    def cell(self, key: str, value: object) -> Cell:
        cell = value.strip().lower() if isinstance(value, str) else ""
        if not CELL_NAME.fullmatch(cell):
            self.fault(key, "a cell is missing" if value is None else f"{value!r} is not a cell, such as 'c4'", value)
            return cell
        column, row = column_and_row(cell)
        if row >= len(self.rows) or column >= max(map(len, self.rows)):
            self.fault(key, f"cell {cell} is outside the terrain", value)
        return cell

    def names(self, key: str, value: object) -> dict[str, str]:
        if isinstance(value, str):
            value = {"en": value}
        if (
            not isinstance(value, dict)
            or not value
            or not all(isinstance(n, str) and n.strip() for n in value.values())
        ):
            self.fault(key, 'a name must be a table by language, such as { sv = "Skäret", en = "The Skerry" }')
            return {}
        for name in value.values():
            if len(name.strip()) > MAX_NAME:
                self.fault(key, f"a name may have at most {MAX_NAME} characters", name)
        return {language.lower(): name.strip() for language, name in value.items()}

    def current(self, value: object) -> tuple[Cell, ...]:
        if not isinstance(value, str) or not value.split():
            self.fault("currents", f"{value!r} must be a text of cells, such as 'c4 d4 d5'")
            return ()
        return tuple(self.cell("currents", word) for word in value.split())

    def site(self, table: dict[str, Any]) -> Site:
        cell, name = self.cell("sites", table.get("cell")), self.names("sites", table.get("name"))
        return Site(cell, name, self.decoration(table, ("cell", "name")))

    def crossing(self, table: dict[str, Any]) -> Crossing:
        kind, ends = str(table.get("kind")).strip().lower(), table.get("ends")
        if kind not in ("jump", "ford"):
            self.fault("crossings", f"kind must be 'jump' or 'ford', not {table.get('kind')!r}", table.get("kind"))
        if isinstance(ends, list) and len(ends) == 2:
            near, far = (self.cell("crossings", end) for end in ends)
        else:
            near = far = ""
            self.fault("crossings", f"ends must be a list of two cells, not {ends!r}")
        fall = self.cell("crossings", table.get("fall"))
        decoration = self.decoration(table, ("kind", "ends", "fall"))
        return Crossing("jump" if kind == "jump" else "ford", (near, far), fall, decoration)

    def decoration(self, table: Mapping[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
        return {key: self.plain(key, value) for key, value in table.items() if key not in known}

    def plain(self, key: str, value: Any, depth: int = 0) -> Any:
        """Islands are stored as JSON, which lacks TOML's dates and infinities."""
        if depth > MAX_DEPTH:
            self.fault(key, f"lists or tables are nested more than {MAX_DEPTH} deep")
            return None
        if isinstance(value, dict):
            return {name: self.plain(key, item, depth + 1) for name, item in value.items()}
        if isinstance(value, list):
            return [self.plain(key, item, depth + 1) for item in value]
        if isinstance(value, int) and value.bit_length() > 64:
            self.fault(key, "a number is too large")
        if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
            return value
        return str(value)
