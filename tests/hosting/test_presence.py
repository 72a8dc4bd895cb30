"""Who is connected, across two servers on one PostgreSQL."""

from contextlib import ExitStack

import pytest

from tests.hosting.endpoints import present
from tests.server.crowd import messages_to_a_crowd
from tests.server.matches import BOATS, Match, Poller
from tests.servers import eventually, hosted, storage_at


@pytest.fixture(scope="module")
def clients(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        yield [stack.enter_context(hosted(stack.enter_context(storage_at(database)))) for _ in range(2)]


def test_the_messages_that_onlookers_cause_grow_in_step_with_them(clients, size):
    onlookers = size(100, 400)
    messages = messages_to_a_crowd(Match.start(clients[0]).id, [client.base_url.port for client in clients], onlookers)
    print(f"{onlookers} onlookers came and went, and were sent {messages} messages")
    assert messages < 25 * onlookers


def test_an_onlooker_who_polls_each_server_in_turn_counts_once_and_misses_no_step(clients):
    game = Match.start(clients[0])
    at_both = game, Match(clients[1], game.id, game.tokens)
    onlooker = Poller(*at_both)
    onlooker.poll(), onlooker.poll(), onlooker.poll()
    for seat, each in enumerate(at_both):
        Poller(each, tokens=[game.tokens[seat]]).poll()
    for each in at_both:
        eventually(lambda each=each: all(present(each.company())))
        assert each.company()["onlookers"] == 1
    for version, seat, boat in ((2, 1, BOATS[0]), (3, 0, BOATS[1])):
        game.act(seat, boat)
        assert [step["version"] for step in onlooker.poll()["steps"]] == [version]
