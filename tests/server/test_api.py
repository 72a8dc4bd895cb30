import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from sjorovaron.server.security import rate_limits
from sjorovaron.table import record
from tests import prepared
from tests.server.matches import BOATS, TWO_PEOPLE, Match, refusal
from tests.servers import bearer, eventually, hosted


def test_a_new_game_has_begun_and_gives_each_person_a_token(client):
    begun = client.post("/api/games", json={"island": "skerry", "seats": [{"bot": "mate"}, {"name": "Åsa"}]}).json()
    assert begun["tokens"][0] is None
    game = Match(client, begun["id"], begun["tokens"])
    seen = game.look(1)
    assert (seen["version"], seen["state"]["to_act"], seen["commitment"]) == (1, 1, begun["commitment"])
    assert sorted(seen["legal"]) == sorted(BOATS)
    assert game.look()["legal"] == []


def test_an_action_is_answered_with_its_throw(client, storage):
    game = Match.start(client)
    game.act(1, BOATS[0])
    game.act(0, BOATS[1])
    answer = game.act(0, "walk").json()
    *_, walk, throw = storage.read(game.id).actions
    assert (walk, throw) == ("walk", f"die {answer['state']['steps']}")
    assert answer == game.look(0)
    assert answer["version"] == 5


def test_the_state_has_every_key_of_the_snapshot(client, storage):
    game = Match.start(client)
    replay = storage.read(game.id).setup.new_game()
    replay.play(storage.read(game.id).actions[0])
    assert game.look()["state"] == replay.snapshot()


def test_the_server_plays_the_bots(client):
    game = Match.start(client, seats=[{"name": "Åsa"}, {"bot": "mate"}, {"bot": "deckhand"}])
    assert len(eventually(lambda: game.look(0)["legal"])) == 4


@pytest.mark.parametrize(("auto", "rests_by_itself"), [(False, False), (True, True)])
def test_a_forced_step_is_played_for_a_person_only_with_auto(client, storage, auto, rests_by_itself):
    id, tokens, action = prepared.store(storage, "before a rest", auto=auto)
    game = Match(client, id, tokens)
    version = game.look()["version"]
    game.act(game.look()["state"]["to_act"], action)
    assert ("rest" in storage.read(id, version).actions) == rests_by_itself


def test_a_forced_call_is_never_played_for_him(client):
    game = Match.start(client, seats=[{"auto": True}, {"auto": True}])
    game.act(1, BOATS[0])
    assert game.act(0, BOATS[1]).json()["legal"] == ["walk"]


def test_seats_keep_their_order_unless_lots_are_drawn(client):
    seats = [{"name": name} for name in "abcdef"]
    orders = {
        lots: {
            "".join(s["name"] for s in Match.start(client, seats=seats, draw_lots=lots).look()["seats"])
            for _ in range(4)
        }
        for lots in (False, True)
    }
    assert orders[False] == {"abcdef"}
    assert len(orders[True]) > 1


def test_a_seat_without_a_pirate_gets_a_free_one(client):
    seats = Match.start(client, seats=[{}, {"pirate": "hook"}, {}]).look()["seats"]
    assert [seat["pirate"] for seat in seats] == ["markisen", "hook", "tjo-pang"]


def test_names_come_back_as_typed(client):
    names = ["Åsa <b>&amp;", "👨‍👩‍👧 {who} %s"]
    assert [seat["name"] for seat in Match.start(client, seats=[{"name": n} for n in names]).look()["seats"]] == names


