"""The sentence that a review leads with, and the counts behind it."""

import re
from pathlib import Path

import pytest

from sjorovaron import Game, Rules
from sjorovaron.coach import accounts
from sjorovaron.coach.results import Counts, Mistake, Reason, Tries, Verdict
from sjorovaron.i18n import words
from tests.coach.positions import played
from tests.scenes import scene


def verdict(shots=(0, 0), shot_at=(0, 0), searches=(0, 0), *, won=False, hit_faces=2, **story):
    """Of A in a game that is over. Tries are those made, and those that succeeded."""
    game = scene("RA # B" if won else "RB # A", turn="A" if won else "B", rules=Rules(hit_faces=hit_faces))
    game.throw("sail", 6)
    counts = Counts(Tries(*shots), Tries(*shot_at), Tries(*searches), 0, 3)
    return next(accounts._verdicts(game.game, 0, accounts._Story(counts, **story)))


def test_choices_are_not_blamed_when_9_of_11_shots_missed():
    assert verdict((11, 2), grave_mistake=Verdict("missed_chance", round=4)) == Verdict("many_misses", 9, 11)


@pytest.mark.parametrize(
    ("given", "said"),
    [
        ({"shots": (11, 3)}, Verdict("lacked_pieces", 3, 8)),
        ({"shots": (11, 2), "hit_faces": 1}, Verdict("lacked_pieces", 3, 8)),
        ({"shot_at": (2, 2), "had_the_chest": True}, Verdict("had_the_chest")),
        ({"shots": (11, 2), "shot_at": (5, 5)}, Verdict("many_wounds", 5, 5)),
        ({"searches": (6, 1)}, Verdict("many_searches", 5, 6)),
        ({"shots": (5, 4), "won": True}, Verdict("won_with_hits", 4, 5)),
        ({"shot_at": (8, 0), "won": True}, Verdict("won_unscathed", 8, 8)),
        ({"shots": (7, 0), "won": True}, Verdict("won_despite_misses", 7, 7)),
        ({"shots": (6, 2), "won": True, "dug_it_up": True}, Verdict("won_as_digger")),
        ({"shots": (3000, 0)}, Verdict("many_misses", 3000, 3000)),
    ],
)
def test_a_count_is_called_luck_only_if_it_is_unusual_for_that_die(given, said):
    assert verdict(**given) == said


@pytest.mark.parametrize("number", range(6))
def test_the_counts_and_the_sentence_agree_with_the_events(number):
    *_, game = played(number)
    again = Game(game.island, game.players, game.rules)
    told = [event.to_dict() for action in game.history for event in again.play(action)]

    def count(type, **fields):
        return sum(event["type"] == type and fields.items() <= event.items() for event in told)

    for seat, account in enumerate(accounts.accounts_of(game, [])):
        counts, key = account.counts, account.verdict.key
        assert counts.shots == Tries(count("fired", seat=seat), count("fired", seat=seat, hit=True))
        assert counts.shot_at == Tries(count("fired", target=seat), count("fired", target=seat, hit=True))
        assert counts.searches == Tries(count("searched", seat=seat), count("searched", seat=seat, found=True))
        assert counts.turns_wounded == count("sat_out", seat=seat)
        assert (counts.most_pieces == 8) == bool(count("learned_site", seat=seat))
        assert key.startswith("won_") == (seat == game.winner)
        assert (key in ("drifted", "shot_out")) == bool(count("went_out", seat=seat))
        if key in ("had_the_chest", "had_the_map", "lacked_pieces"):
            had = counts.searches.succeeded + count("took_chest", seat=seat) + count("boarded", seat=seat)
            assert bool(had) == (key == "had_the_chest")


def test_only_a_grave_mistake_is_what_a_game_is_remembered_by():
    games = list(played(0))
    loser, position = 1 - games[-1].winner, len(games) // 2

    def said(loss):
        mistake = Mistake(position, loser, loss, {}, {}, Reason("better_chance"))
        return accounts.accounts_of(games[-1], [mistake])[loser].verdict

    assert said(30) == Verdict("missed_chance", round=games[position - 1].snapshot()["round"])
    assert said(29).key != "missed_chance"


def test_the_verdicts_are_those_that_have_words():
    source = Path(accounts.__file__).read_text(encoding="utf-8")
    made = re.findall(r'Verdict\("(\w+)"(?: if [^=]+(?:== "\w+" )?else "(\w+)")?', source)
    made += [re.findall(r"(\w+)=", call) for call in re.findall(r"from _unusual\((.+)\)", source)]
    worded = {key.split(".")[2] for key in words("en") if key.startswith("review.lead.")}
    assert {key for keys in made for key in keys if key} == worded
