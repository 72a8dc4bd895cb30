"""Two games alike but for `bury` must send the same bytes to whoever does not know, until the digging starts."""

import json
import pickle
from contextlib import ExitStack

import pytest

from sjorovaron import Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.server.routes import games
from sjorovaron.server.workers.bot_pool import BotPool
from sjorovaron.table.dice import Dice
from sjorovaron.table.protocol import reports
from sjorovaron.table.state import PIRATES, Seat, Settings, Setup
from sjorovaron.table.state.tokens import hash_token
from tests import prepared
from tests.server.matches import Match
from tests.servers import bearer, eventually, hosted, listening, storage_at, stored_game

ID, TOKENS = "1" * 32, ["first", "second", "third"]
CODE, REPLAY = "BCD-FGH-JKL", "2" * 32
PAGES = [
    *(f"/api/games/{ID}/{tail}" for tail in ("record", "company", "invitation", "hint")),
    *(f"/games/{ID}{view}" for view in ("", "?tv")),
    *(f"/api/codes/{CODE}", f"/replays/{REPLAY}", f"/api/replays/{REPLAY}/record"),
    f"/api/replays/{REPLAY}/review",
]


class Twin:
    def __init__(self, stack, file, seed, site):
        seats = [
            Seat(pirate, auto=True, token_hash=hash_token(token))
            for pirate, token in zip(PIRATES, TOKENS, strict=False)
        ]
        dice, settings = Dice(bytes([seed]) * 32, (b"mine",)), Settings(code=CODE, replay=REPLAY, hints=True)
        setup = Setup(Island.load("skerry"), Rules(hit_faces=4), tuple(seats), dice, settings)
        self.storage = stack.enter_context(storage_at(f"sqlite:///{file}"))
        self.storage.add_game(ID, setup, [f"bury {site}"], "person")
        self.client = stack.enter_context(hosted(self.storage, public_url="https://pirates.test/", limit_factor=100))
        self.match = Match(self.client, ID, TOKENS)
        self.sockets, self.greetings = {}, []
        for token in ["nobody", *TOKENS]:
            self.sockets[token] = stack.enter_context(listening(self.client, ID, [token]))
            self.greetings.append(self.sockets[token].recv(timeout=60))
            self.greetings += [message for socket in self.sockets.values() for message in all_so_far(socket)]

    def bytes_for(self, token, thoroughly):
        path, headers = self.match.path, bearer(token in TOKENS and token)
        responses = [self.client.get(path, headers=headers)]
        sent = all_so_far(self.sockets[token])
        if thoroughly:
            dig = {"version": responses[0].json()["version"], "action": "dig"}
            responses.append(self.client.post(f"{path}/actions", json=dig, headers=headers))
            responses.append(self.client.post(f"{path}/tokens", json={"tokens": [token]}, headers=headers))
            responses.append(self.client.post(f"{path}/rematch", headers=headers))
            responses += [self.client.get(page, headers=headers) for page in PAGES]
            if token in TOKENS:  # an onlooker who had polled would still be counted for a while
                responses.append(self.client.post(f"{path}/news", json={"tokens": [token], "viewer": ID}))
            self.sockets[token].send(json.dumps(dig))
            sent += all_so_far(self.sockets[token])
            with listening(self.client, ID, [token]) as second_tab:
                sent.append(second_tab.recv(timeout=60))
            eventually(lambda: self.match.company()["onlookers"] == 1)
        return sent + [(r.status_code, [h for h in r.headers.raw if h[0] != b"date"], r.content) for r in responses]


def all_so_far(socket):
    socket.send('{"ping": true}')
    return list(iter(lambda: socket.recv(timeout=60), '{"pong":true}'))


def compare_twins(folder, seed, every=1):
    """Returns how many times the bytes were compared after somebody had come to know."""
    with ExitStack() as stack:
        twins = [Twin(stack, folder / f"{seed}-{site}.sqlite", seed, site) for site in (1 + seed % 4, 5 + seed % 5)]
        assert twins[0].greetings == twins[1].greetings, "the twins differ"
        bot, in_the_hunt = make_bot("mate", seed), 0
        while not (game := stored_game(twins[0].storage, ID)).over:
            knows = [pirate["knows"] for pirate in game.snapshot()["pirates"]]
            for token in ["nobody", *(token for token, known in zip(TOKENS, knows, strict=True) if not known)]:
                one, other = (
                    twin.bytes_for(token, thoroughly=any(knows) and in_the_hunt % every == 0) for twin in twins
                )
                assert one == other, "the twins differ"
            in_the_hunt += any(knows)
            action = str(bot.choose(game.view(game.to_act)))
            if action == "dig":
                break
            for twin in twins:
                assert twin.match.act(game.to_act, action).status_code == 200
                twin.match.command(game.to_act, "phrase", phrase="ahoy")
        return in_the_hunt


def test_nothing_that_is_sent_betrays_the_site(tmp_path, size):
    assert sum(compare_twins(tmp_path, seed, every=size(16, 1)) for seed in range(size(1, 10))) > 0


def test_a_hint_in_the_hunt_is_the_same_wherever_the_chest_lies(client, storage, monkeypatch):
    honest, told, answers = BotPool.hint, [], []

    async def recording(pool, view):
        told.append(pickle.dumps(view))
        return await honest(pool, view)

    monkeypatch.setattr(BotPool, "hint", recording)
    for site in (1, 9):
        id, tokens, _ = prepared.store(storage, "a stranger's turn in the hunt", hints=True, site=site)
        answer = client.get(f"/api/games/{id}/hint", headers=bearer(tokens[stored_game(storage, id).to_act]))
        answers.append((answer.status_code, answer.content))
    assert told[0] == told[1]
    assert answers[0] == answers[1] == (200, answers[0][1])


@pytest.mark.parametrize(("module", "name"), [(games, "report"), (reports, "report"), (reports, "company")])
def test_a_planted_leak_is_found(tmp_path, monkeypatch, module, name):
    honest = getattr(module, name)

    def leaky(state, *more):
        return honest(state, *more) | {"commitment": str(state.game.history[0])}

    monkeypatch.setattr(module, name, leaky)
    with pytest.raises(AssertionError, match="the twins differ"):
        compare_twins(tmp_path, 0)
