"""The site does not leak: two games that differ only in `bury` look the same to whoever does not know it."""

import gc
import pickle
from random import Random

import pytest

from sjorovaron import Cause, Game, IllegalAction, Island, View
from sjorovaron.engine import choices, game
from sjorovaron.engine.actions import DIG
from sjorovaron.engine.chapters import turns
from sjorovaron.engine.events import Searched
from tests.engine.playing import Plot, any_action, choose, new_game


def compare_twins(seed):
    """Plays both up to the first `dig`. Returns whether a knower came to stand on the site, in one twin only."""
    rng = Random(seed)
    one, other = new_game(seed), new_game(seed)
    first_site, second_site = rng.sample(range(1, 10), 2)
    assert one.play(f"bury {first_site}") == other.play(f"bury {second_site}"), "events"
    while not one.over and len(one.history) < 1000:
        on_a_site = DIG in one.legal_actions() + other.legal_actions()
        if on_a_site or len(one.history) < 10 or rng.random() < 0.03:
            compare_what_is_seen(one, other, tries=["dig", *(any_action(one, rng) for _ in range(5))])
        if (action := choose(one, Plot(), rng)) == DIG:
            return True
        assert one.play(action) == other.play(action), "events"
    return False


def compare_what_is_seen(one, other, tries):
    ignorant = [seat for seat, pirate in enumerate(one.snapshot()["pirates"]) if not pirate["knows"]]
    for seat in (None, *ignorant):
        first, second = all_that_is_seen(one, seat, tries), all_that_is_seen(other, seat, tries)
        for what in first:
            assert first[what] == second[what], what


def all_that_is_seen(twin, seat, tries):
    view = twin.view(seat)
    return {
        "history": view.history,
        "to_dict": view.to_dict(),
        "choices": (choices.describe(view), choices.describe_refused(view)),
        "sample": view.sample(Random(0)).history,
        "refusals": [refusal(twin, action) for action in tries if seat is not None and seat == twin.to_act],
        "reachable objects": reachable_from(view),
        "pickle": pickle.dumps(view),
    }


def refusal(twin, action):
    try:
        twin.copy().play(action)
    except IllegalAction as refused:
        return refused.cause, str(refused)
    return None


def reachable_from(root):
    """Every value that a prying bot could find. The twins share their island, so that can tell nothing."""
    found, seen, stack = [], set(), [root]
    while stack:
        thing = stack.pop()
        if isinstance(thing, str | int | float | Island | type | None):
            found.append(thing)
        elif id(thing) not in seen:
            seen.add(id(thing))
            stack += [*thing, *thing.values()] if isinstance(thing, dict) else gc.get_referents(thing)
    return found


def test_twins_look_the_same_to_whoever_does_not_know_until_the_digging_starts(size):
    assert sum(compare_twins(seed) for seed in range(size(10, 150))) >= size(4, 60)


def leak_in_an_event(monkeypatch):
    def play_unchecked(state, action, honest=turns.play_unchecked):
        legal = honest(state, action)
        state.events.append(Searched(0, "buried", state.site, found=False))
        return legal

    monkeypatch.setattr(turns, "play_unchecked", play_unchecked)


def leak_in_the_history(monkeypatch):
    def view(self, seat, honest=Game.view):
        seen = honest(self, seat)
        seen._game._history[:] = self.history
        return seen

    monkeypatch.setattr(Game, "view", view)


def leak_in_a_refusal(monkeypatch):
    def cause_of_refusal(state, action, honest=game.cause_of_refusal):
        if action == DIG and state.site > state.pirates[state.turn].at:
            return Cause.NOTHING_TO_DIG_FOR
        return honest(state, action)

    monkeypatch.setattr(game, "cause_of_refusal", cause_of_refusal)


def leak_through_a_path_to_the_game(monkeypatch):
    class Careless(View):
        pass

    def view(self, seat, honest=Game.view):
        seen = Careless(seat, honest(self, seat)._game)
        seen.whole_game = self
        return seen

    monkeypatch.setattr(Game, "view", view)
    monkeypatch.setattr(pickle, "dumps", lambda _: b"")  # the walk over its objects must find it unaided


@pytest.mark.parametrize(
    ("plant", "found_in"),
    [
        (leak_in_an_event, "events"),
        (leak_in_the_history, "history"),
        (leak_in_a_refusal, "refusals"),
        (leak_through_a_path_to_the_game, "reachable objects"),
    ],
)
def test_a_planted_leak_is_found(plant, found_in, monkeypatch):
    plant(monkeypatch)
    with pytest.raises(AssertionError, match=f"^{found_in}"):
        list(map(compare_twins, range(10)))
