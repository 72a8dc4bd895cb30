"""Reads the files of --island."""

from collections.abc import Sequence
from pathlib import Path

from ..engine import Island, IslandError
from ..islands import BUILT_IN
from .terminal import Failure, printable


def offered_islands(files: Sequence[Path]) -> dict[str, Island]:
    """By name. A user's own come first, since he has asked for them."""
    islands: dict[str, Island] = {}
    for file in files:
        try:
            island = Island.load(file)
            island.check()
        except IslandError as error:
            first, *others = error.faults
            more = f" (and {len(others)} more; 'sjorovaron island check' lists them)" if others else ""
            raise Failure(printable(f"{file}: {first}{more}")) from error
        name, number = file.stem, 1
        while name in islands or name in BUILT_IN:
            number += 1
            name = f"{file.stem}-{number}"
        islands[name] = island
    return islands | {name: Island.load(name) for name in BUILT_IN}
