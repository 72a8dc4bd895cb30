"""The features of each pirate towards each other: who can shoot whom, and who would then do the robbing."""

import numpy as np

from ...engine.rules import PIECES
from . import encoding as col
from .arrays import AIM, NEARNESS, Feature, Floats, Ints, Pirates, between, first_there, floats, in_time, stacked
from .island_tables import IslandTables


def duels(tables: IslandTables, position: Ints, pirates: Pirates) -> tuple[Floats, list[Feature]]:
    """Those of each pair, with his own axis before the other's. And each pirate's sums of the most telling."""
    mine, his = pirates.at[:, None], pirates.at
    rivals = pirates.rivals()
    first = pirates.wait[:, None] < pirates.wait
    lying, extra_turns, idle = pirates.lying, pirates.extra_turns[:, None], pirates.idle[:, None]
    upright = (lying == 0) | ((lying == 1) & ~first)  # when it is his own turn
    steps = between(tables.steps, mine, his)
    nearness, aim = NEARNESS.take(steps, axis=1), AIM.take(between(tables.sight, mine, his), axis=1)
    shots = aim * (rivals & upright & (idle == 0))
    later_shot = in_time(2 + extra_turns - idle, between(tables.to_a_line, mine, his)) * rivals

    # The turns that he has before the other gets up. One who stands is taken to be hit at the next chance.
    turns = floats(np.where(lying > 0, lying - 1 + first, position[col.WOUND_TURNS] + 1)) + extra_turns - idle
    before_he_rises = in_time(turns, steps)
    claim = first_there(steps + pirates.delay()[:, None], rivals)
    laden = (pirates.pieces > 0) | pirates.holds
    robbery = before_he_rises * claim * laden
    # A hit by anybody may be his gain.
    threat = shots[1].sum(axis=0)
    gain = robbery * np.where(upright, np.minimum(threat * floats(position[col.HIT_FACES] / 6), 1), 1)
    completes = (pirates.pieces[:, None] + pirates.pieces == PIECES) & laden

    mutual = [
        nearness,
        shots,
        aim[1],
        later_shot,
        nearness[1] * (~upright & (idle == 0)),
        first,
        before_he_rises,
        claim,
        first_there(floats(steps), rivals & laden, axis=1),  # whether the other is the one that he would go for
        shots[1] * robbery,
        gain,
        gain * completes,
    ]
    sums = [
        threat,
        shots[0].sum(axis=0),
        shots[1].max(axis=1),
        robbery.sum(axis=0),
        gain.sum(axis=0),
        gain.sum(axis=1),
        (nearness[2] * rivals).max(axis=0),
    ]
    return stacked(mutual, steps.shape), sums
