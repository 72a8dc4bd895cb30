from dataclasses import replace
from itertools import combinations

import pytest

from sjorovaron import IslandError
from sjorovaron.i18n import words
from sjorovaron.islands import drafts, file_format
from sjorovaron.islands.faults import FaultCode
from tests.sample_island import SAMPLE

WHOLE = file_format.read_file(SAMPLE)
LACKS = {
    "no_river": {"currents": ()},
    "no_jetty": {"jetty": ""},
    "no_mortar": {"mortar": ""},
    "too_few_boats": {"boats": WHOLE.boats[:1]},
    "too_few_sites": {"sites": ()},
    "no_name": {"name": {}},
}


def test_empty_sea_lacks_everything_and_has_nothing_wrong():
    assert [fault.code for fault in drafts.faults(drafts.read({"terrain": "~~\n~~"}))] == ["no_land", *LACKS]


def test_a_sound_island_has_no_fault():
    assert drafts.faults(WHOLE) == []


def test_whatever_is_taken_away_is_missed_and_nothing_else():
    for first, second in combinations(LACKS, 2):
        draft = drafts.read(file_format.write_data(replace(WHOLE, **LACKS[first], **LACKS[second])))
        without_arrows = {"no_arrow", "launch_off_course"} if first == "no_river" else set()
        assert {fault.code for fault in drafts.faults(draft)} == {first, second, *without_arrows}


def test_what_a_draft_does_have_must_be_well_written():
    with pytest.raises(IslandError, match="cell z9 is outside"):
        drafts.read({"terrain": "~", "boats": ["z9"]})


def test_every_fault_that_a_draft_can_have_has_advice():
    codes = list(FaultCode)
    assert [code for code in codes[codes.index("no_land") :] if f"fault.advice.{code}" not in words("en")] == []
