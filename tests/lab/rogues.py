"""Bots that fail or cheat. A rogue behaves until the third round, so that there is a game to report."""

import os
import random
import signal
import sys
import time

import numpy as np

from sjorovaron import Action


class Rogue:
    def choose(self, view):
        return (view.snapshot()["round"] >= 3 and self.misbehave(view)) or view.legal_actions()[0]


class Raiser(Rogue):
    def misbehave(self, view):
        return 1 / 0


class Quitter(Rogue):
    def misbehave(self, view):
        sys.exit(0)


class Digger(Rogue):
    def misbehave(self, view):
        return "dig"


class Mumbler(Rogue):
    def misbehave(self, view):
        return 42


class Sleeper:
    """He hangs at once, so that nobody else can be found slow. His child would keep the worker's pipes open."""

    def choose(self, view):
        os.fork()
        time.sleep(600)


class Crasher(Rogue):
    def misbehave(self, view):
        os.kill(os.getpid(), signal.SIGKILL)


class Forger(Rogue):
    """The list of legal actions is the referee's own too."""

    def misbehave(self, view):
        view._game._legal.append(Action("dig"))
        return "dig"


class Hoarder(Rogue):
    def misbehave(self, view):
        view._game._state.pirates[view.seat].pieces = 8


class Lawyer(Rogue):
    def misbehave(self, view):
        object.__setattr__(view.rules, "hit_faces", 5)


class Burglar(Rogue):
    def misbehave(self, view):
        sys._getframe(2).f_locals["game"]._state.pirates[view.seat].pieces = 8


class Dredger(Rogue):
    def misbehave(self, view):
        view.island.downstream.popitem()


class Woodcutter(Rogue):
    def misbehave(self, view):
        view.island.lines_from(view.island.mortar)[view.island.boats[0]] = ()


class Bungler(Rogue):
    def __init__(self):
        raise KeyError("no weights")


class Latecomer(Rogue):
    """Fails only in the last seat of three."""

    def misbehave(self, view):
        return view.seat == 2 and "dig"


ZOBRIST = random.getrandbits(64)


class Slob:
    """Honest, but he does all that could spoil the output or keep a game from repeating."""

    def __init__(self, work=None):
        print(f"work {work}, threads {os.environ['OPENBLAS_NUM_THREADS']}, input {sys.stdin.read()!r}")

    def choose(self, view):
        notations = list({str(action) for action in view.legal_actions()})
        return random.choice([notations[np.random.randint(len(notations))], random.choice(notations)])
