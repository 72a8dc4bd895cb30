"""Random draws that come out the same on every platform and in every version of Python.

Python promises that of `Random.random()` alone, so `choice`, `shuffle` and `randrange` are not used.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

Item = TypeVar("Item")


class NoRoomError(Exception):
    """This attempt at an island has no room for something that it needs."""


class Draws:
    def __init__(self, seed: str) -> None:
        self.share = Random(seed).random

    def between(self, least: float, most: float) -> float:
        return least + (most - least) * self.share()

    def whole(self, least: int, most: int) -> int:
        return least + int(self.share() * (most - least + 1))

    def chance(self, odds: float) -> bool:
        return self.share() < odds

    def pick(self, items: Sequence[Item]) -> Item:
        if not items:
            raise NoRoomError
        return items[self.whole(0, len(items) - 1)]

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: self.share())
