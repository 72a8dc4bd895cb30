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
from tests.hosting.endpoints import ProxyEndpoint, hear_until, present
from tests.hosting.monitored_server import SERVE_WITH_FAST_SCHEDULER, MonitoredServer
from tests.hosting.services import NAME, from_the_manual, reserved_port, running_nginx, sql
from tests.hosting.simulated_players import SimulatedPlayers
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, eventually, hear, storage_at

GUESSES = 60
NO_CODE = "/api/codes/BBB-BBB-BBB"


@dataclass
class Deployment:
    servers: list
    proxy: ProxyEndpoint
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
def deployment(postgres, tmp_path_factory):
    folder, database = tmp_path_factory.mktemp("deployment"), postgres.new_database()
    with ExitStack() as stack:
        port = stack.enter_context(reserved_port())
        variables = from_the_manual("env").replace("example.org", f"{NAME}:{port}").split()
        command = ("env", *(line for line in variables if "PASSWORD" not in line), *SERVE_WITH_FAST_SCHEDULER)
        servers = [MonitoredServer(folder / name, command=command, database=database, limit_factor=1) for name in "ab"]
        for server in servers:
            stack.enter_context(server)
        tls = stack.enter_context(running_nginx(folder, port, [server.port for server in servers]))
        yield Deployment(servers, ProxyEndpoint(port, tls), database, folder)


@pytest.fixture
def proxy(deployment):
    with deployment.proxy.client() as client:
        yield client


@pytest.fixture
def storage(deployment):
    with storage_at(deployment.database) as storage:
        yield storage


def on(server, game):
    return Match(server.client, game.id, game.tokens)


def test_friends_on_different_servers_meet_chat_and_play(deployment, proxy):
    one, other = deployment.servers
    game = Match.lobby(proxy, "Åsa", "Bo")
    assert proxy.get(f"/api/codes/{game.company()['code']}").json() == {"id": game.id}
    assert proxy.get(f"{game.path}/invitation").json()["link"] == f"{deployment.proxy.url}games/{game.id}"
    with one.endpoint.live(game.id, game.tokens[:1]) as hers:
        with other.endpoint.live(game.id, game.tokens[1:]) as his, deployment.proxy.live(game.id) as onlookers:
            everybody = hers, his, onlookers
            for live in everybody:
                hear_until(live, "company", lambda company: all(present(company)) and company["onlookers"] == 1)
            for server in deployment.servers:
                on(server, game).command(1, "say", text="Hej på er")
                assert [hear(live, "talk")["talk"][0]["text"] for live in everybody] == ["Hej på er"] * 3
            game.command(0, "start")
            for live in everybody:
                hear(live, "story")
            his.send(json.dumps({"version": 1, "action": BOATS[0]}))
            first, *others = (hear(live, "steps")["steps"] for live in everybody)
            assert others == [first, first]
        hear_until(hers, "company", lambda company: present(company) == [True, False] and not company["onlookers"])
        assert other.client.delete(game.path, headers=bearer(game.tokens[0])).status_code == 204
        assert eventually(lambda: hers.close_code) == 4404


def test_a_revoked_token_is_dead_on_both(deployment, proxy):
    one, other = deployment.servers
    game = Match.start(proxy)
    with other.endpoint.live(game.id, game.tokens[1:]) as his:
        pirate = hear(his)["company"]["seats"][1]["pirate"]
        reissued = on(one, game).command(0, "reissue", pirate=pirate)
        assert reissued["invitation"]["link"].startswith(deployment.proxy.url)
        for server in (other, one):
            assert refusal(on(server, game).act(1, BOATS[0], version=1)) == (401, "unknown_token")
        hear_until(his, "seats", lambda seats: seats == [None])
        his.send(json.dumps({"version": 1, "action": BOATS[0]}))
        assert hear(his, "refusal")["refusal"]["cause"] == "unknown_token"
    assert on(other, game).sit(**{"pass": reissued["pass"]}).status_code == 201
    assert refusal(on(one, game).sit(**{"pass": reissued["pass"]})) == (401, "unknown_pass")
    assert on(one, game).act(2, BOATS[0], version=1).status_code == 200


def test_of_the_same_request_sent_to_both_at_once_only_one_counts(deployment, proxy, size):
    with ThreadPoolExecutor(2) as threads:

        def race(game, ask):
            return list(threads.map(lambda server: ask(on(server, game)), deployment.servers))

        for _ in range(size(3, 100)):
            game = Match.start(proxy)
            moves = race(game, lambda game: game.act(1, BOATS[0], version=1))
            assert sorted(move.status_code for move in moves) == [200, 409]
            game.command(0, "end")
            asked = race(game, lambda game: game.client.post(f"{game.path}/rematch", headers=bearer(game.tokens[0])))
            assert [answer.json()["id"] for answer in asked] == [game.company()["rematch"]] * 2


