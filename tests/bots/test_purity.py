"""A shipped bot's choice depends on its seed and the view, and on nothing else."""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from random import Random

import pytest

from benchmarks.bots import all_tables, play
from sjorovaron.bots import LEVELS, make_bot

ANSWER_FROM_STDIN = """
import pickle, sys
from sjorovaron.bots import make_bot
for view in pickle.load(sys.stdin.buffer):
    print(make_bot(sys.argv[1], 5).choose(view))
"""


@pytest.fixture(scope="module")
def views(size):
    """Real choices, from all phases and tables."""
    seen = []
    for match in all_tables("mixed", size(10, 100), seed=1):
        play(match, lambda view, _: seen.append(view))
    return Random(1).sample([view for view in seen if len(view.legal_actions()) > 1], size(250, 2500))


@pytest.fixture(scope="module", params=LEVELS)
def level(request):
    return request.param


@pytest.fixture(scope="module")
def answers(level, views):
    return [str(make_bot(level, 5).choose(view)) for view in views]


def test_one_bot_asked_in_another_order_from_many_threads_answers_the_same(level, views, answers):
    with ThreadPoolExecutor(4) as pool:
        again = [str(action) for action in pool.map(make_bot(level, 5).choose, reversed(views))]
    assert again[::-1] == answers


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_another_process_answers_the_same(level, views, answers, hash_seed):
    other = subprocess.run(
        [sys.executable, "-c", ANSWER_FROM_STDIN, level],
        input=pickle.dumps(views),
        env={**os.environ, "PYTHONHASHSEED": hash_seed},
        capture_output=True,
        check=True,
    )
    assert other.stdout.decode().splitlines() == answers


def test_another_seed_plays_otherwise(level, views, answers):
    assert [str(make_bot(level, 6).choose(view)) for view in views] != answers


def test_choosing_leaves_the_view_as_it_was(level, views):
    for view in views[:50]:
        before = view.snapshot(), view.legal_actions()
        make_bot(level).choose(view)
        assert (view.snapshot(), view.legal_actions()) == before
