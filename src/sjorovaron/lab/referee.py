"""Plays one game of an experiment: throws the dice, asks the bots, and holds them to the rules."""

import time
import traceback
from collections.abc import Callable
from dataclasses import replace
from random import Random

from ..bots import Bot
from ..engine import CHANCE, Event, Game, IllegalAction
from .counting import count_game
from .errors import BotFailure, LabError
from .experiment import Experiment
from .players import is_custom, new_player
from .tally import Tally, Thinking
from .tamper_check import TamperCheck


def play(experiment: Experiment, number: int, before_choice: Callable[[Game], object] = lambda game: None) -> Tally:
    """Plays to the end, or to the cap on rounds. As at a table, a bot is asked only when he has a choice."""
    game = Game(experiment.island, len(experiment.bots), experiment.rules)
    dice, seating = experiment.dice(number), experiment.seating(number)
    bots: dict[int, Bot] = {}
    thinking = {name: Thinking() for name in seating}
    story, seat = advance_to_choice(game, dice, experiment.max_rounds)
    while seat is not None:
        before_choice(game)
        notation, seconds = _ask(experiment, number, game, seat, bots)
        thinking[seating[seat]].add(Thinking(1, seconds, seconds))
        try:
            story += game.play(notation)
        except IllegalAction as error:
            raise blame(number, game, seat, f"chose an illegal action: {error}") from error
        events, seat = advance_to_choice(game, dice, experiment.max_rounds)
        story += events
    return replace(count_game(game, story, seating, experiment.max_rounds), thinking=thinking)


def advance_to_choice(game: Game, dice: Random, max_rounds: int) -> tuple[list[Event], int | None]:
    """Throws the dice and plays the forced steps. Returns their events, and the seat that must now choose.

    The seat is None if the game is over, or has gone past `max_rounds`.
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


def _ask(experiment: Experiment, number: int, game: Game, seat: int, bots: dict[int, Bot]) -> tuple[str, float]:
    """The bot's answer, and the processor time that it took."""
    view = game.view(seat)
    check = TamperCheck(game, view) if is_custom(experiment.seating(number)[seat]) else None
    try:
        # A bot is made at his first choice, so that a crash is always blamed on the seat that is to act.
        if seat not in bots:
            bots[seat] = new_player(experiment, number, seat)
        start = time.process_time()
        answer = bots[seat].choose(view)
        seconds = time.process_time() - start
        notation, changed = str(answer), check and check.changed()
    except LabError:
        raise
    except (Exception, SystemExit) as error:
        raise blame(number, game, seat, f"raised {error!r}", traceback.format_exc()) from error
    if changed:
        raise blame(number, game, seat, f"tampered with {changed}")
    return notation, seconds


def blame(number: int, game: Game, seat: int, cause: str, trace: str = "") -> BotFailure:
    return BotFailure(number, seat, list(map(str, game.history)), cause, trace)
