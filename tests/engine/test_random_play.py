"""What holds in every position of every game, checked in seeded random play."""

import json
import pickle
from random import Random

import pytest

from sjorovaron import CHANCE, Game, IllegalAction
from sjorovaron.engine import choices
from sjorovaron.engine.actions import CALLS, parse
from sjorovaron.engine.analysis import known_state
from sjorovaron.engine.events import CastingOff, GameEnded, TookChest, TookPieces, TurnBegan
from tests.engine.playing import Plot, any_action, choose, new_game
from tests.fixtures.stored_games import FILES, opening, stored

PLOTS = {
    "boat": Plot(),
    "raft": Plot(flee_by="raft", pistols_in_flight=False),
    "raft_adrift": Plot(flee_by="raft"),
    "raft_sunk": Plot(steered=1, flee_by="raft", pistols_in_flight=False, gunner=True),
    "no_escape": Plot(steered=1, pistols_in_flight=False, gunner=True),
    "all_out": Plot(swim=True),
}
LONGEST_GAME = 1000


def play(seed, plot, *, checked):
    game, rng = new_game(seed), Random(seed)
    referee = Referee(game, Random(f"referee {seed}")) if checked else game
    while not game.over and len(game.history) < LONGEST_GAME:
        referee.play(choose(game, plot, rng))
    if checked:
        referee.check_closely()
        referee.check_the_replay()
    return game


@pytest.mark.parametrize("steered", [0, 0.5, 0.9])
def test_the_invariants_hold_on_every_island_at_every_table(steered, size):
    first = int(1000 * steered)
    games = [play(seed, Plot(steered), checked=True) for seed in range(first, first + size(5, 60))]
    assert {game.players for game in games} == {2, 3, 4, 5, 6}


@pytest.mark.parametrize("ending", PLOTS)
def test_the_invariants_hold_on_the_way_to_every_ending(ending, size):
    """In the stored games, and with --full in fresh ones. Those are first played unchecked, to find such endings."""
    names = [name for name in FILES if name.startswith(f"{ending}-")]
    assert names
    for name in names:
        referee = Referee(opening(name), Random(name))
        for action in stored(name)["actions"]:
            referee.play(parse(action))
        referee.check_closely()
        referee.check_the_replay()
        assert referee.snapshot["ending"] == ending

    wanted, found = size(0, 12), 0
    for seed in range(100 * wanted):
        if play(seed, PLOTS[ending], checked=False).snapshot()["ending"] == ending:
            assert play(seed, PLOTS[ending], checked=True).snapshot()["ending"] == ending
            if (found := found + 1) == wanted:
                break
    assert found == wanted


class Referee:
    """Plays a game's actions. The cheap checks follow every action, and the costly ones one action in twenty."""

    def __init__(self, game, rng):
        self.game, self.rng = game, rng
        self.snapshot, self.events = game.snapshot(), []

    def play(self, action):
        game, before = self.game, self.snapshot
        if self.rng.random() < 0.05:
            self.check_closely()
        events = game.play(action)
        self.events += events
        self.snapshot = after = game.snapshot()
        if action.verb in CALLS:
            assert after == {**before, "to_act": CHANCE}
        assert game.over == any(isinstance(event, GameEnded) for event in events[-1:]) == (game.to_act is None)
        assert bool(game.legal_actions()) != game.over
        check_the_pieces(after)
        check_the_pirates(after, before, game.island)
        if not game.over:
            check_the_chest(after, game.island)
            check_the_raft(after, game.island)

    def check_closely(self):
        game, rng = self.game, self.rng
        before = everything_about(game)
        check_the_listed_actions(game)
        for _ in range(8):
            check_an_unlisted_action(game, any_action(game, rng))
        check_a_view(game, rng.choice([None, *range(game.players)]), rng)
        if isinstance(game.to_act, int):
            check_the_described_choices(game)
        assert everything_about(game) == before == everything_about(pickle.loads(pickle.dumps(game)))

    def check_the_replay(self):
        game = self.game
        replay = Game(game.island, game.players, game.rules)
        assert [event for action in game.history for event in replay.play(str(action))] == self.events
        assert everything_about(replay) == everything_about(game)
        assert is_plain_json([event.to_dict() for event in self.events])


def everything_about(game):
    return game.snapshot(), game.history, game.legal_actions(), known_state(game.view(game.players - 1))


def is_plain_json(data):
    return json.loads(json.dumps(data, allow_nan=False)) == data


def check_the_pieces(snapshot):
    in_play = sum(pirate["pieces"] for pirate in snapshot["pirates"]) + sum(snapshot["washed_up"].values())
    assert in_play == (8 if snapshot["chest"] == "buried" else 0)
    assert all(pirate["knows"] for pirate in snapshot["pirates"] if pirate["pieces"] == 8)


