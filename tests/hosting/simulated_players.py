"""People who play on, whatever happens to the server, and remember all that they were told."""

import json
import random
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass, field

import httpx
from websockets.exceptions import WebSocketException

from sjorovaron.table import record
from sjorovaron.table.change import Change
from sjorovaron.table.protocol import reports
from sjorovaron.table.state import TableState
from tests.server.matches import Match
from tests.servers import bearer, eventually, hear

PEOPLE = [{"name": "Åsa"}, {"name": "Bo"}]
WITH_BOTS = [{"name": "Åsa"}, {"bot": "deckhand"}, {"bot": "mate"}]


@dataclass
class SeenGame:
    """What the players of one game were told."""

    id: str
    tokens: list
    commitment: str
    version: int = 0
    over: bool = False
    acknowledged: list = field(default_factory=list)
    states: list = field(default_factory=list)
    steps: list = field(default_factory=list)

    def see(self, report):
        assert report["version"] >= self.version, "the game has gone back"
        self.version, self.over = report["version"], report["stage"] == "finished"
        self.states.append((report["version"], report["state"]))

    def check(self, storage):
        """The stored game must begin with all that they were told."""
        stored = storage.read(self.id)
        change = Change(TableState(self.id, stored.setup))
        for action in stored.actions:
            change.play(action)
        steps = {step["version"]: step for step in json.loads(json.dumps(reports.steps_shown(change.steps)))}
        assert len(stored.actions) >= self.version
        assert [(version, stored.actions[version]) for version, _ in self.acknowledged] == self.acknowledged
        assert len(dict(self.acknowledged)) == len(self.acknowledged)
        assert [(version, steps[version]["state"]) for version, _ in self.states] == self.states
        assert [steps[step["version"]] for step in self.steps] == self.steps
        assert len({step["version"] for step in self.steps}) == len(self.steps)

    def verify(self, client):
        """Ends the game. Its record must have the seed's throws, each once and in order."""
        match = Match(client, self.id, self.tokens)
        match.try_command(0, "end")
        record.verify(record.parse(client.get(f"{match.path}/record").raise_for_status().content), self.commitment)


class PlayerGroup:
    """Plays game after game. It listens on a socket, and moves there or over HTTP."""

    def __init__(self, endpoint, seats, over_http):
        self.games, self.moves = [], 0
        self._endpoint, self._seats, self._over_http = endpoint, seats, over_http

    def play(self, stopping):
        with self._endpoint.client() as client:
            while not stopping.is_set():
                try:
                    if not self.games or self.games[-1].over:
                        begun = client.post("/api/games", json={"island": "skerry", "seats": self._seats})
                        self.games.append(SeenGame(**begun.raise_for_status().json()))
                    self._play_on(client, self.games[-1], stopping)
                except httpx.HTTPStatusError as error:
                    if error.response.status_code not in (502, 503):
                        raise
                    stopping.wait(0.1)
                except (TimeoutError, httpx.TimeoutException):
                    raise  # a broken connection is expected, but a table that stalls is not
                except (httpx.TransportError, WebSocketException, OSError):
                    stopping.wait(0.1)

    def _play_on(self, client, game, stopping):
        with self._endpoint.live(game.id, filter(None, game.tokens)) as live:
            while not (game.over or stopping.is_set()):
                news = hear(live)
                if refusal := news.get("refusal"):
                    assert refusal["cause"] in ("storage_failed", "stale_version")
                    stopping.wait(0.1)
                    return
                game.steps += news.get("steps", [])
                if (report := news.get("report")) and (not self._over_http or report["version"] >= game.version):
                    game.see(report)
                    if report["legal"]:
                        self._move(client, live, game, report)

    def _move(self, client, live, game, report):
        move = {"version": report["version"], "action": random.choice(report["legal"])}
        if self._over_http:
            token = game.tokens[report["state"]["to_act"]]
            answer = client.post(f"/api/games/{game.id}/actions", json=move, headers=bearer(token))
            if answer.status_code == 409:  # his move from before the break was stored after all
                return
            game.see(answer.raise_for_status().json())
            game.acknowledged.append((move["version"], move["action"]))
        else:
            live.send(json.dumps(move))
        self.moves += 1


class SimulatedPlayers:
    def __init__(self, endpoint):
        self._groups = [
            PlayerGroup(endpoint, seats, over_http) for seats in (PEOPLE, WITH_BOTS) for over_http in (True, False)
        ]

    @property
    def games(self):
        return [game for group in self._groups for game in group.games]

    @contextmanager
    def playing(self):
        stopping = threading.Event()
        with ThreadPoolExecutor(len(self._groups)) as threads:
            self._playing = [threads.submit(group.play, stopping) for group in self._groups]
            try:
                self.wait_for_moves()
                yield
            finally:
                stopping.set()
        for group in self._playing:
            group.result()

    def wait_for_moves(self, moves=4):
        """At every table. Four are more than a turn, so the bots have moved too."""
        goals = [(group, group.moves + moves) for group in self._groups]

        def reached():
            for group in self._playing:
                if group.done():
                    group.result()
            return all(group.moves >= goal for group, goal in goals)

        eventually(reached)

    def check(self, storage, client):
        for game in self.games:
            game.check(storage)
            game.verify(client)
