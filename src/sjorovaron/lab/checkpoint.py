"""The file of `--resume`: an experiment, and the tally of the games played so far."""

import json
import os
import time
from contextlib import closing
from copy import deepcopy
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from ..engine.rules import RULES_VERSION, Rules
from .errors import LabError
from .experiment import Experiment
from .tally import Tallies, Tally

FORMAT = 1
SAVE_SECONDS = 1.0


@with_config(ConfigDict(allow_inf_nan=False))
@dataclass
class _Contents:
    format: int
    rules_version: int
    experiment: dict[str, Any]
    games: int
    tally: Tally


_CONTENTS = TypeAdapter(_Contents)


def saving(tallies: Tallies, file: Path, experiment: Experiment, so_far: Tally) -> Tallies:
    """Yields the tallies, and saves their sum at the start, every second, and at the end or an interruption."""
    total, whole, due = deepcopy(so_far), True, 0.0
    _save(file, experiment, total)
    try:
        with closing(tallies):
            for played in tallies:
                whole = False  # Ctrl+C may come in the middle of the sum, and half a game must never be saved
                total.add(played)
                whole = True
                if time.monotonic() >= due:
                    _save(file, experiment, total)
                    due = time.monotonic() + SAVE_SECONDS
                yield played
    finally:
        if whole:
            _save(file, experiment, total)


def _save(file: Path, experiment: Experiment, tally: Tally) -> None:
    """Replaces the file atomically, so that a killed process leaves either the old contents or the new."""
    contents = _Contents(FORMAT, RULES_VERSION, experiment.to_dict(), tally.games, tally)
    draft = file.with_name(f"{file.name}.part")
    try:
        with draft.open("wb") as out:
            out.write(_CONTENTS.dump_json(contents) + b"\n")
            out.flush()
            os.fsync(out.fileno())
        draft.replace(file)
    except OSError as error:
        raise LabError(f"{file} cannot be written: {error.strerror}") from error


def load(file: Path, experiment: Experiment) -> Tally:
    """An empty tally if nothing is saved there yet."""
    try:
        saved = file.read_bytes()
    except FileNotFoundError:
        saved = b""
    except OSError as error:
        raise LabError(f"{file} cannot be read: {error.strerror}") from error
    if not saved:
        return Tally()
    contents = _parse(file, saved)
    # A house rule that is newer than the file was played as printed.
    theirs = {**asdict(Rules()), **contents.experiment, "rules_version": contents.rules_version}
    ours = {**experiment.to_dict(), "rules_version": RULES_VERSION}
    if differences := [_difference(key, theirs.get(key), ours[key]) for key in ours if theirs.get(key) != ours[key]]:
        raise LabError(f"{file} is from another experiment: {'; '.join(differences)}")
    return contents.tally


def _parse(file: Path, saved: bytes) -> _Contents:
    damaged = f"{file} is damaged, or no file of --resume"
    try:
        data = json.loads(saved)
        if isinstance(data, dict) and data.get("format", FORMAT) != FORMAT:
            raise LabError(f"{file} has the format {data['format']!r}, and this release reads only {FORMAT}")
        contents = _CONTENTS.validate_python(data)
    except ValidationError as error:
        first = error.errors()[0]
        raise LabError(f"{damaged}: {'.'.join(map(str, first['loc'])) or 'the whole'}: {first['msg']}") from error
    except ValueError as error:
        raise LabError(f"{damaged}: it is not JSON ({error})") from error
    tally = contents.tally
    if not contents.games == tally.games == tally.rounds.total() == tally.sites.total():
        raise LabError(f"{damaged}: its tally does not add up to {contents.games} games")
    return contents


def _difference(key: str, theirs: object, ours: object) -> str:
    if key == "island":
        return "its island is another, or has been edited since"
    return f"it has {key} {json.dumps(theirs)}, not {json.dumps(ours)}"
