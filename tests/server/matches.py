"""A game as a script plays it, over HTTP."""

import secrets
from itertools import cycle

from sjorovaron import Island
from tests.servers import bearer

TWO_PEOPLE = {"island": "skerry", "seats": [{"name": "Åsa"}, {"name": "Bo"}], "rules": {}}
BOATS = [f"boat {cell}" for cell in Island.load("skerry").boats]


class Match:
    def __init__(self, client, id, tokens):
        self.client, self.id, self.tokens = client, id, tokens
        self.path = f"/api/games/{id}"

    @classmethod
    def start(cls, client, **wanted):
        response = client.post("/api/games", json=TWO_PEOPLE | wanted)
        assert response.status_code == 201, response.text
        return cls(client, response.json()["id"], response.json()["tokens"])

    def look(self, seat=None):
        return self.client.get(self.path, headers=bearer(seat is not None and self.tokens[seat])).json()

    def act(self, seat, action, version=None):
        body = {"version": self.look()["version"] if version is None else version, "action": action}
        return self.client.post(f"{self.path}/actions", json=body, headers=bearer(self.tokens[seat]))

    def company(self, seat=None):
        return self.client.get(f"{self.path}/company", headers=bearer(seat is not None and self.tokens[seat])).json()

    def try_command(self, seat, order, **more):
        """`order` is the command's name, under its key on the wire."""
        body = {"order": order, **more}
        return self.client.post(f"{self.path}/orders", json=body, headers=bearer(self.tokens[seat]))

    def command(self, seat, order, **more):
        response = self.try_command(seat, order, **more)
        assert response.status_code == 200, response.text
        return response.json()

    def ask_for(self, pirate):
        """The request's token is added to the others, although it holds no seat yet."""
        return self._keep_token(self.client.post(f"{self.path}/seat-requests", json={"pirate": pirate}))

    @classmethod
    def lobby(cls, client, *names, **wanted):
        """Its tokens are in the order in which they sat down."""
        response = client.post("/api/lobbies", json={"island": "skerry", **wanted})
        assert response.status_code == 201, response.text
        lobby = cls(client, response.json()["id"], [])
        for name in names:
            assert lobby.sit(name=name).status_code == 201
        return lobby

    def sit(self, **wanted):
        return self._keep_token(self.client.post(f"{self.path}/seats", json=wanted))

    def _keep_token(self, response):
        if response.status_code == 201:
            self.tokens.append(response.json()["token"])
        return response


class Poller:
    """A page that polls, at each of these games' servers in turn."""

    def __init__(self, *games, tokens=()):
        self._games, self._poll = cycle(games), {"viewer": secrets.token_hex(16), "tokens": list(tokens)}

    def try_poll(self, wait=False):
        game = next(self._games)
        return game.client.post(f"{game.path}/news", json=self._poll | {"wait": wait})

    def poll(self, wait=False):
        answer = self.try_poll(wait).raise_for_status().json()
        self._poll["seen"] = answer["seen"]
        return answer["news"]


def refusal(response):
    assert response.json()["detail"]
    return response.status_code, response.json()["cause"]
