"""A browser's games, in a line each."""

import json
import time

from sjorovaron import events
from sjorovaron.table import record
from sjorovaron.table.record_import import import_record
from tests import records
from tests.server.matches import Match, refusal


def summaries(client, *games):
    asked = [{"id": id, "tokens": tokens} for id, *tokens in games]
    return client.post("/api/summaries", json={"games": asked}).raise_for_status().json()


def test_each_says_whose_turn_it_is_and_a_game_that_is_gone_is_left_out(client):
    began = time.time()
    game, lobby = Match.start(client, clock=3 * 86400), Match.lobby(client, "Åsa")
    mine, theirs, unbegun = summaries(
        client, (game.id, game.tokens[1]), ("0" * 32,), (game.id, game.tokens[0], "no seat's"), (lobby.id,)
    )
    assert [(each["awaited"], each["your_turn"]) for each in (mine, theirs)] == [(1, True), (1, False)]
    assert 71 * 3600 < mine["seconds_left"] <= 72 * 3600
    assert began - 1 <= mine["played_at"] <= time.time()
    assert (unbegun["stage"], unbegun["awaited"], unbegun["round"], mine["replay"]) == ("lobby", None, 0, None)
    assert refusal(client.post("/api/summaries", json={"games": [{"id": game.id}] * 21})) == (422, "malformed")


def test_a_finished_game_has_its_winner_its_hits_and_its_replay(client, storage):
    raw = json.dumps(records.honest()).encode()
    (setup, actions), game = import_record(raw), record.verify(record.parse(raw))
    storage.add_game(id := "a" * 32, setup, actions, "nobody")
    [told], again, hits = summaries(client, (id,)), setup.new_game(), [0, 0, 0]
    for action in actions:
        for shot in (event for event in again.play(action) if isinstance(event, events.Fired)):
            hits[shot.seat] += action == "hit"
    assert sum(hits) > 0
    assert (told["stage"], told["winner"], told["hits"]) == ("finished", game.winner, hits)
    assert game.snapshot()["round"] - told["round"] in (0, 1)
    assert client.get(f"/replays/{told['replay']}").status_code == 200