def check_the_pirates(snapshot, before, island):
    for seat, (pirate, was) in enumerate(zip(snapshot["pirates"], before["pirates"], strict=True)):
        assert pirate["knows"] >= was["knows"]
        assert pirate["out"] >= was["out"]
        assert pirate["wounded"] in (None, 0, 1, 2, 3)
        assert pirate["swimming"] >= pirate["swept"]
        if pirate["out"] or pirate["boat"] is None:
            assert (pirate["at"], pirate["wounded"]) == (None, None)
        else:
            assert pirate["at"] in (island.water if pirate["swimming"] or seat == snapshot["rider"] else island.land)


def check_the_chest(snapshot, island):
    """There is one chest, and it is where such a chest can be."""
    chest, how = snapshot["chest"], snapshot["chest_is"]
    assert (how == "on_raft") == (chest == "raft") == (snapshot["raft"] in island.course)
    if how == "carried":
        assert snapshot["pirates"][chest]["at"] in island.land
    elif how in ("loose", "spilled"):
        assert chest in island.land
    elif how == "sunk":
        assert chest in island.water
        assert not island.land.isdisjoint(island.neighbours[chest])
    if (seat := snapshot["casting_off"]) is not None:
        pirate = snapshot["pirates"][seat]
        assert (chest, pirate["wounded"], pirate["at"] in snapshot["boats"]) == (seat, None, True)


def check_the_raft(snapshot, island):
    aboard = [seat for seat, pirate in enumerate(snapshot["pirates"]) if pirate["at"] == snapshot["raft"]]
    assert aboard == ([] if snapshot["rider"] is None else [snapshot["rider"]])
    assert all(snapshot["pirates"][seat]["wounded"] is None for seat in aboard)
    assert snapshot["boats"] or snapshot["raft"] != "gone"
    assert set(snapshot["boats"]) <= set(island.boats)


def check_the_listed_actions(game):
    """Each plays, on a copy. That the game itself is then unchanged shows that copies are independent."""
    legal, outcomes = game.legal_actions(), game.chance_outcomes()
    assert len(set(legal)) == len(legal)
    if game.to_act == CHANCE:
        assert [action for action, _ in outcomes] == legal
        assert sum(odds for _, odds in outcomes) == pytest.approx(1)
    else:
        assert outcomes == []
    for action in legal:
        copy = game.copy()
        assert copy.play(action)
        assert copy.over or copy.legal_actions()


def check_an_unlisted_action(game, notation):
    legal = [str(action) for action in game.legal_actions()]
    may_be_an_unlisted_route = notation.startswith("go ") and any(action.startswith("go ") for action in legal)
    if notation not in legal and not may_be_an_unlisted_route:
        with pytest.raises(IllegalAction, match=f"cannot play '{notation}': "):
            game.play(notation)


def check_a_view(game, seat, rng):
    view = game.view(seat)
    data = view.to_dict()
    assert is_plain_json(data)
    assert data["state"] == game.snapshot()
    assert view.legal_actions() == (game.legal_actions() if seat is not None and seat == game.to_act else [])
    assert view.history[1:] == game.history[1:]
    assert pickle.loads(pickle.dumps(view)).to_dict() == data

    sample = view.sample(rng)
    assert sample.view(seat).to_dict() == data
    if view.site is not None:
        assert view.site == game.island.sites[game.history[0].number - 1].cell
        assert sample.history == game.history


def check_the_described_choices(game):
    seat = game.to_act
    described = choices.describe(game.view(seat))
    assert is_plain_json(described)
    assert [choice["action"] for choice in described] == [str(action) for action in game.legal_actions()]
    for choice in described:
        copy = game.copy()
        events = copy.play(choice["action"])
        if copy.to_act == CHANCE:
            assert choice["target"] == events[0].target
            assert events[0].needs is None or choice["faces"] == 7 - events[0].needs
        if choice["verb"] == "go":
            assert choice["route"] == list(events[0].route)
            assert choice["cell"] == copy.snapshot()["pirates"][seat]["at"]
            assert choice.get("takes", []) == [e.to_dict() for e in events if isinstance(e, TookPieces | TookChest)]
            assert choice.get("casts_off", False) == any(isinstance(event, CastingOff) for event in events)
            if not any(isinstance(event, TurnBegan) for event in events):
                assert choice.get("sights", []) == [a.number for a in copy.legal_actions() if a.verb == "shoot"]
            else:
                assert not choice.get("sights")
    for choice in choices.describe_refused(game.view(seat)):
        if choice["verb"] == "go":
            assert choice["cell"] not in [legal["cell"] for legal in described]
        else:
            with pytest.raises(IllegalAction) as refused:
                game.play(choice["action"])
            assert refused.value.cause == choice["cause"]
