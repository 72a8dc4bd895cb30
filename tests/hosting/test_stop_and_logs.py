"""What a host sees of one server: its stop, its log and its metrics."""

import os
import signal
from contextlib import suppress
from pathlib import Path

import pytest
from prometheus_client.parser import text_string_to_metric_families

from tests.hosting.monitored_server import MonitoredServer
from tests.hosting.simulated_players import SimulatedPlayers
from tests.server.matches import BOATS, Match, refusal
from tests.servers import COMMAND, bearer, eventually, hear, storage_at


def processes(server):
    """Those of its session that still run. A zombie only waits for init."""
    found = []
    for stat in Path("/proc").glob("[0-9]*/stat"):
        with suppress(OSError):
            state, _, _, session = stat.read_text().rpartition(")")[2].split()[:4]
            if int(session) == server.process.pid and state != "Z":
                found.append(int(stat.parent.name))
    return found


@pytest.mark.parametrize(
    ("database", "send", "sent", "status"),
    [
        pytest.param("postgresql", os.kill, signal.SIGTERM, 0, id="SIGTERM"),
        pytest.param("sqlite", os.killpg, signal.SIGINT, 0, id="Ctrl+C"),
        pytest.param("sqlite", os.kill, signal.SIGKILL, -signal.SIGKILL, id="SIGKILL"),
    ],
    indirect=["database"],
)
def test_a_stop_in_mid_play_leaves_no_process_and_no_traceback(tmp_path, database, send, sent, status):
    with MonitoredServer(tmp_path, database=database, command=(*COMMAND, "serve")) as server:
        players = SimulatedPlayers(server.endpoint)
        with players.playing():
            assert len(processes(server)) > 1
            send(server.process.pid, sent)
            assert server.process.wait(60) == status
        eventually(lambda: not processes(server))
        assert server.log.read_text().endswith("Stopped\n") == (status == 0)
    with storage_at(database) as storage:
        for game in players.games:
            game.check(storage)


def test_the_log_and_the_metrics_tell_what_happens_but_no_secret(tmp_path):
    with MonitoredServer(tmp_path, "--password", "open-sesame") as server:
        client = server.client
        client.headers["Sjorovaron-Password"] = "open-barley"
        assert refusal(client.post("/api/lobbies", json={})) == (403, "wrong_password")
        client.headers["Sjorovaron-Password"] = "open-sesame"
        game = Match.lobby(client, "Anne Bonny", "Mary Read")
        code, written = game.company()["code"], game.command(1, "move")["pass"]
        client.get(f"/api/codes/{code}")
        game.sit(**{"pass": written})
        game.command(0, "start")
        game.command(0, "say", text="Dead men tell no tales")
        assert refusal(game.act(1, BOATS[0])) == (401, "unknown_token")
        client.get(f"/games/{game.id}/nowhere", headers=bearer(game.tokens[0]))
        with server.endpoint.live(game.id, game.tokens) as live:
            hear(live)
            game.act(2, BOATS[0]).raise_for_status()
            game.command(0, "end")
            metrics = client.get("/metrics").text
            live.send(f"not JSON, but {game.tokens[0]}")
            eventually(lambda: live.close_code)
        server.process.terminate()
        server.process.wait()
        log = server.process.stdout.read() + server.log.read_text()

    assert f"Game {game.id[:8]} is opened" in log
    assert f"Game {game.id[:8]} is over" in log
    for secret in (game.id, code, written, *game.tokens, "open-sesame", "open-barley", "Anne Bonny", "Dead men"):
        assert secret not in log + metrics
    samples = {
        (sample.name.removeprefix("sjorovaron_"), *sample.labels.values()): sample.value
        for family in text_string_to_metric_families(metrics)
        for sample in family.samples
    }
    for name in ("games_opened_total", "games_over_total", "tables", "live_connections"):
        assert samples[name,] == 1
    assert samples["actions_total",] == 2  # the burial and the boat
    assert samples["http_responses_total", "403"] == 1
    assert samples["commit_seconds_count",] > 0
