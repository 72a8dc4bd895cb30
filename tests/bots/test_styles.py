"""The styles: that each shows at each level, and the measure of what it costs."""

from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pytest

from benchmarks.habits import HABITS
from benchmarks.styles import SEATS, Played, gains, play
from sjorovaron import Game, Island
from sjorovaron.bots import LEVELS, STYLES, make_bot
from sjorovaron.bots.captain import QUICK
from sjorovaron.bots.styles import BY_NAME
from sjorovaron.bots.styles.grudge import last_to_fire_at
from sjorovaron.engine import events
from sjorovaron.engine.analysis import known_state
from tests.bots.asking import stops
from tests.fixtures.stored_games import opening, positions, stored
from tests.scenes import place, scene


@pytest.fixture(scope="module")
def walks():
    """Views of real games, each with a route to choose."""
    games = (game for name in ("boat-kidd-4", "raft-skerry-3") for game in positions(name))
    return [game.view(game.to_act) for game in games if game.snapshot()["steps"] and len(game.legal_actions()) > 2]


def test_each_habit_shows_in_whole_games_and_they_end(size):
    """A mate's habits are fainter than a deckhand's, and take hundreds of games to tell from chance."""
    for level in size(["deckhand"], ["deckhand", "mate"]):
        games = [play(level, [*STYLES], ["skerry", "kidd"], QUICK, 1, number) for number in range(size(24, 600))]
        assert all(game.finished for game in games)
        for style in STYLES:
            habit, his_games = HABITS[style][0], [game for game in games if style in game.seating]
            his, plain = (
                habit.of(sum((game.habits[game.seating.index(who)] for game in his_games), Counter()))
                for who in (style, None)
            )
            assert his > 1.05 * plain, (level, style)


@pytest.mark.parametrize("style", STYLES)
def test_a_mate_stops_where_his_style_likes_it_more_often_than_the_plain_mate(style, walks):
    def liking(bot, view):
        state = known_state(view)
        return BY_NAME[style](state, state.pirates[state.turn], view.history).stop(bot.choose(view).cells[-1])

    his, plain = (sum(liking(make_bot("mate", 1, style=who), view) for view in walks) for who in (style, None))
    assert his > plain


@pytest.mark.parametrize("level", ["deckhand", "mate"])
def test_the_rafter_takes_the_chest_to_the_raft_though_a_boat_is_nearer(level):
    drawing = """
        U . . . . . A$ . . . . . . . . . J # BM
         ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ = = = =
    """
    assert stops(level, scene(drawing), 3) == {"d1"}
    assert stops(partial(make_bot, level, style="rafter"), scene(drawing), 3) == {"j1"}


@pytest.mark.parametrize("level", LEVELS)
def test_a_pirate_with_a_style_varies_his_boat(level):
    game = Game(Island.load("kidd"))
    game.play("bury 1")
    view = game.view(game.to_act)
    assert len({make_bot(level, seed, QUICK, "sneak").choose(view) for seed in range(16)}) >= 3


@pytest.mark.parametrize("style", STYLES)
def test_a_captains_style_changes_some_choices_and_none_by_more_than_its_cost(style, walks):
    plain, styled = make_bot("captain", 1, QUICK), make_bot("captain", 1, QUICK, style)
    losses = []
    for view in walks[:30]:
        utilities = plain.preferences(view)
        losses.append(utilities.max() - utilities[view.legal_actions().index(styled.choose(view))])
    assert 1e-6 < max(losses) <= BY_NAME[style].CAPTAIN_LEEWAY + 1e-6


def test_a_captain_who_is_nearly_beaten_mans_the_mortar_though_he_likes_the_water():
    game = place("skerry", {"AR": "g14", "b": "p17", "c": "m7", "D": "j7"}, turn="D", wounded={"b": 1, "c": 2})
    assert stops(partial(make_bot, "captain", work=QUICK, style="rafter"), game, 3) == {"l8"}


@pytest.mark.parametrize("name", ["boat-kidd-4", "raft-skerry-3"])
def test_a_pirate_knows_from_his_view_who_last_fired_at_him(name):
    game, shooters = opening(name), {}
    for action in stored(name)["actions"]:
        for event in game.play(action):
            if isinstance(event, events.Fired) and event.weapon == "pistol":
                shooters[event.target] = event.seat
        if isinstance(seat := game.to_act, int):
            state = known_state(view := game.view(seat))
            foe = last_to_fire_at(state, state.pirates[seat], view.history)
            assert (foe and foe.seat) == shooters.get(seat)
    assert shooters


def test_the_benchmark_finds_gains_that_are_known():
    true, rng, games = dict(zip(STYLES, (0.1, -0.1, 0.05, 0, 0, 0), strict=True)), Random(1), []
    for _ in range(4000):
        seating = rng.sample([None, *rng.sample(STYLES, SEATS - 1)], SEATS)
        own = np.array([true.get(style, 0) for style in seating])
        [winner] = rng.choices(range(SEATS), 1 / SEATS + own - (own.sum() - own) / (SEATS - 1))
        games.append(Played(seating, 1.0 * (np.arange(SEATS) == winner), [], True))
    found, errors = gains(games, [*STYLES])
    assert all(abs(found - [*true.values()]) < 3 * errors)
    assert all((errors > 0.008) & (errors < 0.013))


@pytest.mark.parametrize(
    ("name", "style", "cause"),
    [
        ("mate", "coward", "no style called 'coward': use avenger, dandy, "),
        ("benchmarks.yardstick:Mate", "sneak", "only deckhand, mate, captain can have a style"),
    ],
)
def test_a_style_that_cannot_be_given_is_refused_with_the_cause(name, style, cause):
    with pytest.raises(ValueError, match=cause):
        make_bot(name, style=style)
