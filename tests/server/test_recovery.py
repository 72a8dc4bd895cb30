"""No game is lost: not by a stop, a failing database, a damaged game or a second server."""

import asyncio
import json

import pytest

from sjorovaron import Island, Rules
from sjorovaron.server.config import ServerConfig
from sjorovaron.server.tables import registry
from sjorovaron.table import record
from sjorovaron.table.commands.new_game import opening
from sjorovaron.table.dice import Dice
from sjorovaron.table.state import Seat, Settings, Setup
from tests import prepared
from tests.server.matches import BOATS, Match, refusal
from tests.servers import Server, bearer, client_for, eventually, hosted, listening, sql, storage_at, stored_game


def test_every_acknowledged_action_survives_a_kill(tmp_path):
    with Server(tmp_path) as server, client_for(server.url) as client:
        game = Match.start(client)
        game.act(1, BOATS[0])
        game.act(0, BOATS[1])
        thrown = game.act(0, "walk").json()
        server.kill()
        server.start()
        assert game.look(0) == thrown
        assert game.act(0, thrown["legal"][0]).status_code == 200


def test_the_bots_go_on_after_a_restart_without_anybody_asking(storage, quick_scheduler):
    seats = (Seat("hook", bot="mate", bot_seed=1), Seat("svullo", bot="mate", bot_seed=2))
    setup = Setup(Island.load("skerry"), Rules(), seats, Dice(bytes(32)))
    storage.add_game("a" * 32, setup, opening(setup).entries, "bot")
    with hosted(storage):
        eventually(lambda: storage.listings()[0].over)
    assert record.verify(record.write(setup, stored_game(storage, "a" * 32))).over


def test_a_move_that_cannot_be_stored_is_refused_and_later_gets_the_same_throw(own_client, storage, caplog):
    game = Match.start(own_client)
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


def test_the_bots_wait_for_a_failed_database(own_client, storage, caplog, quick_scheduler):
    sql(storage, "CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT abs(-9223372036854775808); END")
    game = Match.start(own_client, seats=[{}, {"bot": "mate"}])
    eventually(lambda: caplog.records)
    sql(storage, "DROP TRIGGER full")
    assert len(eventually(lambda: game.look(0)["legal"])) == 5
    caplog.clear()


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
    (damaged, _, _), (whole, tokens, boat) = (prepared.store(storage, "boat") for _ in range(2))
    sql(storage, damage.format(damaged))
    sql(storage, "UPDATE games SET awaits = 'bot'")
    with hosted(storage) as client:
        assert refusal(client.get(f"/api/games/{damaged}")) == (410, "damaged_game")
        assert Match(client, whole, tokens).act(2, boat).status_code == 200
    assert f"Game {damaged[:8]} cannot be opened" in caplog.text


def test_two_servers_on_one_database_cannot_both_answer_a_version(client, storage):
    here = Match.start(client)
    with storage_at(str(storage.engine.url)) as second, hosted(second) as other_client:
        there = Match(other_client, here.id, here.tokens)
        there.look()
        here.act(1, BOATS[0])
        assert refusal(there.act(1, BOATS[1], version=1)) == (409, "stale_version")
        assert there.look() == here.look()


def test_idle_tables_leave_the_memory_but_one_in_use_stays_the_only_one(storage, monkeypatch):
    monkeypatch.setattr(registry, "IDLE_TABLES", 2)

    async def scenario():
        tables = registry.Registry(storage, ServerConfig())
        setup = Island.load("skerry"), Rules(), [Seat("hook"), Seat("svullo")], Settings()
        held = await tables.open(Setup.with_new_secrets(*setup))
        others = [(await tables.open(Setup.with_new_secrets(*setup))).id for _ in range(5)]
        assert set(tables._tables) == {held.id, *others[-2:]}
        assert await tables.table(held.id) is held
        assert (await tables.table(others[0])).state.version == 1

    asyncio.run(scenario())


def test_an_undo_is_appended_survives_a_restart_and_leaves_the_dice_as_they_were(client, storage):
    id, tokens, action = prepared.store(storage, "a robbery that can be undone")
    game = Match(client, id, tokens)
    seat = game.look()["state"]["to_act"]
    before, history = game.look(seat), stored_game(storage, id).history
    robbed = game.act(seat, action).json()
    assert (robbed["may_undo"], game.look()["may_undo"], "undo" in robbed["legal"]) == (True, False, False)
    assert refusal(game.act((seat + 1) % 3, "undo")) == (403, "out_of_turn")

    with listening(client, id) as socket:
        told = json.loads(socket.recv(60))["story"]
        undone = game.act(seat, "undo").json()
        assert len(json.loads(socket.recv(60))["story"]) < len(told)
    assert undone == before | {"version": before["version"] + 2}
    assert storage.read(id, before["version"]).actions == [action, "undo"]
    assert stored_game(storage, id).history == history
    assert refusal(game.act(seat, "undo")) == (422, "nothing_to_undo")
    with hosted(storage) as restarted:
        assert Match(restarted, id, tokens).look(seat) == undone


def test_house_rules_hold_after_a_restart_and_in_the_rematch(storage):
    rules = {"hit_faces": 3, "lethal": False, "wound_turns": 1, "extra_turns": 0}
    with hosted(storage) as client:
        game = Match.start(client, rules=rules)
    with hosted(storage) as client:
        game = Match(client, game.id, game.tokens)
        assert game.look()["rules"] == rules
        game.command(0, "end")
        rematch = client.post(f"{game.path}/rematch", headers=bearer(game.tokens[0])).json()
        assert Match(client, rematch["id"], game.tokens).look()["rules"] == rules
