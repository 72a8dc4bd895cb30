"""The browser's host, on plain Python. tests/browser/test_static_site.py runs it under Pyodide."""

import asyncio
import json
import random
import secrets
from functools import wraps
from pathlib import Path

import pytest

from sjorovaron import Island
from sjorovaron.i18n import words
from sjorovaron.local import host
from sjorovaron.table import record
from tests import records
from tests.local.memory_browser import Tab

SAMPLES = Path(__file__).parent.parent / "samples"
SEATS = {"pirate": "svullo", "name": "Åsa", "auto": True}, {"bot": "mate", "auto": True}


@pytest.fixture(autouse=True)
def same_dice(monkeypatch):
    rng = random.Random(1)
    monkeypatch.setattr(secrets, "token_bytes", rng.randbytes)
    monkeypatch.setattr(secrets, "randbits", rng.getrandbits)


def in_a_loop(test):
    return wraps(test)(lambda *fixtures, **named: asyncio.run(test(*fixtures, **named)))


async def play(tab, report, moves=1):
    for _ in range(moves):
        if not report["legal"]:
            break
        token = report["seats"][report["state"]["to_act"]]["pirate"]
        await tab.ask("play", report["id"], token, report["version"], report["legal"][0])
        report = await tab.next_choice()
    return report


async def begun(*seats):
    (tab := Tab()).want("game", *(seats or SEATS))
    return tab, await tab.follow("game")


@in_a_loop
async def test_two_tabs_set_a_game_up_once_and_a_move_that_comes_second_is_refused():
    (one := Tab()).want("game", *SEATS)
    other = Tab(one.games)
    first, second = await asyncio.gather(one.follow("game"), other.follow("game"))
    assert first == second
    after = await play(one, first)
    late = await other.try_to("play", "game", "svullo", second["version"], second["legal"][1])
    assert late["refusal"]["cause"] == "stale_version"
    assert await other.next_choice() == after
    assert one.installed == []

    await one.ask("command", "game", "svullo", {"order": "end"})
    await other.ask("catch_up", "game")
    rematches = await asyncio.gather(*(tab.ask("rematch", "game", "svullo", None) for tab in (one, other)))
    assert rematches[0] == rematches[1]
    assert len(one.games) == 2


@pytest.mark.parametrize(("failure", "key"), [("QuotaExceededError", "full"), ("SecurityError", "blocked")])
@in_a_loop
async def test_a_move_that_cannot_be_stored_is_not_shown_and_the_game_goes_on_from_a_file(failure, key):
    tab, report = await begun()
    report, tab.failure = await play(tab, report, 2), failure
    refused = await tab.try_to("play", "game", "svullo", report["version"], report["legal"][0])
    assert refused["refusal"]["detail"] == words("en")[f"local.storage_{key}"]
    assert tab.told.empty()

    saved, elsewhere = await tab.ask("file", {"game": "game"}), Tab()
    with pytest.raises(record.BadRecord, match="not over"):
        record.verify(record.parse(saved.encode()))
    opened = await elsewhere.ask("open_file", saved.encode("utf-16").hex())
    again, tab.failure = await elsewhere.follow(opened["game"]), None
    assert again | {"id": "game"} == report
    assert (await play(elsewhere, again, 4))["state"] == (await play(tab, report, 4))["state"]


@in_a_loop
async def test_bots_go_on_by_themselves_once_there_is_room_again(monkeypatch):
    monkeypatch.setattr(host, "RETRY_SECONDS", 0)
    (tab := Tab()).want("game", *SEATS)
    await tab.ask("catch_up", "game")
    tab.failure = "QuotaExceededError"
    await tab.ask("follow", "game", ["svullo"])
    assert "report" in await tab.told.get()
    assert (await tab.told.get())["refusal"]["cause"] == "storage_failed"
    tab.failure = None
    assert (await tab.next_choice())["legal"]


@in_a_loop
async def test_a_record_gets_a_replay_and_comes_out_as_it_went_in_but_is_in_no_list():
    tab, written = Tab(), records.honest(players=4)
    opened = await tab.ask("open_file", json.dumps(written).encode().hex())
    assert len((await tab.ask("replay", opened["replay"]))["frames"]) == len(written["actions"])
    assert json.loads(await tab.ask("file", opened)) == written
    assert [game["summary"] for game in tab.games.values()] == [None]


@in_a_loop
async def test_what_cannot_be_opened_says_why_in_the_readers_language():
    tab, written = Tab(language="sv"), records.honest(players=4, until=30)

    async def cause(content):
        return (await tab.try_to("open_file", json.dumps(content).encode().hex()))["refusal"]["detail"]

    in_play = written | {"ended": False, "in_play": {"hints": None}}
    own_bot = [*written["seats"][:3], written["seats"][3] | {"bot": "Lurker"}]
    assert "datorpiraten Lurker" in await cause(in_play | {"seats": own_bot})
    assert "in_play.hints" in await cause(in_play | {"in_play": {"hints": 7}})
    assert words("sv")["record.unknown_island"] in await cause(
        written | {"island": written["island"] | {"name": {"en": "Mine"}}}
    )
    assert tab.games == {}

    tab.want("odd", {"name": "Å\u202esa"}, {"bot": "mate"})
    tab.games |= {"newer": {"format": 2}, "torn": {"format": 1, "island": Island.load("skerry").digest}}
    told = [(await tab.try_to("follow", id, []))["refusal"] for id in ("odd", "newer", "torn", "gone")]
    assert [each["cause"] for each in told] == ["malformed", "damaged_game", "damaged_game", "no_such_game"]
    assert told[1]["detail"] == words("sv")["local.newer_game"]


@in_a_loop
async def test_a_browsers_storage_of_format_1_and_a_saved_game_open_and_play_on():
    kept = json.loads((SAMPLES / "browser-1.json").read_bytes())
    tab = Tab({game["id"]: game for game in kept["games"]})
    tab.islands = {island["digest"]: island["island"] for island in kept["islands"]}
    playing, ended, wanted = (game["id"] for game in kept["games"])
    report = await tab.follow(playing)
    assert report.items() >= kept["report"].items()
    assert record.verify(record.parse((await tab.ask("file", {"game": ended})).encode())).history
    assert (await tab.follow(wanted))["legal"]

    opened = await tab.ask("open_file", (SAMPLES / "saved-game-1.json").read_bytes().hex())
    again = await tab.follow(opened["game"])
    assert again["state"] == report["state"]
    assert (await play(tab, again))["version"] > again["version"]
