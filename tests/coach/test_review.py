import pickle
from dataclasses import astuple
from pathlib import Path

import pytest

from sjorovaron import CHANCE, Game, Rules
from sjorovaron.bots.captain import QUICK
from sjorovaron.bots.search.turn_search import chances
from sjorovaron.coach import reviewer
from sjorovaron.coach.hints import THOROUGH, hint
from sjorovaron.coach.inaccuracies import Inaccuracy, expected_chances, find_inaccuracy
from sjorovaron.coach.results import Account, Reason, TurningPoint
from sjorovaron.coach.summary import Findings, summarize
from sjorovaron.engine.actions import parse
from sjorovaron.table import record
from tests.scenes import place, scene

SAMPLES = Path(__file__).parent.parent / "samples"
ISLAND = record.verify(record.read(SAMPLES / "record-1.json")).island


def recorded(name="record-1.json"):
    return record.verify(record.read(SAMPLES / name))


def reviewed(game, between_steps=lambda work: work):
    work, shares = reviewer.Reviewer(game), []
    while not work.done:
        work.step()
        work = between_steps(work)
        shares.append(work.progress)
    assert shares == sorted(shares)
    assert shares[-1] == 1
    return work.review()


def last_chance():
    """A has walked. B wins unless he is hit now, and most shots hit."""
    game = place(ISLAND, {"A": "d6", "B$": "b6"}, casting_off="B", rules=Rules(hit_faces=5, lethal=True))
    game.walk(1, to="c6")
    return game


def inaccuracy(position, seat, loss, in_round=None):
    return Inaccuracy(position, in_round or position, seat, {}, {}, Reason("prospects"), loss)


def findings(chances, expected_chances=(), inaccuracies=()):
    return Findings(1, chances, dict(expected_chances), {each.position: each for each in inaccuracies})


def test_the_hint_takes_the_last_chance():
    given = hint(last_chance().view("A"))
    assert (given.action, given.reason) == ("shoot 1", Reason("stop_escape", 1))


def test_of_choices_that_are_as_good_the_hint_takes_the_one_that_gets_on(monkeypatch):
    game = scene("X . . . A . . # B", knows="A", site="a1")
    game.throw("walk", 2)

    def hinted(towards):
        chances = {go: towards if go.cells[-1] == "c1" else 0.5 for go in game.game.legal_actions()}
        monkeypatch.setattr("sjorovaron.coach.hints.weigh", lambda *_: chances)
        return hint(game.view("A")).action.split()[-1]

    assert (hinted(0.49), hinted(0.47)) == ("c1", "g1")


def test_to_let_the_last_chance_go_is_an_inaccuracy():
    game = last_chance().game
    found = find_inaccuracy(game, parse("end"), QUICK)
    assert (found.played["action"], found.better["action"]) == ("end", "shoot 1")
    assert found.loss > 0.1
    assert found.round == game.snapshot()["round"]
    assert find_inaccuracy(game, parse("shoot 1"), QUICK) is None


def test_a_choice_is_judged_without_the_site_that_he_could_not_know(monkeypatch):
    monkeypatch.setattr("sjorovaron.coach.inaccuracies.NOISE", 0)

    def losses(site):
        game = place(ISLAND, {"A": "d6", "B": "l8"}, pieces={"B": 8}, knows="B", site=site.cell)
        game.throw("walk", 3)
        return [find_inaccuracy(game.game, go, QUICK).loss for go in game.game.legal_actions()]

    one, other = losses(ISLAND.sites[0]), losses(ISLAND.sites[-1])
    assert one == other
    assert max(one) > 0


def test_a_route_that_is_not_listed_is_judged_as_the_listed_one_with_its_outcome(monkeypatch):
    game = scene(
        """
        A b . . #
         . . . # C
        """,
        pieces={"b": 3},
    )
    game.throw("walk", 3)
    legal = game.game.legal_actions()
    robbing = [parse(f"go {route}") for route in ("b1 b2 c1", "a2 b1 c1")]
    [unlisted, *_] = [go for go in robbing if go not in legal]
    weights = {go: 0.4 if go.cells[-1] != "c1" else 0.3 if "b1" in go.cells else 0.1 for go in legal}
    monkeypatch.setattr("sjorovaron.coach.inaccuracies.weigh", lambda *_: weights)
    found = find_inaccuracy(game.game, unlisted, QUICK)
    assert (found.loss, found.played["route"]) == (pytest.approx(0.1), list(unlisted.cells))


def test_a_result_is_split_into_the_start_luck_and_everybodys_choices():
    inaccuracies = [inaccuracy(2, 0, 0.2), inaccuracy(3, 0, 0.1), inaccuracy(4, 1, 0.05)]
    review = summarize(findings({1: [0.5, 0.5], 9: [0, 1]}, {9: [0.25, 0.75]}, inaccuracies), [])
    assert review.accounts == [Account(50, -25, -30, 5, 0), Account(50, 25, -5, 30, 100)]


