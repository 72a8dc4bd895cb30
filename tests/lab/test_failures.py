"""A bot that fails or cheats is reported with the game that shows it."""

import re
import shlex

import pytest

from sjorovaron import Game, Island
from sjorovaron.islands.file_format import read_data
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.failures import BotFailure
from sjorovaron.lab.referee import play


def replayed(island, players, actions):
    game = Game(island, players)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("rogue", "fault"),
    [
        ("Raiser", "raised ZeroDivisionError"),
        ("Quitter", "raised SystemExit"),
        ("Bungler", "raised KeyError('no weights')"),
        ("Digger", "chose an illegal action: cannot play 'dig'"),
        ("Mumbler", "chose an illegal action: cannot play '42': not an action"),
        ("Forger", "tampered with his view"),
        ("Hoarder", "tampered with his view"),
        ("Lawyer", "tampered with his view"),
        ("Burglar", "tampered with the game"),
        ("Dredger", "tampered with the island"),
        ("Woodcutter", "tampered with the island"),
    ],
)
def test_the_referee_names_the_fault_and_the_seat(island, rogue, fault):
    spoilable = Island(read_data({**island.to_dict(), "name": {"en": rogue}}))  # shared with no other test
    with pytest.raises(BotFailure) as caught:
        play(Experiment(spoilable, ("random", f"tests.lab.rogues:{rogue}", "random")), 2)
    assert str(caught.value).startswith(f"in game 2, tests.lab.rogues:{rogue} in seat 2 {fault}")
    assert replayed(island, 3, caught.value.actions).to_act == 2


@pytest.mark.parametrize(
    ("rogue", "flags", "fault", "in_round"),
    [
        ("Raiser", [], "return 1 / 0", 3),
        ("Crasher", [], "his process died (signal 9)", 3),
        ("Sleeper", ["--patience", 0.5], "gave no answer in 0.5 s", 0),
    ],
)
def test_the_command_reports_him_even_if_he_takes_the_worker_with_him(simulate, island, rogue, flags, fault, in_round):
    status, printed, account = simulate("--bots", f"random,tests.lab.rogues:{rogue}", "--json", *flags)
    assert (status, printed) == (1, "")
    assert account.startswith(f"sjorovaron: in game 0, tests.lab.rogues:{rogue} in seat 1 ")
    assert fault in account
    game = replayed(island, 2, re.search("The actions so far: (.*)", account)[1].split(", "))
    assert (game.to_act, game.snapshot()["round"]) == (1, in_round)


def test_the_earliest_failure_is_reported_with_a_command_that_repeats_it(simulate):
    rules = "--seed", 5, "--hit-faces", 4, "--no-lethal", "--max-rounds", 9, "--work", 3
    account = simulate("--bots", "random,tests.lab.rogues:Latecomer,mate", "--workers", 2, *rules).err
    assert account.startswith("sjorovaron: in game 2, tests.lab.rogues:Latecomer in seat 2 chose an illegal action")
    command = shlex.split(re.search("To play that game alone: sjorovaron simulate (.*)", account)[1])
    assert {*map(str, rules), "--only"} <= set(command)
    assert simulate(*command).err == account
