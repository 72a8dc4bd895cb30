"""What each style costs a level, and whether its habit shows in one game.

    python -m benchmarks.styles [--level L]... [--games N] [--island I]... [--style S]... [--work W] [--seed S]

Each game seats the plain level and three styles, so that it measures all three, each paired with the plain
pirate of that game. Least squares over all the games then gives what a seat gains by a style. Captains' results have
the luck taken out. For the other levels that costs more time than it saves.

A habit "stands out" in a game if the style shows more of it than the plain pirate at the same table does. A tie counts
as a half, so a style that changed nothing would get 50%.
"""

from collections import Counter
from functools import cache, partial
from itertools import cycle, islice
from random import Random
from statistics import fmean
from typing import Annotated, NamedTuple

import numpy as np
import typer

from sjorovaron import CHANCE, Event, Game, Island
from sjorovaron.bots import STYLES, make_bot
from sjorovaron.bots.captain import LADDER
from sjorovaron.bots.evaluation.arrays import Floats
from sjorovaron.islands import BUILT_IN

from .habits import HABITS, count_habits
from .luck import result_without_luck
from .workers import workers

SEATS = 4
MAX_ACTIONS = 3_000  # about 200 rounds

load_island = cache(Island.load)


class Played(NamedTuple):
    seating: list[str | None]
    results: Floats
    habits: list[Counter[str]]
    finished: bool


def play(level: str, styles: list[str], islands: list[str], work: int, seed: int, number: int) -> Played:
    rng = Random(f"{seed} {number}")
    seating = [None, *islice(cycle(rng.sample(styles, len(styles))), SEATS - 1)]
    rng.shuffle(seating)
    bots = [make_bot(level, rng.getrandbits(32), work, style) for style in seating]
    game = Game(load_island(islands[number % len(islands)]), SEATS)
    story: list[Event] = []
    for _ in range(MAX_ACTIONS):
        if (seat := game.to_act) is None:
            break
        if seat == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(), strict=True)
            story += game.play(rng.choices(outcomes, odds)[0])
        else:
            first, *others = game.legal_actions()
            story += game.play(bots[seat].choose(game.view(seat)) if others else first)
    results = result_without_luck(game) if level == "captain" else 1.0 * (np.arange(SEATS) == game.winner)
    return Played(seating, results, count_habits(game.island, SEATS, story), game.over)


def gains(games: list[Played], styles: list[str]) -> tuple[Floats, Floats]:
    """What each style adds to a seat's chance to win, which its rivals lose evenly; and the standard errors."""
    has = np.array([[[style == his for style in styles] for his in game.seating] for game in games], float)
    effects = has - (has.sum(axis=1, keepdims=True) - has) / (SEATS - 1)
    results = np.array([game.results - game.results.mean() for game in games])
    results -= results.mean(axis=0)  # what the seat itself is worth
    inverse = np.linalg.pinv(np.einsum("gsi,gsj->ij", effects, effects))
    found = inverse @ np.einsum("gsi,gs->i", effects, results)
    # The seats of one game are not independent, so the errors are summed game by game.
    errors = np.einsum("gsi,gs->gi", effects, results - effects @ found)
    return found, np.sqrt(np.diag(inverse @ errors.T @ errors @ inverse))


def habits_in_words(games: list[Played], style: str) -> str:
    pairs = [
        (game.habits[game.seating.index(style)], game.habits[game.seating.index(None)])
        for game in games
        if style in game.seating
    ]
    lines = []
    for habit in HABITS[style]:
        his, plain = (habit.of(sum(counts, Counter[str]())) for counts in zip(*pairs, strict=True))
        stands_out = fmean((1 + np.sign(habit.of(one) - habit.of(other))) / 2 for one, other in pairs)
        lines.append(f"{habit.words}: {his:.2f} against {plain:.2f}, stands out in {stands_out:.0%} of games")
    return "".join(f"\n    {line}" for line in lines)


def main(
    level: Annotated[list[str], typer.Option()] = ["deckhand", "mate"],  # noqa: B006
    games: Annotated[int, typer.Option(min=20, help="For each level. A style is in half of them.")] = 4800,
    island: Annotated[list[str], typer.Option()] = [*BUILT_IN],  # noqa: B006
    style: Annotated[list[str], typer.Option()] = [*STYLES],  # noqa: B006
    work: Annotated[int, typer.Option(min=1)] = LADDER,
    seed: int = 0,
) -> None:
    with workers() as pool:
        for name in level:
            played = list(pool.map(partial(play, name, style, island, work, seed), range(games), chunksize=5))
            print(f"{name}: {games} games, {sum(not game.finished for game in played)} unfinished")
            for each, gain, error in zip(style, *gains(played, style), strict=True):
                print(f"  {each}: {100 * gain:+.1f} ± {196 * error:.1f} points{habits_in_words(played, each)}")


if __name__ == "__main__":
    typer.run(main)
