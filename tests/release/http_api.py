"""Every public route, the live connection, their part of /openapi.json, and the metrics."""

import json
import re
from contextlib import chdir, contextmanager
from tempfile import TemporaryDirectory
from urllib.parse import quote

from running import GAMES, fill_the_folder, server, sql
from transcript import ISLAND, documented, outcomes, show, show_each, show_events, show_series
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

PASSWORD = "räka"
REPORT_KEYS = ("version", "state", "legal", "commitment", "seats", "yours", "rules", "site", "may_undo", "stage")
ROUTES = (
    *("get /healthz", "get /api/options", "post /api/games", "get /api/games/{id}", "post /api/games/{id}/actions"),
    *("get /api/games/{id}/record", "post /api/games/{id}/rematch", "delete /api/games/{id}"),
)
TWO_PEOPLE = {"island": "island-1", "seats": [{"name": "Åsa"}, {"name": "Bo"}]}


class Game:
    def __init__(self, client, id, tokens, **_):
        self.client, self.path, self.tokens = client, f"/api/games/{id}", tokens

    def ask(self, method, tail="", seat=None, headers=(), **request):
        proof = {} if seat is None else {"Authorization": f"Bearer {self.tokens[seat]}"}
        return self.client.request(method, self.path + tail, headers=proof | dict(headers), **request)

    def look(self, seat=None):
        return self.ask("GET", seat=seat).json()

    def to_act(self):
        return self.look()["state"]["to_act"]

    def act(self, seat, action, **request):
        return self.ask("POST", "/actions", seat, json={"version": self.look()["version"], "action": action}, **request)

    @contextmanager
    def live(self, *tokens):
        with connect(f"ws://{self.client.base_url.netloc.decode()}{self.path}/live", proxy=None) as socket:
            socket.send(json.dumps({"tokens": tokens}))
            yield socket


def begin(client, body):
    return client.post("/api/games", json=body, headers={"Sjorovaron-Password": quote(PASSWORD)})


def hear(socket, key):
    while key not in (message := json.loads(socket.recv(timeout=60))):
        pass
    return message


def show_report(label, report):
    for key in REPORT_KEYS:
        if key == "state":
            show(f"{label}.state", list(documented(report[key]).values()))
        elif key == "seats":
            show_series(f"{label}.seats", report[key])
        else:
            show_each(f"{label}.{key}", outcomes(report[key]) if key == "legal" else report[key])


def show_refusal(label, response):
    show(f"refused: {label}", [response.status_code, response.json()["cause"], bool(response.json()["detail"])])


def new_games(client):
    show("GET /healthz", client.get("/healthz").status_code)
    options = client.get("/api/options").json()
    for key in ("islands", "bots", "pirates"):
        for name in options[key]:
            print(f"GET /api/options has {name} in {key}")
    seats = [{"bot": "First"}, {"name": "Åsa", "pirate": "svullo", "auto": True}, {"bot": "mate"}]
    begun = begin(client, {"island": "island-1", "seats": seats, "rules": {"hit_faces": 3, "lethal": True}})
    answer = begun.json()
    show("POST /api/games", [begun.status_code, [bool(token) for token in answer["tokens"]], answer["tokens"][0]])
    game = Game(client, **answer)
    with game.live(game.tokens[1]) as socket:
        while not (report := hear(socket, "report")["report"])["legal"]:
            pass
    show("the bot has moved", [report["version"], len(report["legal"]), report["commitment"] == answer["commitment"]])
    show_series("new game.seats", report["seats"])
    show_each("new game.rules", report["rules"])
    shuffled = Game(client, **begin(client, TWO_PEOPLE | {"island": "kidd", "draw_lots": True, "hints": True}).json())
    show("draw_lots", sorted(seat["name"] for seat in shuffled.look()["seats"]))
    show_refusal("DELETE by a guest", Game(client, **GAMES["paused"]).ask("DELETE", seat=1))
    with game.live() as socket:
        hear(socket, "report")
        show("DELETE", game.ask("DELETE", seat=1).status_code)
        show("live, when the game is deleted", closing_code(socket))
    show_refusal("a deleted game", game.ask("GET"))


def closing_code(socket):
    try:
        hear(socket, "nothing")
    except ConnectionClosed as closed:
        return closed.rcvd.code


def refusals(client, games):
    game, seat = games["playing"], games["playing"].to_act()
    show_refusal("Host", game.ask("GET", headers={"Host": "elsewhere.example"}))
    show_refusal("Origin", game.act(seat, "end", headers={"Origin": "https://elsewhere.example"}))
    show_refusal("no password", client.post("/api/games", json=TWO_PEOPLE))
    show_refusal("a wrong password", client.post("/api/games", json=TWO_PEOPLE, headers={"Sjorovaron-Password": "x"}))
    show_refusal("a module for a bot", begin(client, {"seats": [{}, {"bot": "mine:First"}]}))
    show_refusal("an unknown token", game.ask("GET", headers={"Authorization": "Bearer guess"}))
    show_refusal("no token", game.act(None, "end"))
    show_refusal("out of turn", game.act((seat + 1) % 3, "end"))
    show_refusal("a stale version", game.ask("POST", "/actions", seat, json={"version": 1, "action": "walk"}))
    show_refusal("an illegal action", game.act(seat, "dig"))
    show_refusal("nothing to undo", game.act(seat, "undo"))
    show_refusal("malformed", game.ask("POST", "/actions", seat, json={"action": 1}))
    show_refusal("too large", game.act(seat, "x" * 20_000))
    show_refusal("a record before the end", game.ask("GET", "/record"))
    show_refusal("a rematch before the end", game.ask("POST", "/rematch", 0))
    show_refusal("a lobby", games["lobby"].ask("GET"))
    show_refusal("a pause", games["paused"].act(0, "boat l3"))
    show_refusal("after the end", games["finished"].act(0, "walk"))
    details = {game.act(seat, "dig", headers={"Accept-Language": each}).json()["detail"] for each in ("sv", "en")}
    show("languages of a refusal's detail", len(details))
    with Game(client, "0" * 32, []).live() as socket:
        show("live, with no such game", closing_code(socket))


