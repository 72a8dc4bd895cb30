"""No game is lost: not by a stop, a failing database, a failing bot or a second server."""

import asyncio
import sqlite3
from contextlib import closing

import anyio
import httpx
import pytest

from sjorovaron import Island, Rules
from sjorovaron.server.tables import registry
from sjorovaron.server.workers import bot_pool
from sjorovaron.storage.writer import Writer
from sjorovaron.table import record
from sjorovaron.table.change import Change
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.dice import Dice
from sjorovaron.table.errors import Refused
from sjorovaron.table.state import Seat, Settings, Setup
from sjorovaron.table.store import restore
from tests.server.matches import BOATS, Match, refusal
from tests.servers import Server, eventually, hosted, storage_at, stored_game


def sql(storage, statement):
    with closing(sqlite3.connect(storage.engine.url.database)) as db, db:
        return db.execute(statement).fetchall()


def test_every_acknowledged_action_survives_a_kill(tmp_path):
    with Server(tmp_path) as server, httpx.Client(base_url=server.url, trust_env=False) as client:
        game = Match.start(client)
        game.act(1, BOATS[0])
        game.act(0, BOATS[1])
        thrown = game.act(0, "walk").json()
        server.kill()
        server.start()
        assert game.look(0) == thrown
        assert game.act(0, thrown["legal"][0]).status_code == 200


def test_the_bots_go_on_after_a_restart_without_anybody_asking(storage):
    seats = (Seat("hook", bot="mate", bot_seed=1), Seat("svullo", bot="mate", bot_seed=2))
    setup = Setup(Island.load("skerry"), Rules(), seats, Dice(bytes(32)))
    storage.add_game("a" * 32, setup, opening(setup).entries, "bot")
    with hosted(storage):
        eventually(lambda: storage.listings()[0].over)
    assert record.verify(record.write(setup, stored_game(storage, "a" * 32))).over


def test_a_move_that_cannot_be_stored_is_refused_and_later_gets_the_same_throw(client, storage, caplog):
    game = Match.start(client)
    game.act(1, BOATS[0])
    before = game.act(0, BOATS[1]).json()
    sql(storage, "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT abs(-9223372036854775808); END")
    assert refusal(game.act(0, "walk")) == (503, "storage_failed")
    assert game.look(0) == before
    assert len(storage.read(game.id).actions) == before["version"]
    sql(storage, "DROP TRIGGER full")
    assert game.act(0, "walk").json()["state"]["steps"] == 1 + storage.read(game.id).setup.dice.face(1, 6)
    assert "integer overflow" in caplog.text
    caplog.clear()


def test_the_bots_wait_for_a_failed_database(client, storage, caplog, quick_scheduler):
    sql(storage, "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT abs(-9223372036854775808); END")
    game = Match.start(client, seats=[{}, {"bot": "mate"}])
    eventually(lambda: caplog.records)
    sql(storage, "DROP TRIGGER full")
    assert len(eventually(lambda: game.look(0)["legal"])) == 5
    caplog.clear()


@pytest.mark.parametrize("bot", ["Raises", "Dances", "Hangs", "Dies"])
def test_when_a_bot_fails_a_simpler_one_moves(storage, caplog, monkeypatch, quick_scheduler, bot):
    patience = iter([2 if bot == "Hangs" else 120])
    monkeypatch.setattr(bot_pool, "fail_after", lambda _: anyio.fail_after(next(patience, 120)))
    seats = (Seat("hook"), Seat("svullo", bot=bot))
    storage.add_game("a" * 32, Setup(Island.load("skerry"), Rules(), seats, Dice()), ["bury 1"], "bot")
    with hosted(storage, own_bots={bot: (failing := f"tests.table.bad_bots:{bot}")}):
        eventually(lambda: stored_game(storage, "a" * 32).to_act == 0)
    assert [entry.getMessage() for entry in caplog.records] == [f"The bot {failing} failed in seat 1"]


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE actions SET action = 'dance' WHERE game = '{}'",
        "UPDATE actions SET action = 'undo' WHERE game = '{}'",
        "UPDATE actions SET number = 7 WHERE game = '{}'",
        "DELETE FROM actions WHERE game = '{}'",
        "DELETE FROM seats WHERE game = '{}'",
        "UPDATE games SET seed = 'xyz' WHERE id = '{}'",
        "UPDATE games SET hit_faces = 'many' WHERE id = '{}'",
        "UPDATE games SET rules_version = 99 WHERE id = '{}'",
    ],
)
def test_one_damaged_game_does_not_stop_the_others(storage, caplog, damage):
    with hosted(storage) as client:
        damaged, whole = Match.start(client), Match.start(client)
    sql(storage, damage.format(damaged.id))
    sql(storage, "UPDATE games SET awaits = 'bot'")
    with hosted(storage) as client:
        assert refusal(client.get(damaged.path)) == (410, "damaged_game")
        assert Match(client, whole.id, whole.tokens).act(1, BOATS[0]).status_code == 200
    assert f"Game {damaged.id[:8]} cannot be opened" in caplog.text


