import tomllib
from dataclasses import replace

import pytest

from sjorovaron import Island
from sjorovaron.islands import BUILT_IN, drafts, file_format
from sjorovaron.islands.file_writer import write_text
from sjorovaron.islands.odd_islands import random_island
from tests.sample_island import SAMPLE

ANNOTATED = "# Granny's\ndrawn = 1958-12-24\nserial = 9007199254740993\n{}\n[credits]\nby = 'Åsa'  # with help\n"


def read(text):
    return file_format.read_text(text, draft=True)


def with_headings():
    """Its sites are written as [[sites]]."""
    island = Island.load(SAMPLE)
    text = write_text(replace(drafts.read(island.to_dict()), sites=())).replace("sites = []", "")
    return text + "".join(f'[[sites]]\ncell = "{site.cell}"\nname = "X"  # {site.cell}\n' for site in island.sites)


SOURCES = [
    *(file_format.text_of(file_format.read_bytes(name)) for name in BUILT_IN),
    ANNOTATED.format(SAMPLE.read_text(encoding="utf-8")),
    with_headings(),
]


@pytest.mark.parametrize("source", SOURCES, ids=[*BUILT_IN, "annotated", "headings"])
def test_a_file_is_saved_as_it_was_opened_and_every_edit_of_it_opens_again(source):
    plan = read(source)
    assert write_text(plan, source) == source
    moved = replace(plan.sites[0], cell="a1", name={"sv": 'Ett "nytt" \\ namn'}, decoration={})
    for edit in (
        {"rows": ("." + plan.rows[0][1:], *plan.rows[1:])},
        {"sites": (moved, *plan.sites[1:])},
        {"sites": plan.sites[1:], "crossings": (), "boats": ()},
        {"sites": (), "currents": (), "jetty": "", "launch": "", "name": {}},
        {"decoration": {key: value for key, value in plan.decoration.items() if key != "waterfalls"}},
        {"decoration": {**plan.decoration, "waterfalls": ["b2"]}},
    ):
        assert read(write_text(replace(plan, **edit), source)) == replace(plan, **edit)


def test_an_edit_keeps_comments_and_unknown_keys_exactly():
    source = SOURCES[2]
    plan = read(source)
    rounded = {**plan.decoration, "serial": 2**53}  # as a browser sends it back
    written = write_text(replace(plan, mortar="a1", decoration=rounded), source)
    assert written == source.replace(f'mortar = "{plan.mortar}"', 'mortar = "a1"')


def test_an_island_with_no_file_gets_one(size):
    for island in (Island.load("kidd"), *map(random_island, range(size(3, 50)))):
        assert Island(file_format.read_text(write_text(drafts.read(island.to_dict())))) == island


def test_a_null_is_left_out():
    plan = drafts.read({"terrain": "~", "gone": None, "cargo": [None, {"rum": None, "gold": 1}]})
    assert {key: tomllib.loads(write_text(plan)).get(key) for key in plan.decoration} == {
        "gone": None,
        "cargo": [{"gold": 1}],
    }