@pytest.mark.parametrize("call", ["walk", "shoot 1"])
def test_luck_evens_out_over_the_faces_of_a_die(call):
    game = place(ISLAND, {"A": "d6", "B": "b6", "c": "d9"}, pieces={"A": 4, "c": 4}).game
    game.play(call)
    luck = []
    for outcome, odds in game.chance_outcomes():
        (after := game.copy()).play(outcome)
        luck.append(odds * (chances(after)[0] - expected_chances(game)[0]))
    # For a walk it is the captain's own average, from which he has scaled away the games that never end.
    assert sum(luck) == pytest.approx(0, abs=0.01 if call == "walk" else 1e-9)


def test_only_the_worst_inaccuracies_that_a_second_look_confirms_are_mistakes():
    confirmed = [*(inaccuracy(n, 0, loss) for n, loss in enumerate([0.1, 0.05, 0.3, 0.2])), inaccuracy(4, 1, 0.03)]
    review = summarize(findings({1: [0.5, 0.5]}, inaccuracies=[*confirmed, inaccuracy(5, 1, 0.5)]), confirmed)
    assert [(mistake.position, mistake.loss) for mistake in review.mistakes] == [(0, 10), (2, 30), (3, 20)]


def test_only_the_worst_inaccuracy_of_a_turn_is_a_mistake_but_all_are_charged():
    inaccuracies = [
        inaccuracy(1, 0, 0.2, in_round=1),
        inaccuracy(2, 0, 0.1, in_round=1),
        inaccuracy(3, 1, 0.1, in_round=1),
        inaccuracy(4, 0, 0.06),
    ]
    review = summarize(findings({1: [0.5, 0.5]}, inaccuracies=inaccuracies), inaccuracies)
    assert [mistake.position for mistake in review.mistakes] == [1, 3, 4]
    assert review.accounts[0].choices == -36


def test_a_small_inaccuracy_that_the_second_look_clears_is_not_charged(monkeypatch):
    game = Game(ISLAND, 2)
    game.play("bury 1")
    game.play(game.legal_actions()[0])

    def charged(doubted_by):
        monkeypatch.setattr(
            reviewer, "find_inaccuracy", lambda _, __, work: inaccuracy(1, 0, 0.03) if work in doubted_by else None
        )
        return reviewed(game).accounts[0].choices

    assert (charged([QUICK, THOROUGH]), charged([QUICK])) == (-3, 0)


def test_a_turning_point_is_one_step_that_changes_much():
    along = {1: [0.5, 0.5], 2: [0.55, 0.45], 4: [0.3, 0.6], 20: [0.9, 0.1]}
    assert summarize(findings(along), []).turning_points == [TurningPoint(4, 0, 55, 30)]


def test_a_whole_game_is_reviewed_alike_however_the_work_is_paused(monkeypatch):
    monkeypatch.setattr(reviewer, "SECOND_LOOKS", 1)
    game = recorded()
    review = reviewed(game)
    assert review == reviewed(game, lambda work: pickle.loads(pickle.dumps(work)))

    again, rests = Game(game.island, game.players, game.rules), []
    for position, action in enumerate(game.history, 1):
        again.play(action)
        rests += [position] * (again.to_act != CHANCE)
    assert review.positions == rests
    assert all(min(row) >= 0 and sum(row) < 100.5 for row in review.chances)
    assert [account.result for account in review.accounts] == [
        100 * (seat == game.winner) for seat in range(game.players)
    ]
    assert any(account.luck for account in review.accounts)
    assert all(sum(astuple(account)[:4]) == account.result for account in review.accounts)
    assert review.turning_points
    assert review.start == 1


def test_when_time_runs_short_the_graph_is_whole_and_the_accounts_are_of_the_end(monkeypatch):
    monkeypatch.setattr(reviewer, "OUTLINE", 5)
    monkeypatch.setattr(reviewer, "CHUNK", 6)
    work, steps = reviewer.Reviewer(game := recorded()), 0
    while not work.done:
        work.step(seconds=(steps := steps + 1) / 3)
    review = work.review()
    assert steps <= 3 * reviewer.ALL_SECONDS + 1
    assert (review.positions[0], review.positions[-1]) == (1, len(game.history))
    assert len(game.history) / 2 < review.start < len(game.history)
    assert all(mistake.position >= review.start for mistake in review.mistakes)
    at_the_start = review.chances[review.positions.index(review.start)]
    assert [account.start for account in review.accounts] == pytest.approx(at_the_start, abs=0.6)


def test_a_game_that_was_ended_at_once_keeps_its_chances():
    game = Game(ISLAND, 2)
    game.play("bury 1")
    accounts = reviewed(game).accounts
    assert all(0 < account.start == account.result < 100 for account in accounts)
