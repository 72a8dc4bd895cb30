"""A host's own bots, which `--bot` puts on offer."""

import sys

import httpx
import pytest

from sjorovaron import Island, Rules
from sjorovaron.cli import serve
from sjorovaron.cli.terminal import Failure
from sjorovaron.table.dice import Dice
from sjorovaron.table.state import Seat, Setup
from tests import records
from tests.server.matches import Match, refusal
from tests.servers import Server, eventually, hosted, stored_game

LAST = """
class Last:
    def choose(self, view):
        open("asked", "w").close()
        return view.legal_actions()[-1]

class Mate(Last):
    pass
"""


def test_a_bot_in_the_hosts_folder_is_offered_and_plays_under_its_plain_name(tmp_path):
    (tmp_path / "mine.py").write_text(LAST)
    # As the installed command does, Python leaves the folder off its path.
    command = (sys.executable, "-P", "-m", "sjorovaron", "serve")
    with (
        Server(tmp_path, "--bot", "mine:Last", "--bot", "mine:Mate", command=command) as server,
        httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client,
    ):
        assert client.get("/api/options").json()["bots"][-2:] == ["Last", "Mate-2"]
        assert '<option value="Last">Computer: Last</option>' in client.get("/").text
        assert refusal(client.post("/api/games", json={"seats": [{}, {"bot": "mine:Last"}]})) == (422, "malformed")
        game = Match.lobby(client, "Åsa")
        assert 'data-bot="Last"' in client.get(f"/games/{game.id}").text
        assert refusal(game.try_order(0, "add_bot", bot="First")) == (422, "malformed")
        game.order(0, "add_bot", bot="Last")
        game.order(0, "start")
        eventually(lambda: game.look(0)["legal"])
        assert (tmp_path / "asked").exists()


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("mate", "--bot takes module:Class"),
        ("absent:Bot", "cannot be imported"),
        ("json:Bot", "has no class 'Bot'"),
        ("half_written:Bot", "SyntaxError"),
    ],
)
def test_a_bad_bot_stops_the_start_with_its_cause(tmp_path, monkeypatch, bot, cause):
    (tmp_path / "half_written.py").write_text("class Bot(")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    with pytest.raises(Failure, match=cause):
        serve._own_bots([bot])


def test_a_stored_game_plays_on_without_importing_a_bot_that_is_not_on_offer(storage, caplog, quick_scheduler):
    seats = (Seat("hook"), Seat("svullo", bot="tests.table.bad_bots:Raises"))
    storage.add_game("a" * 32, Setup(Island.load("skerry"), Rules(), seats, Dice()), ["bury 1"], "bot")
    with hosted(storage):
        eventually(lambda: stored_game(storage, "a" * 32).to_act == 0)
    assert caplog.records == []


def test_a_record_with_another_hosts_bot_opens(client):
    written = records.honest(until=10)
    written["seats"][1]["bot"] = "Greedy"
    assert client.post("/api/replays", json=written).status_code == 201
