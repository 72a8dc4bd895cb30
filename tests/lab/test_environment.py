import importlib
import re
import sys
from pathlib import Path
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

from sjorovaron import CHANCE, Game
from sjorovaron.bots import make_bot
from sjorovaron.engine.cells import column_and_row
from sjorovaron.lab.environment import env
from sjorovaron.lab.environment.actions import ActionNumbers
from sjorovaron.lab.environment.observation import planes
from tests.scenes import place, scene

SITE, CHEST, HIMSELF = 7, 8, 15


# It advises against observations with masks, which its own board games have too.
@pytest.mark.filterwarnings("ignore:Observation (is not a NumPy array|space for each agent)")
@pytest.mark.parametrize("players", [2, 6])
def test_it_passes_pettingzoos_own_tests(island, players):
    api_test(env(island, players, max_rounds=5, render_mode="ansi"), num_cycles=100)
    seed_test(lambda: env(island, players, max_rounds=3), num_cycles=20)


def test_the_manuals_example_plays_to_the_end():
    manual = (Path(__file__).parent.parent.parent / "docs" / "laboratory.md").read_text(encoding="utf-8")
    names = {}
    exec(re.search(r"```python\n(from sjorovaron.lab.environment .*?)```", manual, re.DOTALL)[1], names)
    assert names["pirates"].agents == []


def test_the_winner_alone_is_rewarded(island):
    pirates, mate, rewards = env(island, 3), make_bot("mate"), {}
    pirates.reset(seed=1)
    game = pirates.unwrapped._game
    for agent in pirates.agent_iter():
        seen, reward, terminated, _, info = pirates.last()
        assert np.flatnonzero(seen["action_mask"]).tolist() == sorted(info["legal"])
        rewards[agent] = rewards.get(agent, 0) + reward
        numbers = {notation: number for number, notation in info["legal"].items()}
        pirates.step(None if terminated else numbers[str(mate.choose(game.view(game.to_act)))])
    assert rewards == dict.fromkeys(pirates.possible_agents, 0) | {f"pirate_{game.winner}": 1}


def test_a_masked_action_is_refused(island):
    pirates = env(island)
    pirates.reset(seed=1)
    with pytest.raises(ValueError, match="pirate_3 may not take the action 0"):
        pirates.step(0)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_every_legal_action_has_a_number_of_its_own(island, players, size):
    numbers, rng, bot = ActionNumbers(island, players), Random(players), make_bot("deckhand")
    for _ in range(size(1, 100)):
        game = Game(island, players)
        while not game.over:
            if game.to_act == CHANCE:
                game.play(rng.choice(game.legal_actions()))
            else:
                view = game.view(game.to_act)
                assert sorted(numbers.legal(view).values()) == sorted(view.legal_actions())
                game.play(bot.choose(view))


def test_the_first_route_to_a_stop_takes_the_most():
    game = scene("A . . \n b . . ", pieces={"b": 3})
    game.throw("walk", 2)
    legal = ActionNumbers(game.game.island, 2).legal(game.view("A"))
    assert [str(legal[number]) for number in sorted(legal) if legal[number].cells[-1] == "b2"] == [
        "go a2 b2",
        "go b1 b2",
    ]


def test_only_a_knower_sees_where_the_chest_is_buried(island):
    twins = [place(island, {"A": "b6", "B": "l3"}, knows="B", site=site) for site in ("k6", "p8")]
    assert np.array_equal(*(planes(twin.view("A"), 0) for twin in twins))
    assert marked(planes(twins[0].view("B"), 1), SITE) == [column_and_row("k6")]


def test_each_sees_himself_first_and_the_chest_on_its_carrier(island):
    seen = planes(place(island, {"A$": "c6", "B": "l3"}).view("B"), 1)
    assert marked(seen, HIMSELF) == [column_and_row("l3")]
    assert marked(seen, CHEST) == marked(seen, HIMSELF + 6) == [column_and_row("c6")]


def marked(seen, plane):
    return [(column, row) for row, column in np.argwhere(seen[:, :, plane]).tolist()]


def test_without_the_extra_it_says_how_to_get_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo.utils.wrappers", None)
    monkeypatch.delitem(sys.modules, "sjorovaron.lab.environment")
    with pytest.raises(ImportError, match="needs the extra 'pettingzoo'"):
        importlib.import_module("sjorovaron.lab.environment")