@pytest.mark.parametrize(
    ("wanted", "named"),
    [
        ({"island": "atlantis"}, "atlantis"),
        ({"island": "src/sjorovaron/islands/kidd.toml"}, "island"),
        ({"seats": [{}]}, "seats"),
        ({"seats": [{}] * 7}, "seats"),
        ({"seats": [{}, {"bot": "os:system"}]}, "bot"),
        ({"seats": [{}, {"bot": ""}]}, "bot"),
        ({"seats": [{}, {"bot": "admiral"}]}, "admiral"),
        ({"seats": [{"pirate": "hook"}, {"pirate": "hook"}]}, "two seats"),
        ({"seats": [{}, {"pirate": "sparrow"}]}, "sparrow"),
        ({"seats": [{}, {"name": "x" * 41}]}, "A name may have at most 40 characters"),
        ({"seats": [{}, {"name": "a\x00b"}]}, "control characters"),
        ({"seats": [{}, {"name": "\ud800"}]}, "A name may not hold half a character"),
        ({"rules": {"hit_faces": 6}}, "rules.hit_faces"),
        ({"rules": {"hit_faces": True}}, "rules.hit_faces"),
        ({"rules": {"leathal": True}}, "rules.leathal"),
        ({"seed": "00"}, "seed"),
    ],
)
def test_a_bad_set_up_is_refused_with_its_cause(client, storage, wanted, named):
    response = client.post(
        "/api/games", content=json.dumps(TWO_PEOPLE | wanted), headers={"Content-Type": "application/json"}
    )
    assert refusal(response) == (422, "malformed")
    assert named in response.json()["detail"]
    assert storage.listings() == []


def test_a_malformed_body_is_refused_in_the_callers_language_with_its_places(client):
    body = {"seats": [{"bot": "no such"}, {"name": "x" * 41}], "rules": {"wound_turns": 0}}
    assert client.post("/api/games", json=body, headers={"Accept-Language": "sv"}).json() == {
        "cause": "malformed",
        "detail": "rules.wound_turns: måste vara minst 1; seats.0.bot: är inte skrivet som det ska; "
        "Ett namn får ha högst 40 tecken.",
        "places": ["rules.wound_turns", "seats.0.bot", "seats.1.name"],
    }


def test_bad_actions_are_refused_and_change_nothing(client, storage):
    game, other = Match.start(client), Match.start(client)
    before = game.look(1)
    good = {"version": 1, "action": BOATS[0]}

    def post(headers=None, **request):
        headers = {"Content-Type": "application/json"} | (bearer(game.tokens[1]) if headers is None else headers)
        return refusal(client.post(f"{game.path}/actions", headers=headers, **request))

    assert post({}, json=good) == (401, "no_token")
    assert post(bearer("guess"), json=good) == (401, "unknown_token")
    assert post(bearer(other.tokens[1]), json=good) == (401, "unknown_token")
    assert post({"Authorization": "Basic eDp5"}, json=good) == (401, "unknown_token")
    assert post(bearer(game.tokens[0]), json=good) == (403, "out_of_turn")
    assert post(json=good | {"version": 0}) == post(json=good | {"version": 10**30}) == (409, "stale_version")
    assert post(json=good | {"action": "boat a1"}) == (422, "no_free_boat_there")
    assert post(json=good | {"action": "die 6"}) == (422, "no_throw_is_due")
    assert post(json=good | {"action": "dance"}) == (422, "not_an_action")
    for body in (
        b"",
        b"{",
        b"[]",
        b"\xff\xfe\xfd",
        b"[" * 9000,
        b'{"version": "1", "action": "walk"}',
        b'{"version": 1}',
    ):
        assert post(content=body) == (422, "malformed")
    assert post(json=good | {"action": "x" * rate_limits.MAX_BODY}) == (413, "too_large")
    assert post(content=iter([b" " * rate_limits.MAX_BODY] * 2)) == (413, "too_large")
    assert game.look(1) == before
    assert len(storage.read(game.id).actions) == 1


@pytest.mark.parametrize("id", ["0" * 32, "nonsense", "%00"])
def test_an_unknown_game_is_not_found(client, id):
    for response in (client.get(f"/api/games/{id}"), client.get(f"/api/games/{id}/record")):
        assert refusal(response) == (404, "no_such_game")
    assert client.get(f"/games/{id}").status_code == 404


def test_no_route_lists_games(client):
    assert client.get("/api/games").status_code == 405


def test_a_refusal_is_said_in_the_callers_language(client):
    game = Match.start(client)
    client.headers["Accept-Language"] = "sv"
    assert game.act(0, BOATS[0]).json()["detail"] == "Det är inte din tur."


