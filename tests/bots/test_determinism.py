"""A shipped bot's choice depends on its seed and the view, and on nothing else."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.bots import all_experiments
from sjorovaron.bots import LEVELS, make_bot
from sjorovaron.bots.captain import LADDER
from sjorovaron.lab.referee import play
from tests.fixtures.stored_games import FILES, positions

WORK = LADDER  # enough for the captain to throw dice of his own

ANSWER_FROM_STDIN = """
import pickle, sys
from sjorovaron.bots import make_bot
for view in pickle.load(sys.stdin.buffer):
    print(make_bot(sys.argv[1], 5, int(sys.argv[2])).choose(view))
"""


@pytest.fixture(scope="module")
def views(size):
    """Real choices, from all phases and numbers of players: in the stored games, and with --full in fresh ones."""
    games = (game for name in FILES for game in positions(name) if isinstance(game.to_act, int))
    seen = [game.view(game.to_act) for game in games if len(game.legal_actions()) > 1]
    for place, experiment in enumerate(all_experiments("mixed", seed=1)):
        for lap in range(size(0, 10)):
            play(experiment, place + lap, lambda game: seen.append(game.view(game.to_act)))
    return Random(1).sample(seen, size(150, 2500))


@pytest.fixture(scope="module", params=LEVELS)
def level(request):
    return request.param


@pytest.fixture(scope="module")
def answers(level, views):
    return [str(make_bot(level, 5, WORK).choose(view)) for view in views]


def test_one_bot_asked_in_another_order_from_many_threads_answers_the_same(level, views, answers):
    with ThreadPoolExecutor(4) as pool:
        again = [str(action) for action in pool.map(make_bot(level, 5, WORK).choose, reversed(views))]
    assert again[::-1] == answers


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_answers_the_same(level, views, answers, hash_seed):
    other = subprocess.run(
        [sys.executable, "-c", ANSWER_FROM_STDIN, level, str(WORK)],
        input=pickle.dumps(views),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    assert other.stdout.decode().splitlines() == answers


def test_another_seed_plays_otherwise(level, views, answers):
    other = make_bot(level, 6, WORK)
    assert any(str(other.choose(view)) != answer for view, answer in zip(views, answers, strict=True))


def test_choosing_leaves_the_view_as_it_was(level, views):
    for view in views[:50]:
        before = view.snapshot(), view.legal_actions()
        make_bot(level, work=WORK).choose(view)
        assert (view.snapshot(), view.legal_actions()) == before
