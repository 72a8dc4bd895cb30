"""The captain's skills, each in a scene and against a captain who lacks it."""

from functools import partial

import pytest

from benchmarks.ablations import NoAmbush, NoFeints, NoInference
from sjorovaron import Action, Game
from sjorovaron.bots import make_bot
from sjorovaron.bots.captain import LADDER, Captain
from sjorovaron.bots.search.belief import SiteBelief, site_odds
from sjorovaron.bots.search.progress import quiet_rounds
from sjorovaron.engine.analysis import whole_state
from sjorovaron.engine.cells import distance
from tests.bots.asking import answers
from tests.scenes import Scene, place, scene

SEEDS = range(4)

# The sites lie west and east of the boats: a1, a5 and a9, and u1, u5 and u9. The other three are far to the south.
FIELD = """
    X . . . . . . . . . . . . . . . . . . . X
     . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . .
    X . . . . . . . . . AU . . . . . . . . . X
     . . . . . . . . . . BU . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . .
    X . . . . . . . . . . . . . . . . . . . X
     . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . . . . . . .
    . . . . . . . . . . . . . . . . . . . . .
     . . . . . . X . . . X . . . X . . . . . .
"""


def stops(captain, game):
    return {route.split()[-1] for route in answers(partial(captain, work=LADDER), game, SEEDS)}


def after_a_knower_has_walked(*cells):
    """From the first action on, since it is the past that he reads. A robs B, and takes one step a turn."""
    game = Scene(Game(scene(FIELD).game.island, 2))
    game.play("bury 1", "boat k6", "boat k5")
    game.shoot("B")
    game.walk(1, to="k6")
    for cell in cells:
        while game.to_act == "B":
            game.play("rest")
        game.walk(1, to=cell)
    return game


WAYS = {"a1": "k5 j4 j3 i2 h2 g2 f2 e2", "u1": "l5 l4 m3 m2 n2 o2 p2 q2", "a9": "j6 i6 h6 h7 g7 f7 e8 d8"}


@pytest.mark.parametrize("site", WAYS)
def test_he_infers_the_site_from_where_a_knower_heads(site):
    game = after_a_knower_has_walked(*WAYS[site].split())
    assert game.view("B").site is None
    assert site_odds(game.view("B"))[site] > 0.5


@pytest.mark.parametrize("site", ["a9", "u1"])  # for a1 he would rather wait by the boats
def test_he_takes_his_stand_towards_the_site_that_he_infers(site):
    game = after_a_knower_has_walked(*WAYS[site].split())
    game.throw("walk", 5)
    his, blind = ([distance(stop, site) for stop in stops(captain, game)] for captain in (Captain, NoInference))
    assert max(his) < min(blind)


def test_he_lies_in_wait_by_the_boat_that_the_chest_must_come_to():
    game = scene(
        """
        . . . . . A$ . . . . . . . . .
         . # # # # # # # # # # # # . .
        . . # # # # # # # # # # # . U
         . # # # # # # # # # # # # . .
        . . . . . . . . . B . . . . .
        """,
        turn="B",
        boats=["o3"],
        raft="gone",
    )
    game.throw("walk", 6)
    assert all(distance(stop, "o3") <= 1 for stop in stops(Captain, game))
    assert stops(NoAmbush, game) == {"d5"}


@pytest.mark.parametrize(("start", "site"), [("i7", "a9"), ("g8", "a9")])
def test_he_feints_between_the_sites_when_he_knows_the_right_one(start, site):
    game = place(scene(FIELD).game.island, {"A": start, "B": "p12"}, knows="A", pieces={"A": 8}, site=site)
    game.throw("walk", 5)
    onlooker = SiteBelief(game.view("B"))
    given_away = onlooker.after_each(sorted(game.stops))[:, onlooker.sites.index(site)]
    by_stop = dict(zip(sorted(game.stops), given_away, strict=True))
    assert max(by_stop[stop] for stop in stops(Captain, game)) < 0.3
    assert min(by_stop[stop] for stop in stops(NoFeints, game)) > 0.5
    assert all(distance(stop, site) < distance(start, site) for stop in stops(Captain, game))


@pytest.mark.parametrize(("chest", "quiet"), [("=$", 2), (". $", 0)])
def test_a_duel_is_no_progress_while_the_chest_lies_sunk(chest, quiet):
    state = whole_state(scene(f"A . B . . {chest} =").game)
    assert quiet_rounds(state, [Action("drag"), *[Action("walk"), Action("hit")] * 4]) == quiet


@pytest.mark.parametrize("work", [0, -1, 2.5, "many", True])
def test_work_must_be_a_whole_number_from_one(work):
    with pytest.raises(ValueError, match="work must be a whole number"):
        make_bot("captain", work=work)


def test_he_would_rather_sink_the_raft_than_wave_it_off():
    game = scene(
        """
        . J . . . # # BM
         = = = = = RA ~ ~
        """,
        turn="B",
    )
    assert Captain(0, LADDER).weigh(game.view("B")) == pytest.approx(
        dict.fromkeys(game.game.legal_actions(), 0), abs=0.01
    )
    game.play("wait")
    assert {str(Captain(seed, LADDER).choose(game.view("B"))) for seed in SEEDS} == {"mortar"}
