import json
from pathlib import Path

import pytest

from sjorovaron.table import record

SAMPLES = Path(__file__).parent.parent / "samples"


def first(record, verb):
    return next(number for number, action in enumerate(record["actions"]) if action.startswith(verb))


def another_throw(record):
    number = first(record, "die")
    record["actions"][number] = f"die {int(record['actions'][number][-1]) % 6 + 1}"


@pytest.mark.parametrize(
    ("forge", "cause"),
    [
        (another_throw, r"action \d+: the record has 'die \d', but the seed gives 'die \d'"),
        (lambda r: r["actions"].insert(3, "dig"), "action 4: cannot play 'dig'"),
        (lambda r: r["actions"].pop(), "not over"),
        (lambda r: r["actions"].append("walk"), "game is over"),
        (lambda r: r["dice"].update(seed="00" * 32), "does not give the record’s commitment"),
        (lambda r: r["dice"].update(contributions=["ff"]), "but the seed gives"),
        (lambda r: r["dice"].update(seed="xyz"), "dice.seed"),
        (lambda r: r["rules"].update(version=2), "version 2 of the rules"),
        (lambda r: r["island"].update(jetty="a1"), "its island is broken"),
        (lambda r: r.update(format=3), "format is 3"),
        (lambda r: r.update(format="1"), "format: must be a whole number"),
        (lambda r: r.pop("seats"), "seats"),
        (dict.clear, "not a game record"),
    ],
)
def test_a_forged_or_broken_record_is_refused_with_its_cause(tmp_path, forge, cause):
    data = json.loads((SAMPLES / "record-1.json").read_text(encoding="utf-8"))
    forge(data)
    (tmp_path / "forged.json").write_text(json.dumps(data))
    with pytest.raises(record.BadRecord, match=cause):
        record.verify(record.read(tmp_path / "forged.json"))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = (SAMPLES / "record-1.json").read_text(encoding="utf-8")
    (tmp_path / "saved.json").write_text(text, encoding=encoding, newline="\r\n")
    assert record.read(tmp_path / "saved.json") == record.read(SAMPLES / "record-1.json")


def cause_of(raw):
    with pytest.raises(record.BadRecord) as refused:
        record.parse(raw)
    return str(refused.value)


def test_a_record_that_is_cut_short_anywhere_is_called_so(size):
    whole = (SAMPLES / "record-1.json").read_bytes().rstrip()
    ends = range(whole.index(b":"), len(whole), size(37, 1))
    assert {end: cause for end in ends if "cut short" not in (cause := cause_of(whole[:end]))} == {}


def test_other_files_are_told_apart_from_a_record_that_is_cut_short():
    whole = (SAMPLES / "record-1.json").read_bytes()
    assert "empty" in cause_of(b" \n")
    assert "damaged" in cause_of(whole.replace(b'"walk"', b"walk", 1))
    for other in (b"\x89PNG\r\n", b"Dear Granny", b'{"name": "a packa', b'{"name": "a package"}'):
        assert "not a game record" in cause_of(other)


def test_a_comma_too_many_at_the_very_end_is_not_called_a_missing_end():
    with pytest.raises(record.BadRecord, match="line 1"):
        record.parse(b'{"format": 1,}')
