"""Plays one game of an experiment: throws the dice, asks the bots, and holds them to the rules."""

import time
import traceback
from collections.abc import Callable

from ..bots import Bot
from ..engine import Event, Game, IllegalAction
from .crew import enlist, is_stranger
from .experiment import Experiment
from .failures import BotFailure, LabError
from .scoring import score
from .stepping import to_the_next_choice
from .tally import Tally, Thinking
from .tamper_check import Seal


def play(experiment: Experiment, number: int, before_choice: Callable[[Game], object] = lambda game: None) -> Tally:
    """To the end, or to the cap on rounds. As at a table, a bot is asked only when he has a choice."""
    game = Game(experiment.island, len(experiment.bots), experiment.rules)
    dice = experiment.dice(number)
    seats = [_Seat(experiment, number, seat) for seat in range(game.players)]
    story: list[Event] = []
    while True:
        events, chooser = to_the_next_choice(game, dice, experiment.max_rounds)
        story += events
        if chooser is None:
            break
        before_choice(game)
        story += seats[chooser].act(game)
    tally = score(game, story, experiment.seating(number), experiment.max_rounds)
    for seat in seats:
        tally.thinking.setdefault(seat.name, Thinking()).add(seat.thinking)
    return tally


def blame(
    experiment: Experiment, number: int, seat: int, actions: list[str], fault: str, trace: str = ""
) -> BotFailure:
    bot, seed = experiment.seating(number)[seat], experiment.bot_seed(number, seat)
    return BotFailure(bot, number, seat, seed, actions, fault, trace)


class _Seat:
    def __init__(self, experiment: Experiment, number: int, seat: int) -> None:
        self._experiment, self._number, self._seat = experiment, number, seat
        self._bot: Bot | None = None
        self.name = experiment.seating(number)[seat]
        self.thinking = Thinking()

    def act(self, game: Game) -> list[Event]:
        view = game.view(self._seat)
        seal = Seal(game, view) if is_stranger(self.name) else None
        try:
            # He is made at his first choice, so that whatever goes wrong is the fault of the seat that is to act.
            if self._bot is None:
                self._bot = enlist(
                    self.name, self._experiment.bot_seed(self._number, self._seat), self._experiment.work
                )
            start = time.process_time()
            answer = self._bot.choose(view)
            self.thinking.note(time.process_time() - start)
            notation, changed = str(answer), seal and seal.broken()
        except LabError:
            raise
        except (Exception, SystemExit) as error:
            raise self._failure(game, f"raised {error!r}", traceback.format_exc()) from error
        if changed:
            raise self._failure(game, f"tampered with {changed}")
        try:
            return game.play(notation)
        except IllegalAction as error:
            raise self._failure(game, f"chose an illegal action: {error}") from error

    def _failure(self, game: Game, fault: str, trace: str = "") -> BotFailure:
        return blame(self._experiment, self._number, self._seat, list(map(str, game.history)), fault, trace)
