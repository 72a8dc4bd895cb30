"""Actions and their notation: a verb, then perhaps a number, then perhaps cells."""

import re
from typing import Literal, NamedTuple, cast

from .cells import CELL_NAME, Cell
from .refusal import Cause, IllegalAction

Verb = Literal[
    "bury", "die", "hit", "miss",
    "boat",
    "walk", "ashore", "jump", "wade", "float", "dig", "drag", "board", "sail", "climb", "rest", "wait",
    "go", "shoot", "mortar", "drift", "push", "end",
]  # fmt: skip

NEEDS: dict[Verb, int] = {"jump": 3, "wade": 2, "dig": 4, "drag": 4, "board": 3}
"""The least throw that succeeds (C1, D1 to D3, R6)."""

CALL_FOR: dict[str, Verb] = {"jump": "jump", "ford": "wade"}  # by the kind of crossing

CALLS: frozenset[Verb] = frozenset((*NEEDS, "walk", "ashore", "float", "sail", "drift", "shoot", "mortar"))
"""What is called first and then thrown for (T3)."""


class Action(NamedTuple):
    verb: Verb
    number: int | None = None
    """The site of `bury`, the pips of `die`, or the seat of `shoot` and `push`."""
    cells: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        if self.number is None:
            return "bury ?" if self.verb == "bury" else " ".join((self.verb, *self.cells))
        return " ".join((self.verb, str(self.number), *self.cells))

    def __repr__(self) -> str:
        return f"<Action {self}>"


WALK, ASHORE, FLOAT = Action("walk"), Action("ashore"), Action("float")
DIG, DRAG, REST, WAIT, END = Action("dig"), Action("drag"), Action("rest"), Action("wait"), Action("end")
BOARD, SAIL, DRIFT, MORTAR = Action("board"), Action("sail"), Action("drift"), Action("mortar")
HIT, MISS = Action("hit"), Action("miss")
DIE = tuple(Action("die", pips) for pips in range(1, 7))
BURY = tuple(Action("bury", site) for site in range(1, 10))
MASKED_BURY = Action("bury")

_NUMBER, _CELL = r"-?[0-9]{1,4}", CELL_NAME.pattern
_NOTATION = re.compile(
    "hit|miss|walk|ashore|float|dig|drag|board|sail|rest|wait|mortar|drift|end"
    f"|(bury|die|shoot) {_NUMBER}|(boat|jump|wade|climb) {_CELL}|go( {_CELL})+|push {_NUMBER} {_CELL}"
)


def parse(notation: object) -> Action:
    words = notation.lower().split() if isinstance(notation, str) else []
    if not _NOTATION.fullmatch(" ".join(words)):
        raise IllegalAction(str(notation), Cause.NOT_AN_ACTION)
    verb, *rest = words
    number = int(rest.pop(0)) if rest and not rest[0][0].isalpha() else None
    return Action(cast(Verb, verb), number, tuple(rest))
