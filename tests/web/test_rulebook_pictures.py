"""The engine agrees with the rules page's pictures."""

import re

import pytest

from sjorovaron import Cause, Game
from sjorovaron.engine.cells import distance
from sjorovaron.engine.events import Floated, RaftMoved
from sjorovaron.engine.island_plan import Terrain
from sjorovaron.web.rulebook import drawing
from sjorovaron.web.rulebook.examples import EXAMPLES, LEGEND, Attempt, Route, Shot, island
from tests.scenes import LETTERS, place


def test_all_pictures_share_one_painting_which_a_browser_may_keep(client):
    (path,) = set(re.findall(r'<image href="([^"]+)"', client.get("/rules").text))
    painting = client.get(path)
    assert painting.text.startswith("<svg")
    assert client.get(path, headers={"If-None-Match": painting.headers["ETag"]}).status_code == 304


def test_the_island_is_sound_and_the_legend_shows_what_it_says():
    isle = island()
    isle.check()
    kinds = {
        **{kind.name.lower(): {cell for cell in isle.terrain if isle.terrain[cell] is kind} for kind in Terrain},
        **{kind: {end for c in isle.crossings if c.kind == kind for end in c.ends} for kind in ("jump", "ford")},
        "ravine": {crossing.fall for crossing in isle.crossings} & isle.land,
        "islet": isle.islets,
        "site": {site.cell for site in isle.sites},
        "boat": isle.boats,
        "jetty": {isle.jetty},
        "mortar": {isle.mortar},
        "sea_mark": isle.sea_marks,
    }
    assert [kind for kind, cell in LEGEND.items() if cell not in kinds[kind]] == []


def position(name, **more):
    """A picture's position, with the pirates called A, B, ... in the order that it lists them."""
    example = EXAMPLES[name]
    cast = {
        letter.lower() if figure.wounded else letter: figure
        for letter, figure in zip(LETTERS, example.figures, strict=False)
    }
    signs = {letter + "$" * figure.chest: figure.at for letter, figure in cast.items()}
    return place(
        island(),
        signs | ({"R": example.empty_raft} if example.empty_raft else {}),
        pieces={letter: figure.pieces for letter, figure in cast.items()},
        wounded={letter: figure.wounded for letter, figure in cast.items() if figure.wounded},
        boats=example.boats or None,
        site=example.site,
        knows="A" if example.site else "",
        **more,
    )


def marks(kind):
    return [(name, mark) for name, example in EXAMPLES.items() for mark in example.marks if isinstance(mark, kind)]


def follow(name):
    game, (route,) = position(name), EXAMPLES[name].marks
    assert game.at("A") == route.start
    if route.call == "walk":
        game.walk(len(route.steps), by=" ".join(route.steps))
    else:
        (moved,) = (
            event for event in game.throw(route.call, len(route.steps)) if isinstance(event, Floated | RaftMoved)
        )
        assert moved.route == route.steps
    return game


@pytest.mark.parametrize(("name", "route"), marks(Route))
def test_a_route_can_be_played(name, route):
    assert follow(name).at("A") == route.steps[-1]


@pytest.mark.parametrize(("name", "attempt"), marks(Attempt))
def test_each_throw_of_an_attempt_ends_where_its_label_lies(name, attempt):
    call = "board" if attempt.call == "board" else f"{attempt.call} {attempt.success}"
    high, low = re.findall(r">(\d(?:–\d)?)</text>", drawing.pictures()[name].markup)
    ends = {}
    for pips in range(1, 7):
        game = position(name)
        assert game.at("A") == attempt.start
        game.throw(call, pips)
        ends[pips] = game.at("A")
    labels = ((high, attempt.success), (low, attempt.failure))
    assert ends == {pips: cell for label, cell in labels for pips in range(int(label[0]), int(label[-1]) + 1)}


@pytest.mark.parametrize(("name", "shot"), marks(Shot))
def test_a_shot_is_open_or_stopped_as_drawn(name, shot):
    game, cells = position(name), [figure.at for figure in EXAMPLES[name].figures]
    action = f"shoot {cells.index(shot.target)}"
    assert game.at("A") == shot.start
    if shot.stopped_at is None:
        assert action in game.legal
        return
    assert distance(shot.start, shot.stopped_at) + distance(shot.stopped_at, shot.target) == distance(
        shot.start, shot.target
    )
    assert shot.stopped_at in {*cells, *island().obstacles}
    cause = Cause.PIRATE_IN_THE_LINE if shot.stopped_at in cells else Cause.JUNGLE_OR_ROCK_IN_THE_LINE
    assert game.refusal(action) == cause


# What the captions say besides.


def test_a_game_can_start_as_pictured():
    figures = EXAMPLES["start"].figures
    game = Game(island(), len(figures))
    for action in ("bury 1", *(f"boat {figure.at}" for figure in reversed(figures))):
        game.play(action)
    dealt = [(pirate["at"], pirate["pieces"]) for pirate in game.snapshot()["pirates"]]
    assert dealt == [(figure.at, figure.pieces) for figure in figures]


def test_the_walker_cannot_go_through_the_one_in_his_way():
    game = position("walk")
    game.throw("walk", 4)
    assert game.refusal("go d9 d10 e11 f11") == Cause.PIRATE_IN_THE_WAY


def test_the_swimmer_may_go_ashore_next_turn():
    game = follow("float")
    assert game.legal == {"float", "ashore"}


def test_the_robber_takes_three_pieces_on_his_second_step_and_two_on_his_fourth():
    (route,) = EXAMPLES["rob"].marks
    held = []
    for pips in range(1, len(route.steps) + 1):
        game = position("rob")
        game.walk(pips, by=" ".join(route.steps[:pips]))
        held.append(game.pieces("A"))
    assert held == [0, 3, 3, 5, 5]


def test_the_digger_was_two_steps_away_and_may_dig_next_turn():
    example = EXAMPLES["dig"]
    assert distance(example.figures[0].at, example.site) == 2
    assert "dig" in follow("dig").legal


def test_only_the_mortar_reaches_the_one_who_casts_off():
    game, (shot,) = position("mortar", casting_off="B"), EXAMPLES["mortar"].marks
    assert (game.at("A"), game.at("B")) == (shot.start, shot.target)
    assert "shoot 1" not in game.legal
    game.play("mortar", "hit")
    assert (game.wounded("B"), game["boats"]) == (3, [])
