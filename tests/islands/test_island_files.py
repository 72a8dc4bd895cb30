"""Reading island files: however they were saved, and whatever is wrong with them."""

import codecs
import pickle
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sjorovaron import Island, IslandError
from sjorovaron.engine.cells import column_and_row
from sjorovaron.engine.island_plan import Terrain
from sjorovaron.i18n import LANGUAGES, words
from sjorovaron.islands.faults import FaultCode, Place

SAMPLE = Path(__file__).with_name("sample_island.toml")  # the skerry, without its decoration
CLEAN = SAMPLE.read_text(encoding="utf-8")
SKERRY = Island.load(SAMPLE)
DRAWING = re.search(r'terrain = """\n(.*?)\n"""', CLEAN, re.DOTALL)[1]
CROSSINGS = CLEAN[CLEAN.index("crossings = [") :]


@pytest.fixture
def load(tmp_path):
    def load(content):
        path = tmp_path / "island.toml"
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return Island.load(path)

    return load


@pytest.fixture
def error_of(load):
    def error_of(content):
        with pytest.raises(IslandError) as refused:
            load(content).check()
        for language in LANGUAGES:
            assert not any(re.search(r"\{\w+\}", fault.message(language)) for fault in refused.value.faults)
        return refused.value

    return error_of


@pytest.fixture
def faults(error_of):
    """All that `island check` would say about a file."""
    return lambda content: str(error_of(content))


def edited(old, new, text=CLEAN):
    assert text.count(old) == 1
    return text.replace(old, new)


def redrawn(**signs):
    """The skerry with other terrain on some cells: redrawn(c5="=")."""
    rows = [row.split() for row in DRAWING.split("\n")]
    for cell, sign in signs.items():
        column, row = column_and_row(cell)
        rows[row][column] = sign
    return edited(DRAWING, "\n".join(map(" ".join, rows)))


def line_with(words):
    return CLEAN[: CLEAN.index(words)].count("\n") + 1


def with_crossing(crossing, text=CLEAN):
    return edited("crossings = [", f"crossings = [{crossing},", text)


@pytest.mark.parametrize("name", ["kidd", "skerry"])
def test_a_built_in_island_is_sound_and_survives_being_stored(name):
    island = Island.load(name)
    island.check()
    assert Island.from_dict(island.to_dict()) == pickle.loads(pickle.dumps(island)) == island


