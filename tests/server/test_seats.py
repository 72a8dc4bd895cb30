"""A seat is kept, moved, given up and taken away; a game is paused, ended and deleted."""

import pytest
from websockets.exceptions import ConnectionClosed

from sjorovaron.table import record
from tests import prepared
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, client_for, eventually, hear, listening


def chat_lines(socket):
    named = lambda somebody: somebody and (somebody["name"] or somebody["pirate"])  # noqa: E731
    return [(said["kind"], named(said["who"]), named(said["whom"])) for said in hear(socket, "talk")["talk"]]


def test_a_seat_moves_to_another_device_by_a_pass_that_works_once(client):
    game = Match.start(client)
    void, written = (game.command(1, "move")["pass"] for _ in range(2))
    assert game.look(1)["yours"] == [1]
    assert refusal(client.get(game.path, headers=bearer(written))) == (401, "unknown_token")
    assert game.sit(**{"pass": written}).json()["pirate"] == "markisen"
    assert [refusal(game.sit(**{"pass": used})) for used in (void, written)] == [(401, "unknown_pass")] * 2
    assert refusal(game.act(1, BOATS[0])) == (401, "unknown_token")
    assert game.act(2, BOATS[0]).json()["seats"][1]["name"] == "Bo"


def test_reissuing_revokes_the_old_token_at_once_and_everybody_is_told(client):
    game = Match.start(client)
    with listening(client, game.id) as onlooker:
        assert chat_lines(onlooker) == []
        written = game.command(0, "reissue", pirate="markisen")["pass"]
        assert chat_lines(onlooker) == [("reissued", "Åsa", "Bo")]
        assert game.look(1)["cause"] == "unknown_token"
        assert game.company()["seats"][1]["unclaimed"]
        game.sit(**{"pass": written})
        assert chat_lines(onlooker) == [("claimed", "Bo", None)]


@pytest.mark.parametrize(
    ("seat", "command", "told"),
    [
        (1, {"order": "leave"}, ("left", "Bo", None)),
        (0, {"order": "free", "pirate": "markisen"}, ("freed", "Åsa", "Bo")),
    ],
)
def test_a_bot_plays_on_for_whoever_leaves_or_is_freed(client, seat, command, told):
    game = Match.start(client)
    written = game.command(1, "move")["pass"]
    game.command(seat, **command)
    assert len(eventually(lambda: game.look(0)["legal"])) == 5
    assert game.look(1)["cause"] == "unknown_token"
    assert refusal(game.sit(**{"pass": written})) == (401, "unknown_pass")
    with listening(client, game.id) as socket:
        assert chat_lines(socket) == [told]


def test_a_newcomer_can_be_given_a_bots_seat(client):
    game = Match.start(client, seats=[{"bot": "mate"}, {"name": "Åsa"}])
    game.sit(**{"pass": game.command(1, "reissue", pirate="hook")["pass"], "name": "Cleo"})
    seen = game.act(1, BOATS[0]).json()
    assert (seen["seats"][0], seen["state"]["to_act"]) == ({"pirate": "hook", "name": "Cleo", "bot": None}, 0)
    assert game.act(2, BOATS[1]).status_code == 200


def test_only_a_player_who_is_out_may_take_over_a_bot(client, storage):
    id, tokens, action = prepared.store(storage, "went_out")
    game = Match(client, id, tokens)
    pirates = game.act(game.look()["state"]["to_act"], action).json()["state"]["pirates"]
    [out], (bot, other) = ([n for n, pirate in enumerate(pirates) if pirate["out"] == gone] for gone in (True, False))
    names = [seat["pirate"] for seat in game.look()["seats"]]
    game.command(out, "pause")
    assert refusal(game.try_command(out, "take_over", pirate=names[bot])) == (409, "not_a_free_bot")
    game.command(bot, "leave")
    assert refusal(game.try_command(other, "take_over", pirate=names[bot])) == (409, "still_in_play")
    game.command(out, "take_over", pirate=names[bot])
    seen = game.company(out)
    assert (seen["yours"], seen["seats"][bot]["name"], seen["seats"][out]["bot"]) == (
        [bot],
        prepared.NAMES[out],
        "mate",
    )
    assert sum(seat["host"] for seat in seen["seats"] if not seat["bot"]) == 1


def test_a_seat_outlives_a_pages_storage_in_a_cookie_that_proves_nothing_else(client):
    game = Match.start(client)
    with client_for(client.base_url) as device:
        kept = device.post(f"{game.path}/tokens", json={"tokens": [game.tokens[1], "x;y"]})
        assert {"httponly", "samesite=strict"} <= set(kept.headers["Set-Cookie"].lower().split("; "))
        assert [cookie.path for cookie in device.cookies.jar] == [game.path]
        assert device.post(f"{game.path}/tokens", json={}).json() == {"tokens": [game.tokens[1]]}
        assert refusal(device.post(f"{game.path}/actions", json={"version": 1, "action": BOATS[0]}))[0] == 401
        game.command(0, "reissue", pirate="markisen")
        assert device.post(f"{game.path}/tokens", json={}).json() == {"tokens": []}
        assert not device.cookies


def test_nobody_moves_in_a_pause(client, storage):
    game = Match.start(client, seats=[{"bot": "mate"}, {"name": "Åsa"}, {"name": "Bo"}], clock=60)
    game.command(1, "pause")
    seen = game.look(2)
    assert (seen["stage"], seen["legal"], seen["seconds_left"]) == ("paused", [], None)
    assert refusal(game.act(2, BOATS[0])) == (409, "paused")
    game.command(2, "leave")
    assert (storage.read(game.id).actions[1:], storage.listings()[0].stage) == ([], "paused")
    game.command(1, "resume")
    assert len(eventually(lambda: game.look(1)["legal"])) == 5


def test_a_game_that_the_host_ends_has_a_record(client):
    game = Match.start(client)
    game.act(1, BOATS[0])
    assert game.company()["replay"] is None
    game.command(0, "end")
    assert (game.look(0)["stage"], game.look(0)["legal"]) == ("ended", [])
    assert refusal(game.act(0, BOATS[1])) == refusal(game.try_command(0, "resume")) == (403, "game_is_over")
    written = record.Record(**client.get(f"/api/replays/{game.company()['replay']}/record").json())
    assert written.ended
    assert str(record.verify(written).history[-1]) == BOATS[0]


def test_the_host_deletes_a_game_and_nothing_of_it_is_left(client, storage):
    game, other = Match.start(client), Match.start(client)
    game.command(1, "say", text="a secret")
    game.command(0, "end")
    replay = game.company()["replay"]
    assert refusal(client.delete(game.path, headers=bearer(game.tokens[1]))) == (403, "not_the_host")
    with listening(client, game.id) as socket:
        hear(socket)
        assert client.delete(game.path, headers=bearer(game.tokens[0])).status_code == 204
        with pytest.raises(ConnectionClosed, match="4404"):
            hear(socket)
    assert [client.get(path).status_code for path in (game.path, f"/replays/{replay}")] == [404, 404]
    assert [listing.id for listing in storage.listings()] == [other.id]
