"""A frozen copy of the mate, which new bots are measured against: `--bots captain,benchmarks.yardstick:Mate`.

The shipped mate may get better, but this one must always play the same. Change it only to follow the engine;
tests/lab/test_yardstick.py pins every choice that he makes in a few games.
"""

from .mate import Mate

__all__ = ["Mate"]
