"""A prepared game whose seats are on different devices, and what those without a browser do in it."""

import json

import httpx

from sjorovaron.bots import make_bot
from sjorovaron.table.state.tokens import hash_token
from sjorovaron.table.store import restore
from tests import prepared
from tests.browser.player import PHONE
from tests.servers import bearer, eventually, stored_game

TELEVISION = {"viewport": {"width": 1920, "height": 1080}}
SMALL = {"viewport": {"width": 900, "height": 640}}  # a wide screen that is cheap to paint
CHEAP_PHONE = {**PHONE, "device_scale_factor": 1}


class Friends:
    """Åsa, in the first seat, is the host."""

    def __init__(self, url, storage, name):
        self.url, self.storage = url, storage
        self.id, self.tokens, self.action = prepared.store(storage, name)
        self.pirates = [seat.pirate for seat in storage.read(self.id).setup.seats]
        self.to_act = self.game.to_act

    @property
    def game(self):
        return stored_game(self.storage, self.id)

    def seat(self, player, *seats, query=""):
        """With no seats, he is an onlooker."""
        tokens = "&".join(f"seat={self.tokens[seat]}" for seat in seats)
        player.page.goto(f"/games/{self.id}{query}{'#' * bool(tokens)}{tokens}")
        player.wait_for("#screen[data-version]")
        return player.page

    def ask(self, seat, route, body, method="POST"):
        url = f"{self.url}/api/games/{self.id}{route}"
        sent = httpx.request(method, url, json=body, headers=bearer(self.tokens[seat]), timeout=60, trust_env=False)
        return sent.raise_for_status()

    def command(self, seat, order, **details):
        return self.ask(seat, "/orders", {"order": order, **details}).json()

    def play(self):
        """The move that the game was prepared for."""
        version = self.ask(self.to_act, "", None, "GET").json()["version"]
        self.ask(self.to_act, "/actions", {"version": version, "action": self.action})


def card(page, seat):
    return page.locator(f'.pirate-card[data-seat="{seat}"]')


def choice(game):
    return make_bot("mate", seed=7).choose(game.view(game.to_act))


def play_out_by_http(players, url):
    """Far quicker than by pointing. It plays for whoever is awaited: a stand-in is recalled when the others are out."""
    id, storage = players[0].game_id, players[0].storage
    kept = (json.loads(player.page.evaluate(f"localStorage['sjorovaron.game.{id}']")) for player in players)
    tokens = {hash_token(token): token for each in kept for token in each["tokens"]}
    state = None

    def people_are_awaited():
        nonlocal state
        state, _ = restore(storage.read, id, state)
        return state.awaits != "bot"

    with httpx.Client(timeout=60, trust_env=False) as client:
        while eventually(people_are_awaited) and not state.over:
            move = {"version": state.version, "action": str(choice(state.game))}
            headers = bearer(tokens[state.awaited.token_hash])
            client.post(f"{url}/api/games/{id}/actions", json=move, headers=headers).raise_for_status()
