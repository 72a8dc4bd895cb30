"""The Python interface: notation, copies, views, events as data, and the choices spelled out for a page."""

import pickle
from collections import Counter
from dataclasses import fields
from random import Random

import pytest

from sjorovaron import Action, Cause, Game, IllegalAction, Island, Rules
from sjorovaron.engine import choices
from sjorovaron.engine.actions import parse
from sjorovaron.engine.analysis import Pirate, State
from sjorovaron.engine.cells import cell_name, column_and_row, distance
from sjorovaron.engine.events import PiecesWashedUp, Walked
from tests.sample_island import SAMPLE
from tests.scenes import place, scene


@pytest.mark.parametrize("notation", ["bury 9", "die 3", "hit", "boat aa12", "go c4 c5 d5", "shoot 0", "push 2 c4"])
def test_an_action_is_written_as_it_is_read(notation):
    assert str(parse(notation)) == notation


def test_capitals_and_extra_spaces_are_forgiven():
    assert parse("  Go  C4\tc5\n") == Action("go", None, ("c4", "c5"))


@pytest.mark.parametrize(
    "action",
    ["", "dance", "walk 3", "go", "go c0", "jump", "jump c4 c5", "shoot B", "die ３", "bury ?", "push c4 1", None, 3],
)
def test_what_is_not_notation_is_no_action(action):
    assert scene("A .").refusal(action) == Cause.NOT_AN_ACTION


def test_a_refusal_says_why_in_few_words_and_pickles():
    with pytest.raises(IllegalAction) as refused:
        scene("A .").play("wait")
    assert str(refused.value) == str(pickle.loads(pickle.dumps(refused.value))) == "cannot play 'wait': may not wait"
    with pytest.raises(IllegalAction) as refused:
        scene("A .").play("arr" * 10_000)
    assert len(str(refused.value)) < 120


@pytest.mark.parametrize("pips", [2.0, True])
def test_an_action_that_only_equals_a_legal_one_is_played_as_the_legal_one(pips):
    game = scene("A . . .")
    game.play("walk", Action("die", pips))
    assert str(game.game.history[-1]) == f"die {int(pips)}"
    assert type(game["steps"]) is int


@pytest.mark.parametrize(("cell", "column", "row"), [("a1", 0, 0), ("z9", 25, 8), ("aa10", 26, 9), ("bl64", 63, 63)])
def test_a_cell_is_its_column_in_letters_and_its_row_from_one(cell, column, row):
    assert (cell_name(column, row), column_and_row(cell)) == (cell, (column, row))


def test_even_rows_sit_half_a_cell_to_the_right():
    assert [distance("b2", cell) for cell in ("a1", "b1", "c1", "d1", "b4")] == [2, 1, 1, 2, 2]


def test_a_copy_has_every_field_of_the_state_and_shares_nothing_that_changes():
    # Of the right types, which the compiled engine checks. One field changes at a time, so that a mix-up shows.
    values = {"island": Island.load("skerry"), "rules": Rules(hit_faces=3), "pirates": [Pirate(1)], "events": []}
    values |= {"washed_up": {"a1": 2}, "boats": ("a1",), "call": Action("walk"), "site": "a1", "ending": "boat"}
    for kind in (Pirate, State):
        for field in fields(kind):
            state = State(Island.load("kidd"), Rules(), [Pirate(0)])
            changed = state if kind is State else state.pirates[0]
            value = {bool: True, str: "a1"}.get(type(getattr(changed, field.name)), 7)
            setattr(changed, field.name, values.get(field.name, value))
            assert state.copy() == state, field.name
    copy = state.copy()
    assert copy.pirates[0] is not state.pirates[0]
    assert not any(getattr(copy, name) is getattr(state, name) for name in ("pirates", "washed_up", "events"))


def test_changing_what_a_game_hands_out_does_not_change_the_game():
    game = scene("A . U", washed_up={"c1": 2})
    game.play("walk")
    game.game.legal_actions().clear()
    game.game.chance_outcomes().clear()
    game["washed_up"].clear()
    assert (len(game.legal), len(game.game.chance_outcomes()), game["washed_up"]) == (6, 6, {"c1": 2})


def test_a_view_stays_as_it_was_while_the_game_goes_on():
    game = scene("A . . B")
    view = game.view("A")
    before = view.to_dict()
    game.walk(1, to="b1")
    assert view.to_dict() == before


@pytest.mark.parametrize("seat", [-1, 2, "0", "chance", 0.0])
def test_there_is_no_view_from_a_seat_that_is_not_at_the_table(seat):
    with pytest.raises(ValueError, match="no seat"):
        Game(Island.load("skerry"), 2).view(seat)


def test_a_sample_may_have_the_chest_at_any_site_unless_he_knows():
    game, rng = place(SAMPLE, {"A": "c5", "B": "k15"}, knows="B", site="p8"), Random(0)
    guesses = Counter(game.view("A").sample(rng).view(1).site for _ in range(450))
    assert set(guesses) == {site.cell for site in game.game.island.sites}
    assert max(guesses.values()) < 80
    assert {game.view("B").sample(rng).view(1).site for _ in range(20)} == {"p8"}


def test_an_event_as_data_names_its_type_and_has_lists_for_tuples():
    assert PiecesWashedUp(1, "c4", 2).to_dict() == {"type": "pieces_washed_up", "seat": 1, "cell": "c4", "count": 2}
    assert Walked(0, "a1", ("b1", "c1"), ashore=False).to_dict()["route"] == ["b1", "c1"]


def test_a_route_is_described_with_what_it_takes_and_whether_he_casts_off():
    game = scene("A b$ U")
    game.throw("walk", 2)
    (choice,) = choices.describe(game.view("A"))
    assert (choice["action"], choice["cell"], choice["casts_off"]) == ("go b1 c1", "c1", True)
    assert choice["takes"] == [{"type": "took_chest", "seat": 0, "victim": 1, "cell": "b1"}]
    assert choices.describe(game.view("B")) == []


@pytest.mark.parametrize(
    ("drawing", "position", "action", "cell"),
    [
        ("A . B", {}, "shoot 1", "c1"),
        ("AM # B$U", {"casting_off": "B"}, "mortar", "c1"),
        ("A =$", {}, "drag", "b1"),
        ("= R A", {}, "board", "b1"),
        ("A = .", {"crossings": ["jump a1 c1 b1"]}, "jump c1", "c1"),
        ("A .", {}, "walk", None),
    ],
)
def test_a_choice_names_the_cell_to_point_at(drawing, position, action, cell):
    described = choices.describe(scene(drawing, **position).view("A"))
    assert {choice["action"]: choice["cell"] for choice in described}[action] == cell


def test_what_he_might_well_try_in_vain_comes_with_its_cause():
    game = scene("C # AX B D")
    assert {each["action"]: each["cause"] for each in choices.describe_refused(game.view("A"))} == {
        "shoot 2": Cause.JUNGLE_OR_ROCK_IN_THE_LINE,
        "shoot 3": Cause.PIRATE_IN_THE_LINE,
        "dig": Cause.DOES_NOT_KNOW_THE_SITE,
    }
    assert choices.describe_refused(game.view("B")) == []
