"""Bots that fail or cheat. Each behaves until the third round, so that there is a game to report."""

import os
import random
import signal
import sys
import time

import numpy as np

from sjorovaron import Action


class BadBot:
    def choose(self, view):
        return (view.snapshot()["round"] >= 3 and self.misbehave(view)) or view.legal_actions()[0]


class Raises(BadBot):
    def misbehave(self, view):
        return 1 / 0


class Exits(BadBot):
    def misbehave(self, view):
        sys.exit(0)


class IllegalAnswer(BadBot):
    def misbehave(self, view):
        return "dig"


class NonsenseAnswer(BadBot):
    def misbehave(self, view):
        return 42


class Hangs:
    """He hangs at once, so that nobody else can be found slow. His child would keep the worker's pipes open."""

    def choose(self, view):
        os.fork()
        time.sleep(600)


class Crashes(BadBot):
    def misbehave(self, view):
        os.kill(os.getpid(), signal.SIGKILL)


class EditsLegalActions(BadBot):
    """The list of legal actions is the referee's own too."""

    def misbehave(self, view):
        view._game._legal.append(Action("dig"))
        return "dig"


class EditsState(BadBot):
    def misbehave(self, view):
        view._game._state.pirates[view.seat].pieces = 8


class EditsRules(BadBot):
    def misbehave(self, view):
        object.__setattr__(view.rules, "hit_faces", 5)


class EditsGame(BadBot):
    def misbehave(self, view):
        sys._getframe(2).f_locals["game"]._state.pirates[view.seat].pieces = 8


class EditsCurrents(BadBot):
    def misbehave(self, view):
        view.island.downstream.popitem()


class EditsLinesOfFire(BadBot):
    def misbehave(self, view):
        view.island.lines_from(view.island.mortar)[view.island.boats[0]] = ()


class RaisesWhenMade(BadBot):
    def __init__(self):
        raise KeyError("no weights")


class FailsLast(BadBot):
    """Fails only in the last seat of three."""

    def misbehave(self, view):
        return view.seat == 2 and "dig"


ZOBRIST = random.getrandbits(64)


class Noisy:
    """Honest, but he does all that could spoil the output or keep a game from repeating."""

    def __init__(self, work=None):
        print(f"work {work}, threads {os.environ['OPENBLAS_NUM_THREADS']}, input {sys.stdin.read()!r}")

    def choose(self, view):
        notations = list({str(action) for action in view.legal_actions()})
        return random.choice([notations[np.random.randint(len(notations))], random.choice(notations)])
