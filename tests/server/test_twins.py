"""Two games alike but for `bury` must send the same bytes to whoever does not know, until the digging starts."""

from contextlib import ExitStack

import pytest

from sjorovaron import Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.server import api
from sjorovaron.table.dice import Dice
from sjorovaron.table.seats import PIRATES, Seat, Setup, token_hash
from tests.server.matches import Match
from tests.servers import bearer, hosted, listening, storage_at, stored_game

ID, TOKENS = "1" * 32, ["first", "second", "third"]


class Twin:
    def __init__(self, stack, file, seed, site):
        seats = tuple(Seat(pirate, auto=True) for pirate in PIRATES[:3])
        setup = Setup(Island.load("skerry"), Rules(hit_faces=4), seats, Dice(bytes([seed]) * 32))
        self.storage = stack.enter_context(storage_at(f"sqlite:///{file}"))
        self.storage.add_game(ID, setup, list(map(token_hash, TOKENS)), [f"bury {site}"], "person")
        self.client = stack.enter_context(hosted(self.storage))
        self.match = Match(self.client, ID, TOKENS)
        self.sockets = {
            token: stack.enter_context(listening(self.client, ID, [token])) for token in ["nobody", *TOKENS]
        }

    def bytes_for(self, token, thoroughly):
        path, headers = self.match.path, bearer(token in TOKENS and token)
        responses = [self.client.get(path, headers=headers)]
        sent = [self.sockets[token].recv(timeout=60)]
        if thoroughly:
            dig = {"version": responses[0].json()["version"], "action": "dig"}
            responses.append(self.client.post(f"{path}/actions", json=dig, headers=headers))
            responses += [self.client.get(page, headers=headers) for page in (f"{path}/record", f"/games/{ID}")]
            with listening(self.client, ID, [token]) as socket:
                sent.append(socket.recv(timeout=60))
        return sent + [(r.status_code, [h for h in r.headers.raw if h[0] != b"date"], r.content) for r in responses]


def compare_twins(folder, seed):
    """Returns how many times the bytes were compared after somebody had come to know."""
    with ExitStack() as stack:
        twins = [Twin(stack, folder / f"{seed}-{site}.sqlite", seed, site) for site in (1 + seed % 4, 5 + seed % 5)]
        bot, in_the_hunt = make_bot("mate", seed), 0
        while not (game := stored_game(twins[0].storage, ID)).over:
            knows = [pirate["knows"] for pirate in game.snapshot()["pirates"]]
            for token in ["nobody", *(token for token, known in zip(TOKENS, knows, strict=True) if not known)]:
                one, other = (twin.bytes_for(token, thoroughly=any(knows)) for twin in twins)
                assert one == other, "the twins differ"
            in_the_hunt += any(knows)
            action = str(bot.choose(game.view(game.to_act)))
            if action == "dig":
                break
            for twin in twins:
                assert twin.match.act(game.to_act, action).status_code == 200
        return in_the_hunt


def test_nothing_that_is_sent_betrays_the_site(tmp_path, size):
    assert sum(compare_twins(tmp_path, seed) for seed in range(size(1, 10))) > 0


def test_a_planted_leak_is_found(tmp_path, monkeypatch):
    honest = api.report

    def leaky(id, setup, ledger, seats):
        return honest(id, setup, ledger, seats).model_copy(update={"site": str(ledger.game.history[0])})

    monkeypatch.setattr(api, "report", leaky)
    with pytest.raises(AssertionError, match="the twins differ"):
        compare_twins(tmp_path, 0)