SAVED = {
    "a byte-order mark": codecs.BOM_UTF8 + CLEAN.encode(),
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "CR": CLEAN.replace("\n", "\r"),
    "UTF-16 LE": codecs.BOM_UTF16_LE + CLEAN.replace("\n", "\r\n").encode("utf-16-le"),
    "UTF-16 BE": codecs.BOM_UTF16_BE + CLEAN.encode("utf-16-be"),
    "UTF-16 LE without a mark": CLEAN.encode("utf-16-le"),
    "UTF-16 BE without a mark": CLEAN.encode("utf-16-be"),
    "UTF-32": CLEAN.encode("utf-32"),
    "Windows-1252": CLEAN.encode("cp1252"),
    "decomposed letters": CLEAN.replace("ä", "a\u0308"),
    "no-break spaces": CLEAN.replace(" ", "\u00a0"),
    "capitals in cells": re.sub(r"\b[a-z]\d+\b", lambda cell: cell[0].upper(), CLEAN),
    "capitals in the terrain": edited(DRAWING, DRAWING.upper()),
    "indented rows": edited(DRAWING, "\n".join(f"\t  {row}  " for row in DRAWING.split("\n"))),
    "rows without spaces": edited(DRAWING, DRAWING.replace(" ", "")),
    "empty lines between rows": edited(DRAWING, DRAWING.replace("\n", "\n\n")),
    "comments and no last line end": f"# Skäret 🏴‍☠️\n{CLEAN.rstrip()}",
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(how, load):
    assert load(SAVED[how]) == SKERRY


def test_unknown_keys_are_kept_as_decoration(load):
    island = load("drawn = 1953-05-01\nwaterfalls = ['g6']\n" + edited('cell = "g2"', 'cell = "g2", landmark = "gull"'))
    assert island.decoration == {"drawn": "1953-05-01", "waterfalls": ["g6"]}
    assert island.sites[0].decoration == {"landmark": "gull"}
    assert island != SKERRY


def test_an_island_needs_no_crossings(load):
    assert load(edited(CROSSINGS, "")).crossings == ()


UNSOUND = {
    "cell e6: this water has no arrow": redrawn(e6="="),
    "cell h8: current 2 gives this water a second arrow": edited('"m10 n10', '"h8 i8 m10 n10'),
    "cell i15: current 3 gives this water a second arrow": edited("i15 j15 j16", "i15 j15 i15 j15 j16"),
    "cell h15: current 3 runs over land": edited("i15 j15", "h15 i15 j15"),
    "cell j15: current 3 goes on to k17, which is not a neighbour": edited("j15 j16 k17", "j15 k17"),
    "cell o11: current 2 ends here, neither by the open sea nor in an earlier current": edited("o11 n12", "o11"),
    "cell m10: the launch cell is not in the first current": edited('launch = "h8"', 'launch = "m10"'),
    "cell e4: the launch cell needs a cell behind it": edited('launch = "h8"', 'launch = "e4"'),
    "cell q15: the launch cell must lie before the sea marks": edited('launch = "h8"', 'launch = "q15"'),
    "cell k9: the launch cell is not next to the jetty at i7": edited('launch = "h8"', 'launch = "k9"'),
    "cell q16: the first two sea marks need a land neighbour": redrawn(p16="^"),
    "cell r17: the last sea mark may not have a land neighbour": redrawn(q17="."),
    "cell j9: two crossings join this cell and l9": with_crossing(
        '{ kind = "jump", ends = ["l9", "j9"], fall = "k9" }'
    ),
    "cell j9: a crossing must join two different cells": edited('["j9", "l9"]', '["j9", "j9"]'),
    "cell k10: a crossing's end must be land, not water": edited('["j9", "l9"]', '["j9", "k10"]'),
    "cell o4: a fall cell must be land or water, not chasm": edited('fall = "o6"', 'fall = "o4"'),
    "cell r17: a fall cell in the water needs a land neighbour": edited('fall = "p14"', 'fall = "r17"'),
    "cell m4: a ravine's floor may not be on or next to its crossing's end at n4": edited('fall = "o6"', 'fall = "m4"'),
    "cell a6: boat 1 must be on land, not on sea": edited('"b6"', '"a6"'),
    "cell j4: site 1 must be on land, not on jungle": edited('"g2"', '"j4"'),
    "cell b6: the mortar shares its cell with boat 1": edited('"l8"', '"b6"'),
    "cell i7: the jetty shares its cell with site 1": edited('"g2"', '"i7"'),
    "cell n11: site 1 may not be on an islet": edited('"g2"', '"n11"'),
    "cell j9: boat 1 may not be on a crossing's end": edited('"b6"', '"j9"'),
    "cell a1: no walk or crossing joins this land to the rest (a1 b1)": redrawn(a1=".", b1="."),
    "cell n11: no walk or crossing joins this land to the rest": re.sub(r'.*"n11".*\n', "", CLEAN),
    "cell a18: this land is cut off while a pirate waits at the mortar on b18": edited(
        '"l8"', '"b18"', redrawn(a18=".", b18=".", c18=".", d17=".")
    ),
}


@pytest.mark.parametrize("fault", UNSOUND)
def test_what_makes_an_island_unsound_is_named_with_its_cell(fault, faults):
    assert fault in faults(UNSOUND[fault])


@pytest.mark.parametrize(
    ("content", "code", "cells"),
    [
        (redrawn(e6="="), "no_arrow", "e6"),
        (edited("j15 j16 k17", "j15 k17"), "gap_in_current", "j15 k17"),
        (edited('launch = "h8"', 'launch = "k9"'), "launch_far_from_jetty", "k9 i7"),
        (with_crossing('{ kind = "jump", ends = ["l9", "j9"], fall = "k9" }'), "duplicate_crossing", "j9 l9"),
        (edited('fall = "o6"', 'fall = "m4"'), "ravine_by_crossing_end", "m4 n4"),
        (redrawn(a1=".", b1="."), "land_cut_off", "a1 b1"),
        (edited('"l8"', '"b18"', redrawn(a18=".", b18=".", c18=".", d17=".")), "land_behind_mortar", "a18"),
        (redrawn(f4="0"), "unknown_terrain", "f4"),
        (edited('"l8"', '"l19"'), "cell_outside", "l19"),
        (edited('"l8"', '"8l"'), "not_a_cell", ""),
    ],
    ids=lambda value: value if len(value) < 30 else "",
)
def test_a_fault_has_a_code_and_every_cell_that_it_concerns(content, code, cells, error_of):
    assert (code, tuple(cells.split())) in [(fault.code, fault.cells) for fault in error_of(content).faults]


def test_a_long_list_of_cells_is_cut_short_in_the_words_only(error_of):
    rows = [row.replace(" ", "") for row in DRAWING.split("\n")]
    [fault] = error_of(edited(DRAWING, "\n".join([*rows, "~" * 21, "." * 14 + "~" * 7]))).faults
    assert fault.cells == tuple(f"{column}20" for column in "abcdefghijklmn")
    assert fault.text.endswith("k20 l20 and 2 more)")


def test_a_fault_is_a_value_that_is_worded_in_any_language(error_of):
    error = error_of(edited('"b6"', '"a6"'))
    [fault] = error.faults
    assert (fault.cell, fault.line, fault.text) == ("a6", None, "boat 1 must be on land, not on sea")
    assert fault.parameters == {"place": Place("boat", 1), "terrain": Terrain.SEA}
    assert fault.message("sv") == "ruta a6: båt 1 måste ligga på land, men här är det hav"
    assert set(pickle.loads(pickle.dumps(error)).faults) == {fault}


def test_every_code_and_every_terrain_has_words():
    worded = {key.removeprefix("fault.") for key in words("en") if key.startswith("fault.")}
    assert {key for key in worded if "." not in key} == {*FaultCode, "refused"}
    assert {f"terrain.{terrain.name.lower()}" for terrain in Terrain} <= worded


def test_unpickling_an_island_loads_no_other_package():
    code = (
        "import pickle, sys; before = set(sys.modules); pickle.load(sys.stdin.buffer).check();"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], input=pickle.dumps(SKERRY)).split() == [b"sjorovaron"]


