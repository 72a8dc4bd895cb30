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
        (lambda r: r["dice"].update(seed="00" * 32), "does not give the record's commitment"),
        (lambda r: r["dice"].update(contributions=["ff"]), "but the seed gives"),
        (lambda r: r["dice"].update(seed="xyz"), "dice.seed"),
        (lambda r: r["rules"].update(version=2), "version 2 of the rules"),
        (lambda r: r["island"].update(jetty="a1"), "its island is broken"),
        (lambda r: r.update(format=3), "format is 3"),
        (lambda r: r.update(format="1"), "format: Input should be a valid integer"),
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
