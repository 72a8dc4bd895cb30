import math
import re
from importlib.resources import files
from itertools import combinations
from xml.etree import ElementTree

import pytest
from shapely import box

from sjorovaron import Game, Island
from sjorovaron.art import draw_position, grid, layout, paint
from sjorovaron.art.palette import COATS
from tests.art.odd_islands import crowded
from tests.sample_island import SAMPLE
from tests.scenes import place

ISLAND = Island.load(SAMPLE)
NAMES = ["Åsa", "Bo", "Cleo", "Dagny", "Erik", "Farmor Greta"]


def drawn(game, **options):
    """What is drawn over the painting."""
    _painting, _sprites, *groups = ElementTree.fromstring(draw_position(game.island, game.snapshot(), **options))
    return groups


def point(group):
    return tuple(map(float, re.match(r"translate\((\S+) (\S+)\)", group.get("transform")).groups()))


def sprites(group):
    return [use.get("href").removeprefix("#game-") for use in group.iterfind(".//{*}use")]


def texts(group):
    return [text.text for text in group.iterfind(".//{*}text") if text.text]


def is_tag(group):
    return group.find(".//{*}rect") is not None


def cells_with(groups, sprite):
    found = (group for group in groups if sprite in sprites(group) and not is_tag(group))
    return sorted(grid.cell_under(ISLAND, point(group)) for group in found)


def figures(groups):
    return {int(group.get("data-seat")): group for group in groups if group.get("data-seat")}


