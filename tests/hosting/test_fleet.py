"""Two servers on one PostgreSQL, behind nginx under a sub-path, as the manual sets them up."""

import json
import signal
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

from sjorovaron.storage import pubsub
from tests.browser.player import DESKTOP, Player, launch
from tests.hosting.crowd import Crowd
from tests.hosting.doors import HASTY, FrontDoor, Watched, hear_until, present
from tests.hosting.services import NAME, from_the_manual, reserved_port, running_nginx, sql
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, eventually, hear, storage_at

GUESSES = 60
NO_CODE = "/api/codes/BBB-BBB-BBB"


@dataclass
class Fleet:
    servers: list
    front: FrontDoor
    database: str
    folder: Path

    @contextmanager
    def without(self, server):
        server.kill()
        try:
            yield
        finally:
            server.start()


@pytest.fixture(scope="module")
def fleet(postgres, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("fleet"), postgres.new_database()
    with ExitStack() as stack:
        port = stack.enter_context(reserved_port())
        variables = from_the_manual("env").replace("example.org", f"{NAME}:{port}").split()
        command = ("env", *(line for line in variables if "PASSWORD" not in line), *HASTY)
        servers = [Watched(folder / name, command=command, database=database, limit_factor=1) for name in "ab"]
        for server in servers:
            stack.enter_context(server)
        tls = stack.enter_context(running_nginx(folder, port, [server.port for server in servers]))
        yield Fleet(servers, FrontDoor(port, tls), database, folder)


@pytest.fixture
def front(fleet):
    with fleet.front.client() as client:
        yield client


@pytest.fixture
def storage(fleet):
    with storage_at(fleet.database) as storage:
        yield storage


def on(server, game):
    return Match(server.client, game.id, game.tokens)


def test_friends_on_different_servers_meet_talk_and_play(fleet, front):
    one, other = fleet.servers
    game = Match.lobby(front, "Åsa", "Bo")
    assert front.get(f"/api/codes/{game.company()['code']}").json() == {"id": game.id}
    assert front.get(f"{game.path}/invitation").json()["link"] == f"{fleet.front.url}games/{game.id}"
    with one.door.live(game.id, game.tokens[:1]) as hers:
        with other.door.live(game.id, game.tokens[1:]) as his, fleet.front.live(game.id) as onlookers:
            everybody = hers, his, onlookers
            for live in everybody:
                hear_until(live, "company", lambda company: all(present(company)) and company["onlookers"] == 1)
            for server in fleet.servers:
                on(server, game).order(1, "say", text="Hej på er")
                assert [hear(live, "talk")["talk"][0]["text"] for live in everybody] == ["Hej på er"] * 3
            game.order(0, "start")
            for live in everybody:
                hear(live, "story")
            his.send(json.dumps({"version": 1, "action": BOATS[0]}))
            first, *others = (hear(live, "steps")["steps"] for live in everybody)
            assert others == [first, first]
        hear_until(hers, "company", lambda company: present(company) == [True, False] and not company["onlookers"])
        assert other.client.delete(game.path, headers=bearer(game.tokens[0])).status_code == 204
        assert eventually(lambda: hers.close_code) == 4404


def test_a_revoked_token_is_dead_on_both(fleet, front):
    one, other = fleet.servers
    game = Match.start(front)
    with other.door.live(game.id, game.tokens[1:]) as his:
        pirate = hear(his)["company"]["seats"][1]["pirate"]
        written = on(one, game).order(0, "reissue", pirate=pirate)
        assert written["invitation"]["link"].startswith(fleet.front.url)
        for server in (other, one):
            assert refusal(on(server, game).act(1, BOATS[0], version=1)) == (401, "unknown_token")
        hear_until(his, "seats", lambda seats: seats == [None])
        his.send(json.dumps({"version": 1, "action": BOATS[0]}))
        assert hear(his, "refusal")["refusal"]["cause"] == "unknown_token"
    assert on(other, game).sit(**{"pass": written["pass"]}).status_code == 201
    assert refusal(on(one, game).sit(**{"pass": written["pass"]})) == (401, "unknown_pass")
    assert on(one, game).act(2, BOATS[0], version=1).status_code == 200


def test_of_the_same_wish_sent_to_both_at_once_only_one_counts(fleet, front, size):
    with ThreadPoolExecutor(2) as threads:

        def race(game, ask):
            return list(threads.map(lambda server: ask(on(server, game)), fleet.servers))

        for _ in range(size(3, 100)):
            game = Match.start(front)
            moves = race(game, lambda game: game.act(1, BOATS[0], version=1))
            assert sorted(move.status_code for move in moves) == [200, 409]
            game.order(0, "end")
            asked = race(game, lambda game: game.client.post(f"{game.path}/rematch", headers=bearer(game.tokens[0])))
            assert [answer.json()["id"] for answer in asked] == [game.company()["rematch"]] * 2


def test_a_clock_rings_once_and_a_bot_moves_once(fleet, front, storage):
    game = Match.start(front, clock=2)
    with fleet.servers[0].door.live(game.id) as one, fleet.servers[1].door.live(game.id) as other:
        for live in (one, other):
            hear_until(live, "report", lambda report: report["state"]["to_act"] == 0)
    stored = storage.read(game.id)
    assert [remark.kind for remark in stored.chat] == ["stood_in"]
    assert [action.split()[0] for action in stored.actions] == ["bury", "boat"]
    assert stored.changes == 2


def test_what_a_server_missed_without_its_line_is_caught_up(fleet, front):
    one, other = fleet.servers
    game = Match.start(front)
    lines = f"FROM pg_stat_activity WHERE application_name = '{pubsub.NAME}' AND datname = current_database()"
    with ExitStack() as stack:
        hers = stack.enter_context(other.door.live(game.id, game.tokens[:1]))
        hear(hers)
        eventually(lambda: sql(fleet.database, f"SELECT count(*) {lines}") == [(2,)])
        other.process.send_signal(signal.SIGSTOP)  # or it would be back before there was anything to miss
        try:
            assert sql(fleet.database, f"SELECT pg_terminate_backend(pid, 60000) {lines}") == [(True,), (True,)]
            his = stack.enter_context(one.door.live(game.id, game.tokens[1:]))
            hear(his)
            on(one, game).act(1, BOATS[0]).raise_for_status()
        finally:
            other.process.send_signal(signal.SIGCONT)
        assert [step["version"] for step in hear(hers, "steps")["steps"]] == [2]
        for server in fleet.servers:
            eventually(lambda server=server: present(on(server, game).company()) == [True, True])


def test_games_go_on_when_a_server_is_killed(fleet, front, storage, size):
    game, crowd = Match.start(front), Crowd(fleet.front)
    with crowd.playing():
        for turn in range(size(1, 10)):
            doomed, spared = fleet.servers[:: 1 if turn % 2 else -1]
            with doomed.door.live(game.id, game.tokens[1:]), spared.door.live(game.id, game.tokens[:1]) as hers:
                hear_until(hers, "company", lambda company: present(company) == [True, True])
                wait_until_it_takes_moves(doomed)
                with fleet.without(doomed):
                    crowd.wait_for_moves()
                    hear_until(hers, "company", lambda company: present(company) == [True, False])
                    assert game.company()["stage"] == "playing"
                    assert not [each.id for each in crowd.games if each.id in nginx_logs(fleet)]
    crowd.check(storage, front)


def wait_until_it_takes_moves(server):
    before = server.metric("actions_total")
    eventually(lambda: server.metric("actions_total") > before)


def nginx_logs(fleet):
    return "".join(log.read_text() for log in fleet.folder.glob("*.log"))


def wrong_guesses_until_refused(client):
    """Each says that it is passed on for somebody new. A minute that turns meanwhile only doubles the count."""
    for number in range(250):
        if client.get(NO_CODE, headers={"X-Forwarded-For": f"127.0.1.{number}"}).status_code == 429:
            return number
    raise AssertionError("he is never refused")


def test_limits_count_the_client_behind_the_proxy_and_nobody_else_is_believed(fleet):
    with fleet.front.client("127.0.0.2") as guesser, fleet.front.client("127.0.0.3") as neighbour:
        assert wrong_guesses_until_refused(guesser) >= GUESSES
        for _ in fleet.servers:
            assert refusal(neighbour.get(NO_CODE)) == (404, "no_such_code")
    with fleet.servers[0].door.client("127.0.0.4") as stranger:
        assert wrong_guesses_until_refused(stranger) >= GUESSES


def test_the_proxy_lets_through_what_it_should(fleet, front):
    assert front.get("/healthz").json() == {"status": "ok"}
    assert front.get(str(front.base_url).rstrip("/")).headers["location"] == fleet.front.url
    for path in ("/metrics", "/%6detrics", "/metrics%0A", "/metrics/"):
        assert front.get(path).status_code == 404
    assert refusal(front.get("/", headers={"Host": "elsewhere.example"})) == (400, "unknown_host")
    assert refusal(front.get("/", headers={"Origin": "https://elsewhere.example"})) == (403, "foreign_origin")


def test_a_browser_plays_under_the_sub_path(fleet, front, storage):
    game, answers = Match.start(front), []
    flags = ["--no-proxy-server", f"--host-resolver-rules=MAP {NAME} 127.0.0.1"]
    with (
        sync_playwright() as playwright,
        launch(playwright, *flags) as browser,
    ):
        context = browser.new_context(**DESKTOP, ignore_https_errors=True)
        for setting, value in (("pace", '"instant"'), ("life", "false")):
            context.add_init_script(f"if (origin !== 'null') localStorage['sjorovaron.{setting}'] = '{value}'")
        context.on("response", lambda answer: answers.append((answer.url, answer.status)))
        player = Player(context, storage)
        context.on("requestfailed", lambda request: player.errors.append(request.url))
        player.page.goto(fleet.front.url, wait_until="networkidle")
        player.page.goto(f"{fleet.front.url}games/{game.id}#seat={game.tokens[1]}")
        player.play(BOATS[0])
        player.page.wait_for_load_state("networkidle")
        [cookie] = [cookie for cookie in context.cookies() if cookie["value"] == game.tokens[1]]
        assert player.errors == []
    assert storage.read(game.id).actions[-1] == BOATS[0]
    assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == (f"/pirates/api/games/{game.id}", True, True)
    assert [(url, status) for url, status in answers if status >= 400 or fleet.front.url not in url] == []
