"""A killed server, a full disk and a lost database cost no move and give no new throw."""

import json
import random
import resource
import shutil
import time
from contextlib import contextmanager
from pathlib import Path

from tests.hosting.endpoints import hear_until, present
from tests.hosting.monitored_server import MonitoredServer
from tests.hosting.simulated_players import SimulatedPlayers
from tests.server.matches import BOATS, Match, refusal
from tests.servers import eventually, hear, storage_at

FAILED = ("The database failed",)


def as_it_was_left(database, folder):
    """For SQLite a copy, so that recovering the real file is left to the server."""
    if not database.startswith("sqlite"):
        return database
    file = Path(database.removeprefix("sqlite:///"))
    folder.mkdir()
    for part in (file.name, f"{file.name}-wal"):
        shutil.copy(file.with_name(part), folder)
    return f"sqlite:///{folder / file.name}"


def test_nothing_that_anybody_has_seen_is_lost_in_a_kill(tmp_path, database, size):
    with MonitoredServer(tmp_path, database=database) as server:
        players = SimulatedPlayers(server.endpoint)
        with players.playing():
            for _ in range(size(2, 100)):
                time.sleep(random.uniform(0, 0.3))
                server.kill()
                seen = {game.id: game.version for game in players.games}
                with storage_at(as_it_was_left(database, tmp_path / "left")) as storage:
                    assert [id for id, version in seen.items() if len(storage.read(id).actions) < version] == []
                shutil.rmtree(tmp_path / "left", ignore_errors=True)
                server.start()
                players.wait_for_moves()
        with storage_at(database) as storage:
            players.check(storage, server.client)


def play_through(server, outage, meanwhile):
    """A throw is asked for during the outage and after it, while others and their bots play."""
    game, players = Match.start(server.client), SimulatedPlayers(server.endpoint)
    game.act(1, BOATS[0])
    before = game.act(0, BOATS[1]).json()
    walk = {"version": before["version"], "action": "walk"}
    with server.endpoint.live(game.id, game.tokens[:1]) as live, players.playing():
        hear(live, "story")
        bots = Match.start(server.client, island="kidd", seats=[{"bot": "deckhand"}] * 6)
        with outage:
            assert refusal(game.act(0, **walk)) == (503, "storage_failed")
            assert refusal(game.try_command(0, "say", text="Ahoy")) == (503, "storage_failed")
            assert refusal(server.client.post("/api/lobbies", json={})) == (503, "storage_failed")
            live.send(json.dumps(walk))
            assert hear(live)["refusal"]["cause"] == "storage_failed"
            assert server.metric("storage_failures_total") >= 4
            assert refusal(server.client.get("/healthz")) == (503, "storage_failed")
            meanwhile(game, before)
        eventually(lambda: server.client.get("/healthz").is_success)
        assert game.look(0) == before
        live.send(json.dumps(walk))
        thrown = hear(live)["report"]
        with server.endpoint.live(game.id, game.tokens[1:]):
            hear_until(live, "company", lambda company: present(company) == [True, True])
        players.wait_for_moves()
        stalled = bots.look()["version"]
        eventually(lambda: (seen := bots.look())["version"] > stalled or seen["stage"] == "finished")
    with storage_at(server.database) as storage:
        stored = storage.read(game.id)
        assert thrown["state"]["steps"] == 1 + stored.setup.dice.face(1, 6)
        assert (len(stored.actions), stored.chat) == (before["version"] + 2, [])
        players.check(storage, server.client)


def test_a_full_disk_refuses_moves_until_there_is_room(tmp_path):
    @contextmanager
    def full_disk(server):
        """There is room for the log's few lines, but not for one page of the database."""
        usual = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, usual[1]))
        yield
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, usual)

    def games_can_still_be_seen(game, before):
        assert game.look(0) == before

    with MonitoredServer(tmp_path, errors=FAILED) as server:
        play_through(server, full_disk(server), games_can_still_be_seen)
    assert "The database failed: disk I/O error" in server.log.read_text()


def test_a_lost_database_refuses_moves_until_it_is_back(tmp_path, postgres):
    @contextmanager
    def crash():
        postgres.crash()
        try:
            yield
        finally:
            postgres.start()

    def the_server_says_so(game, _):
        with server.endpoint.live(game.id) as latecomer:
            eventually(lambda: latecomer.close_code)
            assert latecomer.close_code == 4503

    with MonitoredServer(tmp_path, database=postgres.new_database(), errors=FAILED) as server:
        play_through(server, crash(), the_server_says_so)
        eventually(lambda: "The line to the other servers is back" in server.log.read_text())