def test_an_island_that_the_rules_cannot_be_played_on_is_refused_without_a_check(load):
    with pytest.raises(IslandError, match="no arrow"):
        load(redrawn(e6="="))


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ("format = 1", "format = 2", "format: 2 is newer than this Sjörövarön, which reads format 1; upgrade it"),
        ("format = 1", 'format = "1"', "format: must be the number 1, not '1'"),
        ("format = 1", "format = true", "format: must be the number 1, not True"),
        ('mortar = "l8"', "mortar = l8", "this is not valid TOML"),
        ('mortar = "l8"', 'mortar = "8l"', "mortar: '8l' is not a cell"),
        ('mortar = "l8"', 'mortar = "l19"', "mortar: cell l19 is outside the terrain"),
        ('mortar = "l8"', 'mortar = "v8"', "mortar: cell v8 is outside the terrain"),
        (', "b12"]', "]", "boats: there must be 6, not 5"),
        ('"Skäret"', '""', "name: a name must be a table by language"),
        ("Gull Rock", "Gull Rock" * 5, "sites: a name may have at most 40 characters"),
        ('cell = "p8"', 'cell = "p"', "sites: 'p' is not a cell"),
        ('cell = "p8", ', "", "sites: a cell is missing"),
        (', name = { sv = "Vassen", en = "The Reeds" }', "", "sites: a name must be a table by language"),
        ('"ford", ends = ["j9"', '"swim", ends = ["j9"', "crossings: kind must be 'jump' or 'ford', not 'swim'"),
        ('kind = "ford", ends = ["j9"', 'ends = ["j9"', "crossings: kind must be 'jump' or 'ford'"),
        ('["j9", "l9"]', '["j9"]', "crossings: ends must be a list of two cells"),
        (', fall = "o6"', "", "crossings: a cell is missing"),
        ("j15 j16", "j15, j16", "currents: 'j15,' is not a cell"),
        ("^ ^ o o o", "^ ^ o 0 o", "terrain: cell f4 is '0', which is none of"),
        ("^ ^ o o o", "^ ^ o o", "terrain: row 4 has 20 cells; the others have 21"),
    ],
)
def test_a_fault_of_form_is_named_with_its_line(old, new, fault, faults):
    assert f"line {line_with(old)}: {fault}" in faults(edited(old, new))


def test_lines_are_also_found_in_tables_written_out_in_full(faults):
    table = '[[crossings]]\nkind = "ford"\nends = ["j9", "l9"]\nfall = "k9"\n'
    text = edited(CROSSINGS, table + table.replace('"k9"', '"k"'))
    assert faults(text) == f"line {text.count(chr(10))}: crossings: 'k' is not a cell, such as 'c4'"