def test_of_many_clicks_at_once_only_one_acts(client, storage):
    game = Match.start(client)
    with ThreadPoolExecutor(8) as pool:
        statuses = list(pool.map(lambda _: game.act(1, BOATS[0], version=1).status_code, range(8)))
    assert sorted(statuses) == [200] + [409] * 7
    assert storage.read(game.id, 1).actions == [BOATS[0]]


def test_too_many_new_games_are_refused(storage):
    with hosted(storage, limit_factor=2 / 600) as client:
        *begun, last = [client.post("/api/games", json=TWO_PEOPLE) for _ in range(3)]
    assert [response.status_code for response in begun] == [201, 201]
    assert refusal(last) == (429, "too_many_games")
    assert 0 < int(last.headers["Retry-After"]) <= 61
    assert len(storage.listings()) == 2


def test_the_record_is_withheld_until_the_end_and_then_verifies(client, storage):
    id, tokens, action = prepared.store(storage, "ending boat")
    game = Match(client, id, tokens)
    assert refusal(client.get(f"{game.path}/record")) == (409, "game_is_not_over")
    end = game.act(game.look()["state"]["to_act"], action).json()
    written = record.Record(**client.get(f"{game.path}/record").json())
    assert record.verify(written, end["commitment"]).snapshot() == end["state"]
    assert refusal(game.act(0, "walk")) == (403, "game_is_over")


def test_a_rematch_moves_the_first_seat_on_and_keeps_the_tokens(client, storage):
    id, tokens, action = prepared.store(storage, "ending boat")
    game = Match(client, id, tokens)

    def ask(token):
        return client.post(f"{game.path}/rematch", headers=bearer(token))

    assert refusal(ask(tokens[0])) == (409, "game_is_not_over")
    end = game.act(game.look()["state"]["to_act"], action).json()
    assert refusal(ask(None)) == (401, "no_token")
    assert ask(tokens[0]).json() == ask(tokens[1]).json()
    seen = Match(client, ask(tokens[0]).json()["id"], tokens).look(0)
    assert [seat["name"] for seat in seen["seats"]] == ["Bo", "Cleo", "Åsa"]
    assert (seen["yours"], seen["rules"], seen["version"]) == ([2], end["rules"], 1)
    assert seen["commitment"] != end["commitment"]


def test_the_options_are_the_names_that_a_game_may_use(client):
    options = client.get("/api/options").json()
    assert options["islands"]["skerry"] == {"sv": "Skäret", "en": "The Skerry"}
    seats = [{"pirate": pirate, "bot": bot} for pirate, bot in zip(options["pirates"], options["bots"], strict=False)]
    assert Match.start(client, seats=[*seats, {}]).tokens[:2] == [None, None]


def test_openapi_describes_every_route_and_its_refusals(client):
    paths = client.get("/openapi.json").json()["paths"]
    games = {f"/api/games{tail}" for tail in ("", "/{id}", "/{id}/actions", "/{id}/record", "/{id}/rematch")}
    tails = ("company", "invitation", "news", "seats", "seat-requests", "tokens", "orders")
    company = {f"/api/games/{{id}}/{tail}" for tail in tails}
    others = {f"/api/{tail}" for tail in ("options", "lobbies", "codes/{code}", "replays", "replays/{replay}/record")}
    coach = {"/api/games/{id}/hint", "/api/replays/{replay}/review"}
    islands = {f"/api/islands{tail}" for tail in ("", "/{id}", "/{id}/summary")}
    drafts = {f"/api/drafts/{tail}" for tail in ("open", "check", "picture", "finish", "file", "trial")}
    slow = ["/api/summaries", "/api/push/key", "/api/push/unsubscribe", "/api/games/{id}/subscription"]
    assert set(paths) == {"/healthz", *slow, *games, *company, *others, *coach, *islands, *drafts}
    assert {"401", "403", "404", "409", "413", "422"} <= set(paths["/api/games/{id}/actions"]["post"]["responses"])
    assert client.get("/healthz").status_code == 200
