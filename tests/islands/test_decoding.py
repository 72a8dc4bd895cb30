"""A file's bytes give the text that was saved, in whichever encoding."""

import json
import random
import re
from pathlib import Path

import pytest

from sjorovaron import Island
from sjorovaron.islands.decoding import decode

ISLAND = Path(__file__).with_name("sample_island.toml").read_text(encoding="utf-8")
RECORD = {"island": Island.load("kidd").to_dict(), "actions": ["walk", "die 3", "go c4 d4 d5"] * 100}
PLAIN = [text.encode("ascii", "ignore").decode() for text in (ISLAND, json.dumps(RECORD), json.dumps(RECORD, indent=2))]

WESTERN = ["", "å", "’", "“Ön”", "€", "ÅÄÖ", "ß", "½°", "…", "¿¡", "é è ê ë"]
FOREIGN = ["🏴‍☠️", "🦜" * 6, "Остров", "海賊島", "جزيرة", "Łódź"]
# Each looks less like prose than the library allows by default, or invites another reading.
COMMENTS = ["", "#" * 70, "#" + "-=*" * 60, "# " + "«»§¤" * 50, "# coding: latin-1"]
FOREIGN_COMMENTS = ["# " + "─" * 60, "# " + "🦜~" * 200, "# " + "🏴‍☠️" * 30]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
def test_text_is_read_as_it_was_saved(encoding, size):
    rng, unicode = random.Random(encoding), encoding != "cp1252"
    for _ in range(size(100, 2000)):
        text = rng.choice(PLAIN)
        for _ in range(rng.choice([1, 1, 3, 12])):
            at = rng.choice(list(re.finditer(r'(en =|"en":) "', text))).end()
            text = text[:at] + rng.choice(WESTERN + FOREIGN * unicode) + text[at:]
        if not text.startswith("{"):
            text = f"{rng.choice(COMMENTS + FOREIGN_COMMENTS * unicode)}\n{text}"
        assert decode(text.replace("\n", rng.choice(["\n", "\r\n"])).encode(encoding)) == text


def test_a_byte_that_ansi_lacks_does_not_lose_the_rest():
    assert decode(b"# \x81\n" + ISLAND.encode("cp1252")).endswith(ISLAND)


def test_what_is_no_text_is_one_replacement_character():
    assert decode(b"\xe5\0\0" * 333) == "\ufffd"