def test_a_short_row_is_not_mistaken_for_the_start_of_an_earlier_one(faults):
    assert faults(edited('~ ~\n"""', '~\n"""')) == "line 22: terrain: row 18 has 20 cells; the others have 21"


def test_a_missing_key_is_named(faults):
    assert faults(edited('launch = "h8"', "")) == "the key 'launch' is missing"


def test_one_run_names_every_fault(faults):
    assert len(faults(edited('"b6"', '"6b"', edited('"g2"', '"2g"'))).splitlines()) == 2


def test_a_newer_format_is_refused_before_anything_else_is_said_about_it(faults):
    assert faults("format = 2\nhexes = []").splitlines() == [
        "line 1: format: 2 is newer than this Sjörövarön, which reads format 1; upgrade it"
    ]


TOO_MUCH = {
    "65 columns by 1 rows is past the limit of 64 by 64": edited(DRAWING, "." * 65),
    "1 columns by 65 rows is past the limit of 64 by 64": edited(DRAWING, ".\n" * 65),
    "larger than the limit of 256 KiB": CLEAN + "#" * 256 * 1024,
    "crossings: there must be 0 to 200, not 208": with_crossing(
        ",".join(['{ kind = "jump", ends = ["l9", "j9"], fall = "k9" }'] * 200)
    ),
    "nested too deeply": f"{CLEAN}deep = {'[' * 5000}{']' * 5000}",
    "deep: lists or tables are nested more than 16 deep": f"{CLEAN}{'deep.' * 100}down = 1",
    "not valid TOML": f"{CLEAN}long = {'9' * 5000}",
    "long: a number is too large": f"{CLEAN}long = 0x{'f' * 5000}",
    "there are more faults; mend these first": edited(DRAWING, DRAWING.replace("~", "w")),
}


@pytest.mark.parametrize("fault", TOO_MUCH)
def test_what_is_past_a_limit_is_refused_clearly(fault, faults):
    assert fault in faults(TOO_MUCH[fault])


def test_the_largest_terrain_is_read(load):
    rows = [row.replace(" ", "").ljust(64, "~") for row in DRAWING.split("\n")]
    island = load(edited(DRAWING, "\n".join(rows + ["~" * 64] * (64 - len(rows)))))
    island.check()
    assert (island.columns, island.rows) == (64, 64)


def test_what_is_no_file_is_refused(tmp_path):
    with pytest.raises(IslandError, match="no such file, and the built-in islands are kidd and skerry"):
        Island.load("atlantis")
    for path in (tmp_path / "lost.toml", tmp_path):
        with pytest.raises(IslandError, match="cannot read the file"):
            Island.load(path)


def is_sound_or_says_why(read, content):
    try:
        island = read(content)
        island.check()
    except IslandError as refused:
        return bool(refused.faults) and all(fault.text for fault in refused.faults)
    return Island.from_dict(island.to_dict()) == island


def mangling(examples):
    checks = [HealthCheck.too_slow]
    return settings(max_examples=examples, derandomize=True, database=None, deadline=None, suppress_health_check=checks)


def test_a_mangled_file_gives_an_island_or_an_island_error(load, size):
    parts = re.findall(rb"\w+|\s+|.", CLEAN.encode())
    spare_parts = st.sampled_from(sorted(set(parts))) | st.binary(max_size=3)

    @mangling(size(150, 3000))
    @given(st.dictionaries(st.integers(0, len(parts) - 1), spare_parts, min_size=1, max_size=3))
    def check(changes):
        assert is_sound_or_says_why(load, b"".join(changes.get(index, part) for index, part in enumerate(parts)))

    check()


def test_so_does_stored_data_with_any_value_in_any_place(size):
    atoms = st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=4)
    values = st.recursive(
        atoms | st.sampled_from(sorted(SKERRY.terrain)),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
        max_leaves=4,
    )

    def with_value(data, path, value):
        if not path or not isinstance(data, dict | list):
            return value
        key = (sorted(data) if isinstance(data, dict) else range(len(data)))[path[0] % len(data)]
        data[key] = with_value(data[key], path[1:], value)
        return data

    @mangling(size(150, 3000))
    @given(st.lists(st.integers(0, 100), max_size=4), values)
    def check(path, value):
        assert is_sound_or_says_why(Island.from_dict, with_value(SKERRY.to_dict(), path, value))

    check()
