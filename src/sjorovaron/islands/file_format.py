"""The island file: reads it into a plan, with the line of each fault in it, and writes a plan as the same keys."""

import math
import re
import tomllib
from collections import Counter
from collections.abc import Iterator, Mapping
from difflib import get_close_matches
from os import PathLike
from pathlib import Path
from typing import Any

from ..engine.cells import CELL_NAME, Cell, cell_name, column_and_row
from ..engine.island_plan import BOATS, SITES, Crossing, Plan, Site, Terrain
from . import BUILT_IN
from .decoding import decode
from .faults import Fault, FaultCode, IslandError

FORMAT = 1
MAX_BYTES = 256 * 1024
MAX_SIDE = 64
MAX_CROSSINGS = 200
MAX_NAME = 40
MAX_DEPTH = 16
MAX_FAULTS = 100

_KEYS = ("format", "name", "terrain", "currents", "jetty", "launch", "mortar", "boats", "sites", "crossings")
_SIGNS = "".join(Terrain)
_BRACE_TEXT_OR_COMMENT = re.compile(r"""[{}]|"(?:\\.|[^"\\])*"|'[^']*'|#.*""")


def read_file(source: str | PathLike[str]) -> Plan:
    return read_text(text_of(read_bytes(source)))


def read_bytes(source: str | PathLike[str]) -> bytes:
    """`source` is a path, or the name of a built-in island."""
    path = Path(__file__).with_name(f"{source}.toml") if source in BUILT_IN else Path(source)
    if isinstance(source, str) and source.isidentifier() and not path.exists():
        raise _error(FaultCode.NO_SUCH_ISLAND, first=", ".join(BUILT_IN[:-1]), last=BUILT_IN[-1])
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise _error(FaultCode.UNREADABLE_FILE, reason=str(error.strerror)) from error


def text_of(raw: bytes) -> str:
    if len(raw) > MAX_BYTES:
        raise _error(FaultCode.FILE_TOO_LARGE, limit=MAX_BYTES // 1024)
    return decode(raw)


def read_text(text: str, *, draft: bool = False) -> Plan:
    try:
        return read_data(tomllib.loads(text), text, draft=draft)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r" \(at line (\d+), column \d+\)", str(error))
        line = int(place[1]) if place else text.rstrip().count("\n") + 1
        raise _error(FaultCode.NOT_TOML, line, reason=str(error).removesuffix(place[0] if place else "")) from error
    except RecursionError as error:
        raise _error(FaultCode.FILE_TOO_DEEP) from error
    except IslandError:
        raise
    except ValueError as error:  # a number too long for Python to read
        raise _error(FaultCode.NOT_TOML, reason=str(error)) from error


def read_data(data: Mapping[str, Any], text: str = "", *, draft: bool = False) -> Plan:
    """`text` is the file behind `data`; it only gives the faults their lines. A draft needs nothing but its terrain."""
    if not isinstance(data, Mapping):
        raise _error(FaultCode.NOT_AN_ISLAND)
    return _Reader(data, text, draft).plan()


def write_data(plan: Plan) -> dict[str, Any]:
    """The file's keys as JSON data, the same however the file was saved."""
    return {
        **plan.decoration,
        "format": FORMAT,
        "name": dict(plan.name),
        "terrain": "\n".join(plan.rows),
        "currents": [" ".join(current) for current in plan.currents],
        "jetty": plan.jetty,
        "launch": plan.launch,
        "mortar": plan.mortar,
        "boats": list(plan.boats),
        "sites": [{**site.decoration, "cell": site.cell, "name": dict(site.name)} for site in plan.sites],
        "crossings": [
            {**crossing.decoration, "kind": crossing.kind, "ends": list(crossing.ends), "fall": crossing.fall}
            for crossing in plan.crossings
        ],
    }


def _error(code: FaultCode, line: int | None = None, **parameters: str | int) -> IslandError:
    return IslandError([Fault(code, (), parameters, line)])


