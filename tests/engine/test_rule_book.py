"""Nothing in the rule book goes without a scene.

A rule's tests carry its number in their names, so `pytest -k test_w4` runs those of W4.
"""

import re
from pathlib import Path

from sjorovaron import Cause, Event, events

RULES_IN_CHAPTER = {"S": 4, "T": 6, "W": 6, "C": 5, "F": 6, "H": 7, "L": 4, "M": 3, "D": 3, "R": 7, "E": 7, "X": 3}
TESTS = "\n".join(path.read_text(encoding="utf-8") for path in Path(__file__).parent.glob("test_*.py"))


def test_every_rule_has_a_test_and_every_number_in_a_name_is_a_rule():
    rules = {f"{chapter}{number}" for chapter, last in RULES_IN_CHAPTER.items() for number in range(1, last + 1)}
    assert {number.upper() for number in re.findall(r"^def test_([a-z]\d+)_", TESTS, re.MULTILINE)} == rules


def test_every_cause_for_a_refusal_is_expected_by_some_test():
    assert set(re.findall(r"Cause\.([A-Z_]+)", TESTS)) == {cause.name for cause in Cause}


def test_every_kind_of_event_is_expected_by_some_test():
    kinds = {name for name, kind in vars(events).items() if isinstance(kind, type) and kind.__base__ is Event}
    assert len(kinds) >= 30
    assert kinds - set(re.findall(r"\b([A-Z]\w+)\(", TESTS)) == set()
