"""The part of a game that plays itself."""

from random import Random

from ..engine import CHANCE, Event, Game


def to_the_next_choice(game: Game, dice: Random, max_rounds: int) -> tuple[list[Event], int | None]:
    """Throws the dice and plays the forced steps. Returns their events, and who must now choose.

    That is nobody if the game is over, or has gone past its last round.
    """
    events: list[Event] = []
    while (actor := game.to_act) is not None and game.snapshot()["round"] <= max_rounds:
        if actor == CHANCE:
            outcomes, odds = zip(*game.chance_outcomes(), strict=True)
            events += game.play(dice.choices(outcomes, odds)[0])
        elif len(legal := game.legal_actions()) == 1:
            events += game.play(legal[0])
        else:
            return events, actor
    return events, None