def test_a_turn_times_out_once_and_a_bot_moves_once(deployment, proxy, storage):
    game = Match.start(proxy, clock=2)
    with deployment.servers[0].endpoint.live(game.id) as one, deployment.servers[1].endpoint.live(game.id) as other:
        for live in (one, other):
            hear_until(live, "report", lambda report: report["state"]["to_act"] == 0)
    stored = storage.read(game.id)
    assert [line.kind for line in stored.chat] == ["stood_in"]
    assert [action.split()[0] for action in stored.actions] == ["bury", "boat"]
    assert stored.changes == 2


def test_what_a_server_missed_without_its_notifications_is_caught_up(deployment, proxy):
    one, other = deployment.servers
    game = Match.start(proxy)
    listeners = f"FROM pg_stat_activity WHERE application_name = '{pubsub.NAME}' AND datname = current_database()"
    with ExitStack() as stack:
        hers = stack.enter_context(other.endpoint.live(game.id, game.tokens[:1]))
        hear(hers)
        eventually(lambda: sql(deployment.database, f"SELECT count(*) {listeners}") == [(2,)])
        other.process.send_signal(signal.SIGSTOP)  # or it would be back before there was anything to miss
        try:
            assert sql(deployment.database, f"SELECT pg_terminate_backend(pid, 60000) {listeners}") == [
                (True,),
                (True,),
            ]
            his = stack.enter_context(one.endpoint.live(game.id, game.tokens[1:]))
            hear(his)
            on(one, game).act(1, BOATS[0]).raise_for_status()
        finally:
            other.process.send_signal(signal.SIGCONT)
        assert [step["version"] for step in hear(hers, "steps")["steps"]] == [2]
        for server in deployment.servers:
            eventually(lambda server=server: present(on(server, game).company()) == [True, True])


def test_games_go_on_when_a_server_is_killed(deployment, proxy, storage, size):
    game, players = Match.start(proxy), SimulatedPlayers(deployment.proxy)
    with players.playing():
        for turn in range(size(1, 10)):
            killed, survivor = deployment.servers[:: 1 if turn % 2 else -1]
            with (
                killed.endpoint.live(game.id, game.tokens[1:]),
                survivor.endpoint.live(game.id, game.tokens[:1]) as hers,
            ):
                hear_until(hers, "company", lambda company: present(company) == [True, True])
                wait_until_it_takes_moves(killed)
                with deployment.without(killed):
                    players.wait_for_moves()
                    hear_until(hers, "company", lambda company: present(company) == [True, False])
                    assert game.company()["stage"] == "playing"
                    assert not [each.id for each in players.games if each.id in nginx_logs(deployment)]
    players.check(storage, proxy)


def wait_until_it_takes_moves(server):
    before = server.metric("actions_total")
    eventually(lambda: server.metric("actions_total") > before)


def nginx_logs(deployment):
    return "".join(log.read_text() for log in deployment.folder.glob("*.log"))


def wrong_guesses_until_refused(client):
    """Each claims another address in X-Forwarded-For. If the limit's minute ends meanwhile, the count only doubles."""
    for number in range(250):
        if client.get(NO_CODE, headers={"X-Forwarded-For": f"127.0.1.{number}"}).status_code == 429:
            return number
    raise AssertionError("he is never refused")


def test_limits_count_the_client_behind_the_proxy_and_nobody_else_is_believed(deployment):
    with deployment.proxy.client("127.0.0.2") as guesser, deployment.proxy.client("127.0.0.3") as neighbour:
        assert wrong_guesses_until_refused(guesser) >= GUESSES
        for _ in deployment.servers:
            assert refusal(neighbour.get(NO_CODE)) == (404, "no_such_code")
    with deployment.servers[0].endpoint.client("127.0.0.4") as stranger:
        assert wrong_guesses_until_refused(stranger) >= GUESSES


def test_the_proxy_lets_through_what_it_should(deployment, proxy):
    assert proxy.get("/healthz").json() == {"status": "ok"}
    assert proxy.get(str(proxy.base_url).rstrip("/")).headers["location"] == deployment.proxy.url
    for path in ("/metrics", "/%6detrics", "/metrics%0A", "/metrics/"):
        assert proxy.get(path).status_code == 404
    assert refusal(proxy.get("/", headers={"Host": "elsewhere.example"})) == (400, "unknown_host")
    assert refusal(proxy.get("/", headers={"Origin": "https://elsewhere.example"})) == (403, "foreign_origin")


def test_a_browser_plays_under_the_sub_path(deployment, proxy, storage):
    game, answers = Match.start(proxy), []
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
        player.page.goto(deployment.proxy.url, wait_until="networkidle")
        player.page.goto(f"{deployment.proxy.url}games/{game.id}#seat={game.tokens[1]}")
        player.play(BOATS[0])
        player.page.wait_for_load_state("networkidle")
        [cookie] = [cookie for cookie in context.cookies() if cookie["value"] == game.tokens[1]]
        assert player.errors == []
    assert storage.read(game.id).actions[-1] == BOATS[0]
    assert (cookie["path"], cookie["secure"], cookie["httpOnly"]) == (f"/pirates/api/games/{game.id}", True, True)
    assert [(url, status) for url, status in answers if status >= 400 or deployment.proxy.url not in url] == []
