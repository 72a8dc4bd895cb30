"""The captain's search and evaluation, each held to a plainer way of getting the same answer."""

from random import Random

import numpy as np
import pytest

from sjorovaron import CHANCE, Game, Island
from sjorovaron.bots import make_bot
from sjorovaron.bots.evaluation import network
from sjorovaron.bots.evaluation.encoding import CAPTAIN, DECKHAND, MATE, encode
from sjorovaron.bots.evaluation.island_tables import OUT_OF_SIGHT, tables_of
from sjorovaron.bots.heuristic.distances import within_a_throw
from sjorovaron.bots.search.habit_search import HabitSearch
from sjorovaron.bots.search.turn_search import TurnSearch, utility
from sjorovaron.coach.chances import chances, chances_in_turns
from sjorovaron.engine.analysis import whole_state
from sjorovaron.engine.events import TurnBegan
from sjorovaron.islands.odd_islands import random_island
from tests.engine.playing import Plot, choose, new_game
from tests.scenes import scene

PLOTS = Plot(), Plot(flee_by="raft"), Plot(gunner=True), Plot(swim=True)


@pytest.fixture(scope="module")
def positions(size):
    """From whole games, with every kind of choice and throw."""
    found = {}
    for seed in range(size(12, 120)):
        game, rng = new_game(seed), Random(seed)
        while not game.over and len(game.history) < 1500:
            snapshot = game.snapshot()
            if snapshot["round"]:
                kind = snapshot["chest_is"], game.history[-1].verb, game.legal_actions()[0].verb, seed // 12
                found[kind] = game.copy()
            game.play(choose(game, PLOTS[seed % len(PLOTS)], rng))
    assert len(found) > 50
    return list(found.values())


def estimate(game, level=CAPTAIN):
    state, tables = whole_state(game), tables_of(game.island)
    return network.trained().chances(tables, np.array([encode(tables, state, state.site, [level] * game.players)]))[0]


def plain_search(game, action):
    """Every branch is played through the public interface, and evaluated alone."""
    game = game.copy()
    events = game.play(action)
    if game.over:
        return np.eye(game.players + 2)[network.NO_WINNER if game.winner is None else game.winner]
    if any(isinstance(event, TurnBegan) for event in events):
        return estimate(game)
    if game.to_act == CHANCE:
        return sum(odds * plain_search(game, outcome) for outcome, odds in game.chance_outcomes())
    return max(
        (plain_search(game, action) for action in game.legal_actions()), key=lambda found: utility(found, game.to_act)
    )


def test_the_search_finds_what_playing_every_branch_finds(positions, size):
    for game in Random(0).sample(positions, size(25, 400)):
        state, search = whole_state(game), TurnSearch(game.island)
        turn = search.expand(state, {state.site: 1.0})
        search.evaluate()
        assert [branch.action for branch in turn.branches] == game.legal_actions()
        plain = [plain_search(game, action)[state.turn] for action in game.legal_actions()]
        assert turn.outcomes()[:, state.turn] == pytest.approx(plain, abs=1e-6), game.history


def test_a_mates_turn_is_followed_as_he_would_play_it(positions, size):
    """Of stops that are worth the same to him he takes any, so the two may part now and then."""

    def plainly(game):
        outcomes = game.chance_outcomes() or [(make_bot("mate").choose(game.view(game.to_act)), 1)]
        return sum(odds * after(game.copy(), action) for action, odds in outcomes)

    def after(game, action):
        if any(isinstance(event, TurnBegan) for event in game.play(action)):
            return estimate(game, MATE)
        return (
            np.eye(game.players + 2)[network.NO_WINNER if game.winner is None else game.winner]
            if game.over
            else plainly(game)
        )

    gaps = []
    for game in Random(1).sample(positions, size(25, 400)):
        state, search = whole_state(game), HabitSearch(game.island)
        turn = search.follow(state, {state.site: 1.0}, [MATE] * game.players, list(game.history))
        search.evaluate()
        gaps.append(np.abs(turn.chances[0] - plainly(game)).max())
    assert np.median(gaps) < 1e-6
    assert np.mean(gaps) < 0.003


def test_in_the_set_up_he_expects_the_boats_that_mates_would_pick():
    game = Game(Island.load("kidd"), 3)
    game.play("bury 1")
    search = HabitSearch(game.island)
    turn = search.follow(whole_state(game), {}, [MATE, MATE, CAPTAIN], list(game.history))
    for boat, node, _ in turn.branches:
        (after := game.copy()).play(boat)
        assert [branch.action for branch in node.branches] == [make_bot("mate").choose(after.view(1))]
    assert len(turn.branches) == len(game.island.boats)


def test_one_search_gives_the_chances_all_through_a_turn(positions):
    for start in Random(2).sample(positions, 12):
        game, rng, one_by_one, events = start.copy(), Random(0), [], []
        while not (game.over or any(isinstance(event, TurnBegan) for event in events)):
            one_by_one.append(chances(game))
            events = game.play(rng.choice(game.legal_actions()))
        [together] = chances_in_turns([(start, game.history[len(start.history) :])])
        assert np.array(together) == pytest.approx(np.array(one_by_one), abs=1e-6)


def test_the_better_player_has_the_better_chance():
    game = Game(Island.load("skerry"), 3)
    deckhand, mate, captain = chances(game, [DECKHAND, MATE, CAPTAIN])
    assert deckhand + 0.1 < mate < captain


def test_the_chances_are_shares_of_one_and_he_who_is_out_has_none(positions):
    for game in positions:
        found = chances(game)
        assert min(found) >= 0
        assert sum(found) <= 1 + 1e-9
        assert not any(
            chance for chance, pirate in zip(found, game.snapshot()["pirates"], strict=True) if pirate["out"]
        )


def test_the_chances_of_a_game_not_begun_and_of_one_that_is_over():
    assert chances(Game(Island.load("skerry"), 2)) == pytest.approx([0.5, 0.5], abs=0.1)
    game = scene("A$U . # B", casting_off="A", turn="B")
    game.pass_turn()
    assert chances(game.game) == [1, 0]


def test_a_seats_number_means_nothing_to_the_evaluation():
    one = scene("A . . # B . c", pieces={"A": 5, "c": 3})
    other = scene("B . . # C . a", pieces={"B": 5, "a": 3}, turn="B")
    assert estimate(other.game)[[1, 2, 0]] == pytest.approx(estimate(one.game)[:3])


@pytest.mark.parametrize("seed", range(4))
def test_the_island_tables_agree_with_walking_and_looking(seed):
    island = random_island(seed)
    tables = tables_of(island)
    for start in Random(seed).sample(sorted(island.mainland - set(island.crossings_from)), 8):
        near = within_a_throw(island, start)
        assert {cell: tables.steps[tables.number[start], tables.number[cell]] for cell in near} == near
        for target in island.land:
            throws = [steps for cell, steps in near.items() if target in island.lines_from(cell)]
            assert tables.sight[tables.number[start], tables.number[target]] == min(throws, default=OUT_OF_SIGHT)


def test_a_crossing_is_nearer_by_a_turn_to_him_who_stands_on_its_end():
    tables = tables_of(scene("A . . : . B . .", crossings=["jump c1 e1 h1"]).game.island)
    beside, on_the_end = tables.steps[tables.numbers(["b1", "c1"]), tables.number["f1"]]
    assert beside - on_the_end > 3.5
