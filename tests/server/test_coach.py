import asyncio
import subprocess
import sys

import pytest

from sjorovaron.coach.results import Hint, Reason, Review
from sjorovaron.server.workers import bot_worker, review_queue
from sjorovaron.server.workers.bot_pool import BotPool
from sjorovaron.table.errors import Refused
from tests import prepared
from tests.server.matches import Match, refusal
from tests.servers import bearer, eventually, hosted

AGAINST_A_BOT = [{"bot": "deckhand"}, {}]


def hint(game, seat):
    return game.client.get(f"{game.path}/hint", headers=bearer(seat is not None and game.tokens[seat]))


def ended(client):
    """The path of a review."""
    game = Match.start(client)
    game.command(0, "end")
    return f"/api/replays/{game.company()['replay']}/review"


@pytest.fixture
def quick_coach(monkeypatch):
    """For the tests that are about the table, and need no worker. A review takes as long as `held` has anything."""
    held = []

    async def give_a_hint(*_):
        return Hint("wait", Reason("wait"))

    async def review(*_):
        await asyncio.sleep(0.01)
        if "fails" in held:
            raise Refused("coach_failed")
        return bot_worker.Progress(0.5) if held else bot_worker.Progress(1, review=Review([], [], [], [], [], 1))

    monkeypatch.setattr(BotPool, "hint", give_a_hint)
    monkeypatch.setattr(BotPool, "review", review)
    return held


@pytest.mark.parametrize(
    ("wanted", "given"),
    [
        ({}, False),
        ({"hints": True}, True),
        ({"seats": AGAINST_A_BOT}, True),
        ({"seats": AGAINST_A_BOT, "hints": False}, False),
    ],
)
def test_hints_are_off_between_people_unless_the_table_says_otherwise(client, quick_coach, wanted, given):
    game = Match.start(client, **wanted)
    assert (game.look(1)["may_hint"], game.look()["may_hint"]) == (given, False)
    assert hint(game, 1).json().get("cause") == (None if given else "hints_are_off")


def test_the_host_agrees_on_hints_in_the_lobby_and_not_later(client):
    game = Match.lobby(client, "Åsa", "Bo")
    assert refusal(game.try_command(1, "terms", hints=True)) == (403, "not_the_host")
    game.command(0, "terms", hints=True)
    game.command(0, "terms", free_talk=False)
    assert refusal(hint(game, 1)) == (409, "not_begun")
    game.command(0, "start")
    assert refusal(game.try_command(0, "terms", hints=False)) == (409, "has_begun")
    assert (game.company()["hints"], game.look(1)["may_hint"]) == (True, True)


def test_a_hint_is_only_for_the_seat_to_act(client):
    game = Match.start(client, hints=True)
    assert refusal(hint(game, None)) == (401, "no_token")
    assert refusal(hint(game, 0)) == (403, "out_of_turn")
    game.command(0, "pause")
    assert refusal(hint(game, 1)) == (409, "paused")
    game.command(0, "end")
    assert refusal(hint(game, 1)) == (403, "game_is_over")


def test_a_hint_is_a_legal_action_that_changes_nothing_and_a_review_follows_the_game(client, storage):
    id, tokens, action = prepared.store(storage, "ending boat", hints=True)
    game = Match(client, id, tokens)
    seat = game.look()["state"]["to_act"]
    before, given = game.look(seat), hint(game, seat).json()
    assert given["action"] in before["legal"]
    assert (given["version"], game.look(seat)) == (before["version"], before)

    winner = game.act(seat, action).json()["state"]["winner"]
    path = f"/api/replays/{game.company()['replay']}/review"
    assert client.get(path).json() == {"progress": 0, "review": None, "so_far": None}
    review = eventually(lambda: client.get(path).json()["review"])
    assert review["chances"][-1][winner] == 100
    assert review["accounts"][winner]["verdict"]["key"].startswith("won_")
    client.delete(game.path, headers=bearer(tokens[0]))
    assert refusal(client.get(path)) == (404, "no_such_game")


def test_hints_and_new_reviews_are_rate_limited(storage, quick_coach):
    with hosted(storage, limit_factor=0.1) as client:
        game = Match.start(client, hints=True)
        assert [hint(game, 1).status_code for _ in range(4)] == [200, 200, 200, 429]
        first = ended(client)
        eventually(lambda: client.get(first).json()["progress"] == 1)
        assert refusal(client.get(ended(client))) == (429, "too_many_reviews")
        assert client.get(first).status_code == 200


def test_only_so_many_reviews_wait_or_are_kept(own_client, monkeypatch, quick_coach):
    monkeypatch.setattr(review_queue, "MAX_WAITING", 1)
    monkeypatch.setattr(review_queue, "KEPT", 1)
    first, second = ended(own_client), ended(own_client)
    quick_coach.append("held")
    eventually(lambda: own_client.get(first).json()["progress"] == 0.5)
    assert refusal(own_client.get(second)) == (503, "coach_is_busy")
    quick_coach.clear()
    for path in (first, second):
        eventually(lambda path=path: own_client.get(path).json()["progress"] == 1)
    assert own_client.get(first).json()["progress"] == 0


def test_a_review_that_fails_says_so_and_can_be_asked_for_again(client, quick_coach):
    path = ended(client)
    quick_coach.append("fails")
    eventually(lambda: client.get(path).json().get("cause") == "coach_failed")
    quick_coach.clear()
    eventually(lambda: client.get(path).json()["progress"] == 1)


def test_a_bot_moves_between_the_slices_of_a_review(own_client, monkeypatch):
    async def never_done(task):
        await asyncio.sleep(0.01)
        return bot_worker.Progress(0.5) if task.func is bot_worker.review else task.args[-1].legal_actions()[0]

    monkeypatch.setattr("sjorovaron.server.workers.bot_pool._run", never_done)
    path = ended(own_client)
    eventually(lambda: own_client.get(path).json()["progress"])
    game = Match.start(own_client, seats=[{}, {"bot": "captain"}])  # a mate would not stand in the coach's line
    assert eventually(lambda: game.look(0)["legal"])
    assert own_client.get(path).json()["review"] is None


def test_the_server_leaves_the_captain_to_its_workers():
    code = "import sys, sjorovaron.cli.serve; print(*sys.modules)"
    imported = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert "sjorovaron.server.workers.bot_worker" in imported
    of_the_workers = {name for name in imported if name.startswith("sjorovaron.coach.") or name.endswith(".captain")}
    assert of_the_workers == {"sjorovaron.coach.results"}  # only the shapes of the answers
