"""The odds of the dice."""

from ..engine import Rules
from ..engine.actions import NEEDS, Verb

PIPS = range(1, 7)

TURN = 3.5
"""The steps of an average throw. The bots measure every gain and every loss in steps."""


def odds_of_throwing(least: int) -> float:
    return ramp(least, PIPS.start, PIPS.stop)


def odds_of_success(call: Verb) -> float:
    return odds_of_throwing(NEEDS[call])


def odds_of_hitting(rules: Rules) -> float:
    return rules.hit_faces / len(PIPS)


def ramp(steps: float, sure: float, hopeless: float) -> float:
    """Odds that fall evenly with the distance, from 1 where it is `sure` to 0 where it is `hopeless`."""
    return 1 if steps <= sure else 0 if steps >= hopeless else (hopeless - steps) / (hopeless - sure)


SEARCHING = TURN / odds_of_success("dig")
"""The steps that it costs to dig or drag for the chest."""