def show_news(label, news):
    show_report(f"{label} report", news["report"])
    show(f"{label} seats", news["seats"])
    if "story" in news:
        show_events(f"{label} story", news["story"])
    for step in news.get("steps", ()):
        show(f"{label} step {step['version']} state", list(documented(step["state"]).values()))
        show_events(f"{label} step {step['version']}", step["events"])


def playing_on(game):
    seat, robbery = game.to_act(), GAMES["playing"]["next"]
    with game.live("stale", *game.tokens) as socket:

        def send(action):
            socket.send(json.dumps({"version": game.look()["version"], "action": action}))

        show_news("live, first", first := hear(socket, "report"))
        answer = game.act(seat, robbery)
        show("POST actions", [answer.status_code, answer.json() == game.look(seat)])
        show_report("POST actions", answer.json())
        hear(socket, "steps")
        send("undo")
        undone = hear(socket, "report")
        show("live, undo", [undone["report"]["version"], undone["story"] == first["story"]])
        send("dig")
        refusal = hear(socket, "refusal")["refusal"]
        show("live, refusal", [refusal["cause"], bool(refusal["detail"])])
        for action in (robbery, "end", "walk"):
            send(action)
            news = hear(socket, "report")
        show_news("live, a throw", news)
        socket.send('{"ping": true}')
        show("live, ping", hear(socket, "pong"))


def the_end(client, game):
    show_report("the last move", game.act(game.to_act(), GAMES["last_move"]["next"]).json())
    record = game.ask("GET", "/record").json()
    show_series("record", [{"actions": record.pop("actions")}])
    show_series("record.island", [record.pop("island")])
    show_series("record.seats", record.pop("seats"))
    show_each("record", record)
    first, second = (game.ask("POST", "/rematch", seat) for seat in (0, 1))
    seen = Game(client, first.json()["id"], game.tokens).look(0)
    show("rematch", [first.status_code, first.json() == second.json(), seen["yours"], seen["stage"]])
    show("rematch's commitment", first.json()["commitment"] == seen["commitment"] != record["dice"]["commitment"])


def failures(client, games):
    sql(f"UPDATE actions SET action = 'dance' WHERE game = '{GAMES['ended']['id']}'")
    show_refusal("a damaged game", games["ended"].ask("GET"))
    game = Game(client, **begin(client, TWO_PEOPLE).json())
    sql("CREATE TRIGGER full BEFORE UPDATE ON games BEGIN SELECT abs(-9223372036854775808); END")
    show_refusal("a failed database", game.act(1, "boat b6"))
    sql("DROP TRIGGER full")
    for _ in range(200):
        if not (answer := begin(client, TWO_PEOPLE)).is_success:
            break
    show_refusal("too many games", answer)
    show("Retry-After", answer.headers["Retry-After"].isdigit())


def openapi(client):
    described = client.get("/openapi.json").json()
    schemas, named = described["components"]["schemas"], []

    def show_schemas(label, part):
        for name in re.findall(r"#/components/schemas/(\w+)", json.dumps(part)):
            print(f"openapi: {label} uses {name}")
            named.extend({name} - set(named))

    for route in ROUTES:
        method, path = route.split()
        operation = described["paths"][path][method]
        show(f"openapi: {route}", operation["operationId"])
        show_schemas(f"{route} body", operation.get("requestBody"))
        for status, response in operation["responses"].items():
            print(f"openapi: {route} answers {status}")
            show_schemas(f"{route} {status}", response)
    for name in named:  # it grows meanwhile
        for key, part in schemas[name].get("properties", {}).items():
            if name != "Report" or key in REPORT_KEYS:
                show(f"openapi: {name}.{key} is required", key in schemas[name].get("required", ()))
                show_schemas(f"{name}.{key}", part)


def metrics(client):
    text = client.get("/metrics").text
    for name, kind in re.findall(r"^# TYPE (sjorovaron_\w+) (\w+)", text, re.MULTILINE):
        if not name.endswith("_created"):
            show(f"metric {name}", kind)
    show("metric labels", 'sjorovaron_http_responses_total{status="403"}' in text)


if __name__ == "__main__":
    with TemporaryDirectory() as folder, chdir(folder):
        fill_the_folder()
        flags = [
            *("--host", "127.0.0.1", "--port", 0, "--database", "sqlite:///games.sqlite", "--island", ISLAND),
            *("--bot", "mine:First", "--password", PASSWORD, "--public-url", "https://club.example/"),
            *("--trusted-proxy", "127.0.0.2", "--expire-days", 36500, "--limit-factor", 0.05),
        ]
        with server("serve", *flags) as client:
            games = {stage: Game(client, **stored) for stage, stored in GAMES.items()}
            for stage in ("playing", "paused", "finished"):
                show_report(f"GET {stage}", games[stage].look(0))
            show_report("GET as an onlooker", games["playing"].look())
            new_games(client)
            refusals(client, games)
            playing_on(games["playing"])
            the_end(client, games["last_move"])
            failures(client, games)
            openapi(client)
            metrics(client)
