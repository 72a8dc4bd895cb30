import pickle
from pathlib import Path

import pytest

from sjorovaron import CHANCE, Game, Geometry, Rules
from sjorovaron.bots.evaluation.encoding import MATE
from sjorovaron.coach import reviewer
from sjorovaron.coach.accounts import accounts_of
from sjorovaron.coach.chances import chances
from sjorovaron.coach.hints import hint
from sjorovaron.coach.inaccuracies import Inaccuracy, Throw, confirm, find_inaccuracy, weigh_throw
from sjorovaron.coach.results import Mistake, Reason, TurningPoint
from sjorovaron.coach.summary import Findings, mistakes_of, steadied, turning_points
from sjorovaron.engine.actions import parse
from sjorovaron.table import record
from tests.coach import oracle
from tests.coach.positions import played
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


def findings(chances, throws=(), mistakes=(), noise=0.05):
    """`chances` are the first of two seats', `throws` their means, and a mistake is (position, seat, loss, round)."""
    both = {position: [chance, 1 - chance] for position, chance in chances.items()}
    return Findings(
        chances=both,
        noise=dict.fromkeys(both, noise),
        throws={position: Throw([mean, 1 - mean], 1 / 3) for position, mean in dict(throws).items()},
        inaccuracies={at: Inaccuracy(at, in_round, seat, parse("end"), loss) for at, seat, loss, in_round in mistakes},
        mistakes={at: Mistake(at, seat, 0, {}, {}, Reason("better_chance")) for at, seat, _, _ in mistakes},
    )


def graph_and_points(found):
    graph = steadied(found)
    return [round(row[0]) for row in graph.values()], turning_points(found, graph)


def test_the_hint_takes_the_last_chance():
    given = hint(last_chance().view("A"))
    assert (given.action, given.reason) == ("shoot 1", Reason("stop_escape", 1))


def test_of_choices_that_are_as_good_the_hint_takes_the_one_that_gets_on(monkeypatch):
    site = ISLAND.sites[0].cell
    game = place(ISLAND, {"A": "d6", "B": "l8"}, knows="A", pieces={"A": 8}, site=site)
    game.throw("walk", 2)
    steps = {go: Geometry(ISLAND).distance(go.cells[-1], site) for go in game.game.legal_actions()}
    nearest, furthest = min(steps, key=steps.get), max(steps, key=steps.get)

    def hinted(towards):
        chances = dict.fromkeys(steps, 0) | {nearest: towards, furthest: 0.5}
        monkeypatch.setattr("sjorovaron.coach.hints.weigh", lambda *_: chances)
        return parse(hint(game.view("A")).action)

    assert (hinted(0.49), hinted(0.47)) == (nearest, furthest)


def test_to_let_the_last_chance_go_is_a_mistake():
    game = last_chance().game
    found = confirm(game, parse("end"), find_inaccuracy(game, parse("end")))
    assert (found.played["action"], found.better["action"]) == ("end", "shoot 1")
    assert (found.reason, found.loss > 15) == (Reason("stop_escape", 1), True)
    assert find_inaccuracy(game, parse("shoot 1")) is None


def test_a_loss_that_is_gone_when_both_choices_are_played_on_is_no_mistake():
    game = place(ISLAND, {"A": "d6", "B": "l8"}, pieces={"A": 4, "B": 4})
    game.throw("walk", 1)
    played, other, *_ = game.game.legal_actions()
    assert confirm(game.game, played, Inaccuracy(3, 1, 0, other, 0.4)) is None


def test_a_choice_is_judged_without_the_site_that_he_could_not_know(monkeypatch):
    monkeypatch.setattr("sjorovaron.coach.inaccuracies.noise_in", lambda _: 0)

    def losses(site):
        game = place(ISLAND, {"A": "d6", "B": "l8"}, pieces={"B": 8}, knows="B", site=site.cell)
        game.throw("walk", 3)
        return [find_inaccuracy(game.game, go).loss for go in game.game.legal_actions()]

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
    found = find_inaccuracy(game.game, unlisted)
    assert found.loss == pytest.approx(0.1)
    monkeypatch.setattr("sjorovaron.coach.inaccuracies._loss_played_on", lambda *_: 1)
    assert confirm(game.game, unlisted, found).played["route"] == list(unlisted.cells)


@pytest.mark.parametrize("call", ["walk", "shoot 1"])
def test_luck_evens_out_over_the_faces_of_a_die(call):
    game = place(ISLAND, {"A": "d6", "B": "b6", "c": "d9"}, pieces={"A": 4, "c": 4}).game
    game.play(call)
    luck = []
    for outcome, odds in game.chance_outcomes():
        (after := game.copy()).play(outcome)
        luck.append(odds * (chances(after)[0] - weigh_throw(game, outcome).mean[0]))
    assert sum(luck) == pytest.approx(0, abs=1e-9)


def test_only_the_worst_mistakes_are_shown_and_one_from_a_turn():
    made = [(1, 0, 0.2, 1), (2, 0, 0.1, 1), (3, 1, 0.1, 1), (4, 0, 0.06, 2), (5, 0, 0.3, 3), (6, 0, 0.07, 4)]
    assert [mistake.position for mistake in mistakes_of(findings({}, mistakes=made))] == [1, 3, 5, 6]


def test_a_choice_after_which_the_chance_did_not_fall_gets_no_second_look():
    found = findings({1: 0.5, 2: 0.3, 3: 0.3}, mistakes=[(1, 0, 0.2, 1), (2, 0, 0.2, 2)])
    assert [each.position for each in found.doubtful()] == [1]


