"""A share of some games, with its confidence interval."""

import math
from dataclasses import dataclass
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Share:
    count: int
    of: int
    share: float
    low: float
    high: float
    """`low` to `high` is the 95% Wilson interval."""


def share(count: int, of: int) -> Share:
    if not of:
        return Share(0, 0, 0.0, 0.0, 1.0)
    middle, spread = count + _Z**2 / 2, _Z * math.sqrt(count * (of - count) / of + _Z**2 / 4)
    low, high = (round(abs(end) / (of + _Z**2), 4) for end in (middle - spread, middle + spread))
    return Share(count, of, round(count / of, 4), low, high)
