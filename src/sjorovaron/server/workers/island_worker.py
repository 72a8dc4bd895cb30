"""What a worker process does with islands. Anybody may send one, and the largest and oddest take many seconds."""

import gzip
from collections.abc import Mapping
from typing import Any

from ... import art
from ...art.paper_names import Paper
from ...engine import Island
from ...islands import drafts, file_format, file_writer
from ...islands.faults import Fault
from ...islands.generation import finish
from ...lab.trial import TrialGame, trial_games

TRIAL_SECONDS = 0.7

Data = Mapping[str, Any]


def paint(island: Island) -> bytes:
    """Packed, which is how nearly every client takes it."""
    return gzip.compress(art.paint(island).encode(), compresslevel=6, mtime=0)


def print_game(island: Island, paper: Paper, language: str) -> bytes:
    from ...art.printing import make_pdf  # slow to load, and seldom wanted

    return make_pdf(island, paper, language)


def read_sound(raw: bytes) -> tuple[Island, str]:
    """The island of a file, and its text."""
    text = file_format.text_of(raw)
    return sound(file_format.write_data(file_format.read_text(text))), text


def sound(data: Data) -> Island:
    island = Island.from_dict(data)
    island.check()
    return island


def file_of(data: Data, source: str = "") -> str:
    return file_writer.write_text(drafts.read(data), source)


def open_draft(raw: bytes) -> tuple[dict[str, Any], str]:
    text = file_format.text_of(raw)
    return file_format.write_data(file_format.read_text(text, draft=True)), text


def check_draft(data: Data) -> tuple[list[Fault], list[Fault]]:
    """What is missing, and what is wrong."""
    plan = drafts.read(data)
    return list(drafts.missing(plan)), drafts.wrong(Island(plan))


def paint_draft(data: Data) -> bytes:
    return paint(Island(drafts.read(data)))


def finish_draft(data: Data, seed: int) -> dict[str, Any]:
    return file_format.write_data(finish(drafts.read(data), seed))


def try_draft(data: Data, numbers: range) -> list[TrialGame]:
    return trial_games(sound(data), numbers, TRIAL_SECONDS)