class _Reader:
    """Goes on past a fault, so that one run names them all."""

    def __init__(self, data: Mapping[str, Any], text: str, draft: bool) -> None:
        self.data, self.draft = data, draft
        self.lines = text.split("\n")
        self.faults: list[Fault] = []
        self.rows: tuple[str, ...] = ()
        self.current_line: dict[str, int] = {}  # by key: the line of the row or table that is being read

    def plan(self) -> Plan:
        self.check_format()
        self.check_keys()
        self.rows = self.terrain()
        plan = Plan(
            name={} if self.is_left_out("name") else self.names("name", self.data["name"]),
            rows=self.rows,
            currents=tuple(self.current(current) for current in self.items("currents", 1, MAX_SIDE**2)),
            jetty=self.place("jetty"),
            launch=self.place("launch"),
            mortar=self.place("mortar"),
            boats=tuple(self.cell("boats", boat) for boat in self.items("boats", BOATS, BOATS)),
            sites=tuple(self.site(site) for site in self.tables("sites", SITES, SITES)),
            crossings=tuple(self.crossing(crossing) for crossing in self.tables("crossings", 0, MAX_CROSSINGS)),
            decoration=self.decoration(self.data, _KEYS),
        )
        self.stop_at_faults()
        return plan

    def is_left_out(self, key: str) -> bool:
        return self.draft and not self.data.get(key)

    def place(self, key: str) -> Cell:
        return "" if self.is_left_out(key) else self.cell(key, self.data[key])

    def stop_at_faults(self) -> None:
        if self.faults:
            raise IslandError(self.faults)

    def line_of(self, key: str, value: object = None) -> int | None:
        """The first line that holds the value, from the part of the key that is being read."""
        opening = re.compile(rf"\s*\[*\s*[\"']?{re.escape(key)}\b")
        start = self.current_line.get(key) or next((n for n, line in self.lines_from(1) if opening.match(line)), None)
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

    def fault(self, key: str, code: FaultCode, near: object = None, cell: Cell = "", **parameters: str | int) -> None:
        """`near` is a value to find the line by."""
        if len(self.faults) >= MAX_FAULTS:
            raise IslandError([*self.faults, Fault(FaultCode.TOO_MANY_FAULTS)])
        self.faults.append(Fault(code, (cell,) if cell else (), parameters, self.line_of(key, near), key))

    def check_format(self) -> None:
        version = self.data.get("format", FORMAT)
        if type(version) is int and version > FORMAT:
            self.fault("format", FaultCode.NEWER_FORMAT, found=str(version), format=FORMAT)
        elif type(version) is not int or version != FORMAT:
            self.fault("format", FaultCode.BAD_FORMAT, found=repr(version), format=FORMAT)
        self.stop_at_faults()

    def check_keys(self) -> None:
        """A misspelt key would otherwise pass as decoration. Only `crossings` may be left out."""
        unknown = [key for key in self.data if isinstance(key, str) and key not in _KEYS]
        for key in _KEYS:
            alike = get_close_matches(key, unknown, n=1, cutoff=0.85)
            if key not in self.data and alike:
                self.faults.append(Fault(FaultCode.MISSPELT_KEY, (), {"name": key, "found": alike[0]}))
            elif key not in self.data and (key == "terrain" if self.draft else key != "crossings"):
                self.faults.append(Fault(FaultCode.MISSING_KEY, (), {"name": key}))
        self.stop_at_faults()

    def terrain(self) -> tuple[str, ...]:
        drawing = self.data["terrain"]
        drawn = [line for line in drawing.split("\n") if line.strip()] if isinstance(drawing, str) else []
        rows = tuple("".join(line.split()).replace("O", "o") for line in drawn)
        if not rows:
            self.fault("terrain", FaultCode.NO_TERRAIN)
        elif max(columns := max(map(len, rows)), len(rows)) > MAX_SIDE:
            self.fault("terrain", FaultCode.TERRAIN_TOO_LARGE, columns=columns, rows=len(rows), limit=MAX_SIDE)
        self.stop_at_faults()
        width = Counter(map(len, rows)).most_common(1)[0][0]
        lines = self.lines_from(self.line_of("terrain") or 1)
        for number, row in enumerate(rows):
            self.current_line["terrain"] = next((n for n, line in lines if drawn[number] in line), 0)
            if len(row) != width:
                self.fault("terrain", FaultCode.UNEVEN_ROW, row=number + 1, count=len(row), width=width)
            for column, sign in enumerate(row):
                if sign not in _SIGNS:
                    cell, allowed = cell_name(column, number), " ".join(_SIGNS)
                    self.fault("terrain", FaultCode.UNKNOWN_TERRAIN, cell=cell, found=repr(sign), allowed=allowed)
        return rows

    def items(self, key: str, least: int, most: int) -> list[Any]:
        items = self.data.get(key, [])
        if not isinstance(items, list):
            self.fault(key, FaultCode.NOT_A_LIST)
            return []
        if not (0 if self.draft else least) <= len(items) <= most:
            code = FaultCode.WRONG_COUNT if least == most else FaultCode.COUNT_OUT_OF_RANGE
            self.fault(key, code, least=least, most=most, found=len(items))
        return items[: most + 1]

    def tables(self, key: str, least: int, most: int) -> Iterator[dict[str, Any]]:
        lines = self.lines_of_tables(key)
        for item in self.items(key, least, most):
            if isinstance(item, dict):
                self.current_line[key] = next(lines, 0)
                yield item
            else:
                self.fault(key, FaultCode.NOT_A_TABLE, item, found=repr(item))

    def cell(self, key: str, value: object) -> Cell:
        cell = value.strip().lower() if isinstance(value, str) else ""
        if not CELL_NAME.fullmatch(cell):
            self.fault(key, FaultCode.MISSING_CELL if value is None else FaultCode.NOT_A_CELL, value, found=repr(value))
            return cell
        column, row = column_and_row(cell)
        if row >= len(self.rows) or column >= max(map(len, self.rows)):
            self.fault(key, FaultCode.CELL_OUTSIDE, value, cell)
        return cell

    def names(self, key: str, value: object) -> dict[str, str]:
        if isinstance(value, str):
            value = {"en": value}
        if not (isinstance(value, dict) and value and all(isinstance(n, str) and n.strip() for n in value.values())):
            self.fault(key, FaultCode.BAD_NAME, example='{ sv = "Skäret", en = "The Skerry" }')
            return {}
        for name in value.values():
            if len(name.strip()) > MAX_NAME:
                self.fault(key, FaultCode.NAME_TOO_LONG, name, limit=MAX_NAME)
        return {language.lower(): name.strip() for language, name in value.items()}

    def current(self, value: object) -> tuple[Cell, ...]:
        if not isinstance(value, str) or not value.split():
            self.fault("currents", FaultCode.BAD_CURRENT, found=repr(value))
            return ()
        return tuple(self.cell("currents", word) for word in value.split())

    def site(self, table: dict[str, Any]) -> Site:
        cell, name = self.cell("sites", table.get("cell")), self.names("sites", table.get("name"))
        return Site(cell, name, self.decoration(table, ("cell", "name")))

    def crossing(self, table: dict[str, Any]) -> Crossing:
        kind, ends = str(table.get("kind")).strip().lower(), table.get("ends")
        if kind not in ("jump", "ford"):
            self.fault("crossings", FaultCode.BAD_CROSSING_KIND, table.get("kind"), found=repr(table.get("kind")))
        if isinstance(ends, list) and len(ends) == 2:
            near, far = (self.cell("crossings", end) for end in ends)
        else:
            near = far = ""
            self.fault("crossings", FaultCode.BAD_CROSSING_ENDS, found=repr(ends))
        fall = self.cell("crossings", table.get("fall"))
        decoration = self.decoration(table, ("kind", "ends", "fall"))
        return Crossing("jump" if kind == "jump" else "ford", (near, far), fall, decoration)

    def decoration(self, table: Mapping[str, Any], known: tuple[str, ...]) -> dict[str, Any]:
        return {key: self.as_json(key, value) for key, value in table.items() if key not in known}

    def as_json(self, key: str, value: Any, depth: int = 0) -> Any:
        """Islands are stored as JSON, which lacks TOML's dates and infinities."""
        if depth > MAX_DEPTH:
            self.fault(key, FaultCode.VALUE_TOO_DEEP, limit=MAX_DEPTH)
            return None
        if isinstance(value, dict):
            return {name: self.as_json(key, item, depth + 1) for name, item in value.items()}
        if isinstance(value, list):
            return [self.as_json(key, item, depth + 1) for item in value]
        if isinstance(value, int) and value.bit_length() > 64:
            self.fault(key, FaultCode.NUMBER_TOO_LARGE)
        if isinstance(value, str | int | None) or (isinstance(value, float) and math.isfinite(value)):
            return value
        return str(value)
