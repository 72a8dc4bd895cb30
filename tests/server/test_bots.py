"""The bot pool: a host's own bots, bots that fail, and whose bots go first."""

import sys

import anyio
import pytest

from sjorovaron import Island, Rules
from sjorovaron.cli import serve
from sjorovaron.cli.terminal import Failure
from sjorovaron.server.workers import bot_pool
from sjorovaron.table.dice import Dice
from sjorovaron.table.state import Seat, Setup
from tests import records
from tests.server.matches import BOATS, Match, refusal
from tests.servers import Server, client_for, eventually, hosted, stored_game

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
        client_for(server.url) as client,
    ):
        assert client.get("/api/options").json()["bots"][-2:] == ["Last", "Mate-2"]
        assert 'name="player-hook" value="Last"' in client.get("/").text
        assert refusal(client.post("/api/games", json={"seats": [{}, {"bot": "mine:Last"}]})) == (422, "malformed")
        game = Match.lobby(client, "Åsa")
        assert 'data-bot="Last"' in client.get(f"/games/{game.id}").text
        assert refusal(game.try_command(0, "add_bot", bot="First")) == (422, "malformed")
        game.command(0, "add_bot", bot="Last")
        game.command(0, "start")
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
    seats = (Seat("hook"), Seat("svullo", bot="tests.server.bad_bots:Raises"))
    storage.add_game("a" * 32, Setup(Island.load("skerry"), Rules(), seats, Dice()), ["bury 1"], "bot")
    with hosted(storage):
        eventually(lambda: stored_game(storage, "a" * 32).to_act == 0)
    assert caplog.records == []


def test_a_record_with_another_hosts_bot_opens(client):
    written = records.honest(until=10)
    written["seats"][1]["bot"] = "Greedy"
    assert client.post("/api/replays", json=written).status_code == 201


@pytest.mark.parametrize("bot", ["Raises", "Dances", "Hangs", "Dies"])
def test_when_a_bot_fails_a_simpler_one_moves(storage, caplog, monkeypatch, quick_scheduler, bot):
    timeouts = iter([2 if bot == "Hangs" else 120])
    monkeypatch.setattr(bot_pool, "fail_after", lambda _: anyio.fail_after(next(timeouts, 120)))
    seats = (Seat("hook"), Seat("svullo", bot=bot))
    storage.add_game("a" * 32, Setup(Island.load("skerry"), Rules(), seats, Dice()), ["bury 1"], "bot")
    with hosted(storage, own_bots={bot: (failing := f"tests.server.bad_bots:{bot}")}):
        eventually(lambda: stored_game(storage, "a" * 32).to_act == 0)
    assert [entry.getMessage() for entry in caplog.records] == [f"The bot {failing} failed in seat 1"]


def test_games_of_bots_alone_do_not_stand_in_line_before_a_persons_opponents(own_client, monkeypatch):
    monkeypatch.setattr(bot_pool, "REST_SECONDS", 3600)
    monkeypatch.setattr(bot_pool, "PEOPLE_SECONDS", 3600)
    game = Match.start(own_client, seats=[{"bot": "mate"}, {}])
    game.act(1, BOATS[0])
    alone = Match.start(own_client, seats=[{"bot": "mate"}] * 2)
    assert eventually(lambda: game.look(1)["legal"])
    assert alone.look()["version"] == 1


@pytest.mark.parametrize(("held", "other"), [("captain", "mate"), ("mate", "captain")])
def test_mates_and_captains_do_not_wait_for_each_other(own_client, monkeypatch, held, other):
    async def think(task):
        if task.args[0] == held:
            thinking.append(task)
            await anyio.sleep_forever()
        return task.args[-1].legal_actions()[0]

    thinking = []
    monkeypatch.setattr(bot_pool, "_run", think)
    for _ in range(bot_pool.WORKERS + 1):
        Match.start(own_client, seats=[{}, {"bot": held}])
    eventually(lambda: thinking)
    game = Match.start(own_client, seats=[{}, {"bot": other}])
    assert eventually(lambda: game.look(0)["legal"])