def test_two_servers_on_one_database_cannot_both_answer_a_version(client, storage):
    here = Match.start(client)
    with storage_at(str(storage.engine.url)) as second, hosted(second) as other_client:
        there = Match(other_client, here.id, here.tokens)
        there.look()
        here.act(1, BOATS[0])
        assert refusal(there.act(1, BOATS[1], version=1)) == (409, "stale_version")
        assert there.look() == here.look()


def test_a_game_that_comes_too_late_or_is_damaged_does_not_stop_the_others_in_its_commit(storage):
    def picking_a_boat(id):
        change = Change(restore(storage.read, id)[0])
        change.play(BOATS[0])
        return change

    async def write_together(changes):
        writer = Writer(storage)
        answers = await asyncio.gather(*map(writer.write, changes), return_exceptions=True)
        await writer.close()
        return answers

    setup = Island.load("skerry"), Rules(), [Seat("hook"), Seat("svullo")], Settings()
    for id in "abcd":
        storage.add_game(id, Setup.with_new_secrets(*setup), ["bury 1"], "person")
    changes = list(map(picking_a_boat, "abcd"))
    sql(storage, "UPDATE games SET changes = 1 WHERE id = 'b'")
    sql(storage, "INSERT INTO actions VALUES ('c', 1, 'dance')")
    first, late, damaged, last = asyncio.run(write_together(changes))
    assert (first, late, type(damaged), last) == (True, False, Refused, True)
    assert [storage.read(id).actions[1:] for id in "abcd"] == [[BOATS[0]], [], ["dance"], [BOATS[0]]]


def test_games_of_bots_alone_do_not_stand_in_line_before_a_persons_opponents(client, monkeypatch):
    monkeypatch.setattr(bot_pool, "REST_SECONDS", 3600)
    monkeypatch.setattr(bot_pool, "PEOPLE_SECONDS", 3600)
    game = Match.start(client, seats=[{"bot": "mate"}, {}])
    game.act(1, BOATS[0])
    alone = Match.start(client, seats=[{"bot": "mate"}] * 2)
    assert eventually(lambda: game.look(1)["legal"])
    assert alone.look()["version"] == 1


def test_tokens_are_not_stored(client, storage):
    game = Match.start(client)
    assert all(token not in str(sql(storage, "SELECT * FROM seats")) for token in game.tokens)


def test_idle_tables_leave_the_memory_but_one_in_use_stays_the_only_one(storage, monkeypatch):
    monkeypatch.setattr(registry, "IDLE_TABLES", 2)

    async def scenario():
        tables = registry.Registry(storage)
        setup = Island.load("skerry"), Rules(), [Seat("hook"), Seat("svullo")], Settings()
        held = await tables.open(Setup.with_new_secrets(*setup))
        others = [(await tables.open(Setup.with_new_secrets(*setup))).id for _ in range(5)]
        assert set(tables._tables) == {held.id, *others[-2:]}
        assert await tables.table(held.id) is held
        assert (await tables.table(others[0])).state.version == 1

    asyncio.run(scenario())
