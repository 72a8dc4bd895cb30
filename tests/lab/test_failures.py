"""A bot that fails or cheats is reported with the game that shows it."""

import re
import shlex

import pytest

from sjorovaron import Game, Island
from sjorovaron.islands.file_format import read_data
from sjorovaron.lab.errors import BotFailure
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play


def replayed(island, players, actions):
    game = Game(island, players)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("bot", "cause"),
    [
        ("Raises", "raised ZeroDivisionError"),
        ("Exits", "raised SystemExit"),
        ("RaisesWhenMade", "raised KeyError('no weights')"),
        ("IllegalAnswer", "chose an illegal action: cannot play 'dig'"),
        ("NonsenseAnswer", "chose an illegal action: cannot play '42': not an action"),
        ("EditsLegalActions", "tampered with his view"),
        ("EditsState", "tampered with his view"),
        ("EditsRules", "tampered with his view"),
        ("EditsGame", "tampered with the game"),
        ("EditsCurrents", "tampered with the island"),
        ("EditsLinesOfFire", "tampered with the island"),
    ],
)
def test_the_referee_names_the_cause_and_the_seat(island, bot, cause):
    spoilable = Island(read_data({**island.to_dict(), "name": {"en": bot}}))  # shared with no other test
    experiment = Experiment(spoilable, ("random", f"tests.lab.bad_bots:{bot}", "random"))
    with pytest.raises(BotFailure) as caught:
        play(experiment, 2)
    assert (caught.value.number, experiment.seating(2)[caught.value.seat]) == (2, f"tests.lab.bad_bots:{bot}")
    assert caught.value.seat == 2
    assert caught.value.cause.startswith(cause)
    assert replayed(island, 3, caught.value.actions).to_act == 2


@pytest.mark.parametrize(
    ("bot", "flags", "cause", "in_round"),
    [
        ("Raises", [], "return 1 / 0", 3),
        ("Crashes", [], "his process died (signal 9)", 3),
        ("Hangs", ["--patience", 0.5], "gave no answer in 0.5 s", 0),
    ],
)
def test_the_command_reports_him_even_if_he_takes_the_worker_with_him(simulate, island, bot, flags, cause, in_round):
    status, printed, message = simulate("--bots", f"random,tests.lab.bad_bots:{bot}", "--json", *flags)
    assert (status, printed) == (1, "")
    assert message.startswith(f"sjorovaron: in game 0, tests.lab.bad_bots:{bot} in seat 1 ")
    assert cause in message
    game = replayed(island, 2, re.search("The actions so far: (.*)", message)[1].split(", "))
    assert (game.to_act, game.snapshot()["round"]) == (1, in_round)


def test_the_earliest_failure_is_reported_with_a_command_that_repeats_it(simulate):
    rules = "--seed", 5, "--hit-faces", 4, "--no-lethal", "--max-rounds", 9, "--work", 3
    message = simulate("--bots", "random,tests.lab.bad_bots:FailsLast,mate", "--workers", 2, *rules).err
    assert message.startswith("sjorovaron: in game 2, tests.lab.bad_bots:FailsLast in seat 2 chose an illegal action")
    command = shlex.split(re.search("To play that game alone: sjorovaron simulate (.*)", message)[1])
    assert {*map(str, rules), "--only"} <= set(command)
    assert simulate(*command).err == message
