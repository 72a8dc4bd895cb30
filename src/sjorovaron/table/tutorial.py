"""The tutorial: one short game with set dice, played by the real engine and cut into chapters."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from ..engine import Action, Game, Island, Rules
from .change import Change
from .dice import Dice
from .protocol import reports
from .state import Seat, Setup, TableState

LEARNER = 0

_OPENING = "bury 1, boat n6, boat e2"

# For each thing that the learner does: the words that ask for it, then his action and all that follows it until
# he is asked again. A `go` names only its last cell.
_SCRIPT = {
    "walking": [
        ("boat", "boat b5"),
        ("throw", "walk, die 3"),
        ("go", "go c8, walk, die 3, go g5, walk, die 2, go m4"),
        ("throw_again", "walk, die 4"),
        ("exact", "go f8, walk, die 1, go g6, shoot 0, miss, walk, die 1, go l4"),
    ],
    "shooting": [
        ("shoot", "shoot 1, hit"),
        ("throw_to_rob", "walk, die 2"),
        ("rob", "go g6"),
        ("push", "push 1 h6, float, die 1, walk, die 1, go m5"),
    ],
    "crossings": [
        ("throw_to_brink", "walk, die 2"),
        ("brink", "go g4, float, die 1, walk, die 2, go m6"),
        ("jump", "jump i4, die 2, float, die 1, walk, die 1, go m7"),
        ("float", "float, die 3, ashore, die 2, go j9, walk, die 2, go k8"),
        ("ashore", "ashore, die 1"),
        ("bank", "go g7, wait, walk, die 1, go k7, shoot 0, miss"),
        ("wade", "wade i7, die 4"),
    ],
    "treasure": [
        ("shoot_after", "shoot 2, hit, wait, shoot 0, miss, rest"),
        ("throw_to_pass", "walk, die 3"),
        ("pass", "go l7"),
        ("extra", "walk, die 2"),
        ("site", "go m9"),
        ("dig", "dig, die 2"),
        ("dig_again", "dig, die 5"),
    ],
    "escape": [
        ("carry", "walk, die 4"),
        ("cast_off", "go n6, mortar, miss, wait, rest"),
    ],
}
CHAPTERS = tuple(_SCRIPT)


@dataclass(frozen=True)
class Beat:
    chapter: str
    words: str
    wanted: str
    change: Change
    """From where the learner is asked, through all that follows when he does it."""


@cache
def island() -> Island:
    return Island.load(Path(__file__).parent.parent / "islands" / "tutorial.toml")


@cache
def beats() -> list[Beat]:
    seats = (Seat("hook"), Seat("svullo", bot="deckhand"), Seat("markisen", bot="deckhand"))
    change, played = _play(TableState("tutorial", Setup(island(), Rules(), seats, Dice(b""))), _OPENING), []
    for chapter, lines in _SCRIPT.items():
        for words, script in lines:
            change = _play(change.after, script)
            played.append(Beat(chapter, words, change.entries[0], change))
    return played


@cache
def messages() -> dict[str, Any]:
    """The whole tutorial as a viewer would be told it. It is the same for everybody, so nothing is stored."""
    states = [beats()[0].change.before, *(beat.change.after for beat in beats())]
    return {
        "opening": reports.story(states[0].game),
        "beats": [
            {"chapter": b.chapter, "words": b.words, "wanted": b.wanted, "steps": reports.steps_shown(b.change.steps)}
            for b in beats()
        ],
        "reports": [reports.report(state, [LEARNER], now=0) | {"may_undo": False} for state in states],
    }


def _play(state: TableState, script: str) -> Change:
    change = Change(state)
    for line in script.split(", "):
        change.play(_route_to(change.log.game, line) if change.log and line.startswith("go ") else line)
    return change


def _route_to(game: Game, line: str) -> Action | str:
    # Of two routes to a cell, the one that takes something is listed first.
    return next((go for go in game.legal_actions() if go.cells[-1:] == (line.removeprefix("go "),)), line)