def test_it_is_the_painting_with_more_on_top_and_needs_nothing_from_outside():
    game = place(ISLAND, {"A$": "c6", "b": "m11", "C": "k10", "d": "j6", "E": "l8", "F": "t7"}).game
    svg = draw_position(ISLAND, game.snapshot(), names=NAMES)
    assert paint(ISLAND) in svg
    elements = list(ElementTree.fromstring(svg).iter())
    tags = {element.tag.partition("}")[2] for element in elements}
    assert tags <= {"svg", "defs", "g", "use", "path", "rect", "circle", "ellipse", "pattern", "text"}
    assert not any({"class", "style"} & element.attrib.keys() for element in elements)
    ids = [element.get("id") for element in elements if element.get("id")]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()([^")]*)', svg)) <= {f"#{name}" for name in ids}


@pytest.mark.parametrize("pirate", COATS)
@pytest.mark.parametrize(
    ("sign", "cell", "shown"),
    [
        ("A", "c6", ["{}"]),
        ("A$", "c6", ["{}-carry"]),
        ("A", "k10", ["{}-swim"]),
        ("RA", "k10", ["{}-ride"]),
        ("a", "c6", ["{}-hurt"]),
        ("a$", "c6", ["{}-hurt", "chest"]),
        ("a", "k10", ["splash", "{}-hurt"]),
    ],
)
def test_each_pirate_is_on_his_cell_in_the_pose_that_fits(pirate, sign, cell, shown):
    game = place(ISLAND, {sign: cell, "B": "t7"}, turn="B").game
    figure = figures(drawn(game, pirates=[pirate, "hook"]))[0]
    assert sprites(figure) == [sprite.format(pirate) for sprite in shown]
    assert point(figure) == pytest.approx(grid.centre(cell), abs=0.1)


def test_the_wounded_is_turned_a_quarter_for_each_turn_and_shows_how_many_are_left():
    for left, angle, badge in [(3, -60, "3"), (2, -150, "2"), (1, -240, "1"), (0, -330, "!")]:
        groups = drawn(place(ISLAND, {"A": "t7", "b": "c6"}, wounded={"b": left}).game)
        assert figures(groups)[1].find("{*}use").get("transform").startswith(f"rotate({angle})")
        assert [badge] in map(texts, groups)


def test_pirates_who_share_a_cell_are_side_by_side_with_the_one_who_stands_in_front_and_to_the_west():
    shown = figures(drawn(place(ISLAND, {"aBc": "c6"}, turn="B").game))
    assert list(shown) == [0, 2, 1]
    assert sorted(shown, key=lambda seat: point(shown[seat])) == [1, 0, 2]
    assert {grid.cell_under(ISLAND, point(figure)) for figure in shown.values()} == {"c6"}
    assert min(math.dist(point(one), point(other)) for one, other in combinations(shown.values(), 2)) > 20


def test_only_the_one_whose_turn_it_is_has_the_ring_and_one_who_is_out_is_not_drawn():
    shown = figures(drawn(place(ISLAND, {"A": "c6", "C": "t7"}, turn="C").game))
    assert {seat: figure.find("*[@rx='24']") is not None for seat, figure in shown.items()} == {0: False, 2: True}


@pytest.mark.parametrize(
    ("signs", "position", "raft", "chest"),
    [
        ({}, {}, ["h8"], []),
        ({}, {"raft": "gone"}, [], []),
        ({"R": "k10"}, {}, ["k10"], ["k10"]),
        ({"RC": "k10"}, {}, ["k10"], []),
        ({"$": "j6"}, {}, ["h8"], ["j6"]),
        ({"$": "o6"}, {"chest": "spilled"}, ["h8"], ["o6"]),
        ({"$": "k10"}, {}, ["h8"], ["k10"]),
    ],
)
def test_the_raft_and_the_chest_are_where_the_snapshot_says(signs, position, raft, chest):
    groups = drawn(place(ISLAND, {"A": "c6", "B": "t7", **signs}, **position).game)
    assert (cells_with(groups, "raft"), cells_with(groups, "chest")) == (raft, chest)


def test_washed_up_pieces_lie_on_their_cell_with_their_number():
    groups = drawn(place(ISLAND, {"A": "c6", "B": "t7"}, washed_up={"j6": 4}).game)
    assert cells_with(groups, "piece") == ["j6"]
    assert ["4"] in map(texts, groups)


def boats(game):
    moorings = {(round(x, 1), round(y, 1)): cell for cell, (x, y, _) in layout(ISLAND).boats.items()}
    found = (group for group in drawn(game) if sprites(group) in (["boat"], ["wreck"]))
    return {moorings.get(point(group), "at sea"): sprites(group)[0] for group in found}


def test_all_boats_are_offered_and_then_only_those_in_the_game_are_shown():
    assert boats(Game(ISLAND, 2)) == dict.fromkeys(ISLAND.boats, "boat")
    game = place(ISLAND, {"A": "l8", "B$": "l3"}, boats=("b6", "l3"), casting_off="B")
    assert boats(game.game) == {"b6": "boat", "l3": "boat"}
    game.play("mortar", "hit")
    assert boats(game.game) == {"b6": "boat", "l3": "wreck"}


def test_the_winner_has_rowed_out_to_sea():
    game = place(ISLAND, {"A": "t7", "B$": "l3"}, boats=("b6", "l3"), casting_off="B")
    game.pass_turn()
    assert (game["ending"], boats(game.game)) == ("boat", {"b6": "boat", "at sea": "boat"})
    winner = figures(drawn(game.game))[1]
    assert math.dist(point(winner), grid.centre("l3")) > 100
    assert winner.find("*[@rx='24']") is None


@pytest.mark.parametrize(("language", "read"), [("sv", "sv"), ("en", "en"), ("fi", "en")])
def test_each_site_has_its_name_in_the_language(language, read):
    ribbons = {texts(group)[0]: point(group) for group in drawn(Game(ISLAND, 2), language=language) if texts(group)}
    labels = layout(ISLAND).labels
    assert ribbons == {site.name[read]: pytest.approx(labels[site.cell], abs=0.1) for site in ISLAND.sites}


@pytest.mark.parametrize(
    ("island", "signs", "names"),
    [
        (ISLAND, {"Abc": "k6", "D": "j6", "e": "j7", "F": "l8"}, NAMES),
        (crowded(), {"A": "a1", "B": "f1"}, ["W" * 20, "Bo"]),
    ],
)
def test_each_has_a_tag_with_his_name_and_pieces_that_covers_no_other_tag_or_figure(island, signs, names):
    groups = drawn(place(island, signs, pieces={"A": 5}).game, names=names)
    tags = list(filter(is_tag, groups))
    assert sorted(map(texts, tags)) == sorted([[names[0], "5"], *([name] for name in names[1:])])
    halves = [float(tag.find(".//{*}rect").get("width")) / 2 for tag in tags]
    plates = [box(x - half, y - 12, x + half, y + 12) for (x, y), half in zip(map(point, tags), halves, strict=True)]
    bodies = [box(x - 20, y - 40, x + 20, y + 20) for x, y in map(point, figures(groups).values())]
    assert not any(one.intersects(other) for one, other in combinations(plates, 2))
    assert not any(plate.intersects(body) for plate in plates for body in bodies)
    assert all(box(0, 0, *grid.size(island)).covers(plate) for plate in plates)


def test_what_users_typed_stays_text():
    typed = ['"/><script>', "&amp; ]]> <!--", 'a href="#a"', '="url(#b)', 'a id="c" 李']
    data = ISLAND.to_dict()
    sites = [site | {"name": name} for site, name in zip(data["sites"], typed * 2, strict=False)]
    game = place(Island.from_dict(data | {"sites": sites}), dict(zip("ABCDEF", ISLAND.boats, strict=True))).game
    groups = drawn(game, names=[*typed, "a\x00\ud800"])
    assert sorted(texts(group)[0] for group in groups if is_tag(group)) == sorted([*typed, "a\ufffd\ufffd"])
    assert [text for group in groups if not is_tag(group) for text in texts(group)] == [site["name"] for site in sites]


def test_it_does_not_show_where_the_chest_is_buried():
    twins = [place(ISLAND, {"A": "b6", "B": "l3"}, knows="A", site=site).game for site in ("k6", "p8")]
    assert len({draw_position(ISLAND, twin.snapshot(), names=NAMES) for twin in twins}) == 1


def test_the_coats_have_the_pages_colours():
    css = "".join(sheet.read_text("utf-8") for sheet in files("sjorovaron.web").glob("static/css/**/*.css"))
    assert dict(re.findall(r'\[data-pirate="([\w-]+)"\] \{\s+--coat: (#\w+)', css)) == COATS
