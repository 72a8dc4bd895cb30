"""Each seat's game in counts and in one sentence. The counts come from the events, and owe nothing to the captain."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import exp, lgamma, log

from ..bots.odds import odds_of_hitting, odds_of_success
from ..engine import Event, Game, events
from ..engine.analysis import play_unchecked, whole_state
from ..engine.rules import PIECES
from .results import Account, Counts, Mistake, Tries, Verdict

UNUSUAL = 0.25
"""A count is called luck, good or bad, if the dice give one as extreme no more often than this."""
FEWEST_TRIES = 3
GRAVE = 30
"""The points that a mistake must have lost to be what a game is remembered by."""


@dataclass
class _Story:
    counts: Counts = field(default_factory=lambda: Counts(Tries(0, 0), Tries(0, 0), Tries(0, 0), 0, 0))
    dug_it_up: bool = False
    had_the_chest: bool = False
    went_out: Verdict | None = None
    grave_mistake: Verdict | None = None


def accounts_of(game: Game, mistakes: Sequence[Mistake]) -> list[Account]:
    stories = [_Story() for _ in range(game.players)]
    grave = {mistake.position: mistake.seat for mistake in mistakes if mistake.loss >= GRAVE}
    state = whole_state(Game(game.island, game.players, game.rules))
    for position, action in enumerate(game.history):
        in_round, state.events = state.round, []
        if position in grave:
            stories[grave[position]].grave_mistake = Verdict("missed_chance", round=in_round)
        play_unchecked(state, action)
        for event in state.events:
            _note(event, stories, in_round)
        for pirate, story in zip(state.pirates, stories, strict=True):
            story.counts.most_pieces = max(story.counts.most_pieces, pirate.pieces)
            story.had_the_chest |= pirate.seat in (state.carrier, state.rider)
    return [Account(next(_verdicts(game, seat, story)), story.counts) for seat, story in enumerate(stories)]


def _note(event: Event, stories: Sequence[_Story], in_round: int) -> None:
    match event:
        case events.Fired():
            _count(stories[event.seat].counts.shots, event.hit)
            _count(stories[event.target].counts.shot_at, event.hit)
        case events.Searched():
            _count(stories[event.seat].counts.searches, event.found)
            stories[event.seat].dug_it_up |= event.found and event.chest == "buried"
        case events.SatOut():
            stories[event.seat].counts.turns_wounded += 1
        case events.WentOut():
            stories[event.seat].went_out = Verdict("drifted" if event.fate == "drifted" else "shot_out", round=in_round)


def _count(tries: Tries, succeeded: bool) -> None:
    tries.made += 1
    tries.succeeded += succeeded


def _verdicts(game: Game, seat: int, story: _Story) -> Iterator[Verdict]:
    """What is true of him, the most telling first. Bad luck is counted and a mistake judged, so luck leads."""
    counts, hitting = story.counts, odds_of_hitting(game.rules)
    hits, misses = _outcomes(counts.shots, hitting)
    wounds, escapes = _outcomes(counts.shot_at, hitting)
    _, failures = _outcomes(counts.searches, odds_of_success("dig"))
    if not game.over:
        yield Verdict("unfinished")
    if seat == game.winner:
        yield from _unusual(won_with_hits=hits, won_unscathed=escapes)
        yield from _unusual(won_despite_misses=misses, won_despite_wounds=wounds)
        yield Verdict("won_as_digger" if story.dug_it_up else "won_as_taker")
    if story.went_out:
        yield story.went_out
    yield from _unusual(many_misses=misses, many_wounds=wounds, many_searches=failures)
    if story.grave_mistake:
        yield story.grave_mistake
    if story.had_the_chest:
        yield Verdict("had_the_chest")
    if counts.most_pieces == PIECES:
        yield Verdict("had_the_map")
    yield Verdict("lacked_pieces", counts.most_pieces, PIECES)


_Outcome = tuple[int, int, float]
"""How often it came, in how many tries, and its odds in each."""


def _outcomes(tries: Tries, odds: float) -> tuple[_Outcome, _Outcome]:
    """Success, and failure."""
    return (tries.succeeded, tries.made, odds), (tries.made - tries.succeeded, tries.made, 1 - odds)


def _unusual(**outcomes: _Outcome) -> Iterator[Verdict]:
    """By the key of its verdict: those that came unusually often, the rarest first."""
    for key, (count, total, odds) in sorted(outcomes.items(), key=lambda each: _at_least(*each[1])):
        if total >= FEWEST_TRIES and _at_least(count, total, odds) <= UNUSUAL:
            yield Verdict(key, count, total)


def _at_least(count: int, total: int, odds: float) -> float:
    """The binomial's upper tail. In logarithms, since a record may hold thousands of shots."""
    ways = ((n, lgamma(total + 1) - lgamma(n + 1) - lgamma(total - n + 1)) for n in range(count, total + 1))
    return sum(exp(orders + n * log(odds) + (total - n) * log(1 - odds)) for n, orders in ways)