def test_a_miss_that_changed_nothing_is_no_turning_point_and_no_step_in_the_graph():
    assert graph_and_points(findings({1: 0.99, 3: 0.78}, throws={3: 0.78})) == ([78, 78], [])


def test_a_turning_point_is_a_throw_and_has_the_graphs_figures():
    found = findings({1: 0.5, 2: 0.7, 4: 0.3}, throws={4: 0.55})
    assert graph_and_points(found) == ([57, 55, 30], [TurningPoint(4, 0, 55, 30)])


def test_a_swing_within_the_noise_is_no_turning_point():
    def points(noise):
        return graph_and_points(findings({1: 0.5, 3: 0.62}, throws={3: 0.5}, noise=noise))[1]

    assert (points(0.05), points(0.15)) == ([TurningPoint(3, 0, 50, 62)], [])


def test_luck_that_the_next_look_takes_back_is_no_turning_point():
    assert graph_and_points(findings({1: 0.5, 3: 0.8, 4: 0.5}, throws={3: 0.5}))[1] == []


def test_a_mistake_is_a_step_in_the_graph():
    assert graph_and_points(findings({1: 0.8, 2: 0.4}, mistakes=[(1, 0, 0.4, 1)])) == ([80, 40], [])


def test_only_what_is_certain_is_shown_as_0_or_100():
    found = findings({1: 0.5, 3: 0.99999, 5: 1}, throws={3: 0.5})
    assert list(steadied(found).values())[1:] == [[99.9, 0.1], [100, 0]]
    assert graph_and_points(found)[1] == [TurningPoint(3, 0, 50, 99)]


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
    assert review.chances[-1] == [100 * (seat == game.winner) for seat in range(game.players)]
    assert review.turning_points
    assert review.start == 1
    for point in review.turning_points:
        before, after = (review.chances[rests.index(point.position - back)][point.seat] for back in (2, 0))
        assert (point.before, point.after) == pytest.approx((before, after), abs=1)
        assert luck_of(game, point.position, point.seat) * (after - before) >= 0.1 * 10


def luck_of(game, position, seat):
    """What the throw that led here gave him, against all that it could have given."""
    due = oracle.after(Game(game.island, game.players, game.rules), *game.history[: position - 1])
    worth = {
        outcome: chances(oracle.after(due, outcome), [MATE] * game.players)[seat]
        for outcome, _ in due.chance_outcomes()
    }
    return worth[game.history[position - 1]] - sum(odds * worth[outcome] for outcome, odds in due.chance_outcomes())


def test_the_notes_on_the_mistakes_in_real_games_give_true_reasons(size, monkeypatch):
    monkeypatch.setattr(reviewer, "OUTLINE", 1)
    checked = 0
    for number in size([6], range(30)):
        games = list(played(number))
        for mistake in reviewed(games[-1]).mistakes:
            if mistake.reason.key != "better_chance":
                assert oracle.is_true(games[mistake.position - 1], mistake.better["action"], mistake.reason), mistake
                checked += 1
    assert checked


def test_when_time_runs_short_the_graph_is_whole_and_the_notes_are_of_the_end(monkeypatch):
    monkeypatch.setattr(reviewer, "OUTLINE", 5)
    monkeypatch.setattr(reviewer, "CHUNK", 2)
    work, steps = reviewer.Reviewer(game := recorded()), 0
    while not work.done:
        work.step(seconds=(steps := steps + 1))
    review = work.review()
    assert steps <= reviewer.ALL_SECONDS + 1
    assert (review.positions[0], review.positions[-1]) == (1, len(game.history))
    assert len(game.history) / 2 < review.start < len(game.history)
    assert all(note.position >= review.start for note in (*review.mistakes, *review.turning_points))
    assert review.accounts == accounts_of(game, review.mistakes)


def test_a_game_is_not_called_judged_where_a_second_look_was_left_undone(monkeypatch):
    game = recorded()
    monkeypatch.setattr(reviewer, "noise_in", lambda _: 0)
    monkeypatch.setattr(reviewer, "find_inaccuracy", lambda game, _: Inaccuracy(len(game.history), 1, 0, None, -2))
    second_looks = []
    monkeypatch.setattr(reviewer, "confirm", lambda game, *_: second_looks.append(len(game.history)))
    work = reviewer.Reviewer(game)
    while not work.done:
        work.step(seconds=99 * len(second_looks))
    assert len(second_looks) == 2
    assert 1 < work.review().start <= min(second_looks)


def test_the_graph_can_be_shown_from_end_to_end_long_before_the_review_is_done(monkeypatch):
    monkeypatch.setattr(reviewer, "OUTLINE", 5)
    work, shown = reviewer.Reviewer(game := recorded()), []
    assert work.so_far() is None
    while not work.done:
        work.step()
        shown.append(work.so_far())
    assert (shown[0].positions[0], shown[0].positions[-1]) == (1, len(game.history))
    assert len(shown[0].positions) < len(shown[len(shown) // 2].positions) < len(shown[-1].positions)
    assert shown[-1].chances == work.review().chances


def test_a_person_has_the_better_chance_against_deckhands():
    game = Game(ISLAND, 2)
    game.play("bury 1")

    def at_the_start(rival):
        (work := reviewer.Reviewer(game, [None, rival])).step()
        return work.so_far().chances[0][0]

    assert at_the_start("deckhand") > at_the_start("mate") == at_the_start(None) > at_the_start("captain")


def test_a_game_that_was_ended_at_once_keeps_its_chances():
    game = Game(ISLAND, 2)
    game.play("bury 1")
    review = reviewed(game)
    assert all(0 < chance < 100 for chance in review.chances[-1])
    assert {account.verdict.key for account in review.accounts} == {"unfinished"}
