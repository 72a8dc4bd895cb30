"""What the style sheets must avoid for Safari, which the tests cannot run."""

import re
from pathlib import Path

import sjorovaron.web

SHEETS = sorted((Path(sjorovaron.web.__file__).parent / "static" / "css").glob("*.css"))


def arguments_of_has(css):
    for opening in re.finditer(r":has\(", css):
        depth, end = 1, opening.end()
        while depth:
            depth += {"(": 1, ")": -1}.get(css[end], 0)
            end += 1
        yield css[opening.end() : end - 1]


def test_no_has_asks_whether_something_is_empty():
    """Safari does not look again when the content changes: WebKit's bug 286403."""
    assert list(arguments_of_has("a:has(b:not(:empty)) c:empty")) == ["b:not(:empty)"]
    asked = [(sheet.name, each) for sheet in SHEETS for each in arguments_of_has(sheet.read_text(encoding="utf-8"))]
    assert asked
    assert [(name, each) for name, each in asked if ":empty" in each] == []
