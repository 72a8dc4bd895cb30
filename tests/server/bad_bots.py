"""Bots that fail, each in his own way. They are imported by the worker processes."""

import os
import time


class Raises:
    def choose(self, view):
        return 1 / 0


class Dances:
    def choose(self, view):
        return "dance"


class Hangs:
    def choose(self, view):
        time.sleep(600)


class Dies:
    def choose(self, view):
        os._exit(1)
