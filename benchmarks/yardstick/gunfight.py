"""What the mate stands to win by a shot, and to lose by one."""

from sjorovaron.engine.analysis import Pirate, State, hits_kill, line_of_fire, would_cast_off
from sjorovaron.engine.cells import Cell
from sjorovaron.engine.rules import MAX_WOUND_TURNS

from .currents import odds_of_drowning, water_beside
from .distances import distances_to_cell, first_rival, steps_from, throw_to_a_line
from .odds import TURN, odds_of_hitting, odds_of_throwing, ramp
from .roles import has_the_chest, is_escaping, is_running

# What a pirate has to lose.
CHEST = 80.0
SHARE_OF_THE_MAP = 45.0  # while he holds any piece at all, nobody else can read it
PIECE = 3.0
LIFE = 50.0
LYING_DOWN = 15.0
LYING_DOWN_ON_THE_RUN = 30.0

# What it is worth to wound a rival, whoever then gets his things.
ANY_RIVAL = 4.0
RUNNER = 60.0
PURSUER = 60.0
ESCAPER = 600.0
SILENCING = 1.5  # times the harm that he could do: he is quiet for more than one turn

# What adds to the odds that a rival fires at a cell.
IN_HIS_LINE = 0.45
STEPPING_OUT = 0.12  # if his throw can give him a line
WALKING_UP = 0.6  # if it is at close quarters

# From sure to hopeless, in steps.
CLOSE_QUARTERS = (3, 10)
ROBBING = (10, 22)  # before the victim gets up
BEHIND_IN_A_RACE = (-2, 3)


class Gunfight:
    """The shots that one pirate could fire, and suffer, on each cell where he may stop."""

    def __init__(self, state: State, me: Pirate) -> None:
        self._state, self._me, self._island = state, me, state.island
        self._hit = odds_of_hitting(state.rules)
        self._rivals = state.rivals(me)
        self._distances = {rival.seat: distances_to_cell(state.island, rival.at) for rival in self._rivals}
        # One with no turns left to sit out cannot be shot, but he gets up and shoots (H5).
        self._gunmen = {rival.seat: rival for rival in self._rivals if not rival.wounded and not rival.swept}
        self.targets = [rival for rival in self._rivals if rival.wounded is None]
        self._firing_cells = {target.seat: firing_cells(state, me, target) for target in self.targets}
        self._next_robber = {it.seat: first_rival(state, me, it, self._distances[it.seat]) for it in self.targets}

    def best_shot(self, cell: Cell) -> float:
        in_line = [target for target in self.targets if cell in self._firing_cells[target.seat]]
        return max([self.shot(cell, target) for target in in_line], default=0)

    def shot(self, cell: Cell, target: Pirate, head_start: float = 0) -> float:
        """What he can expect to win by firing from there. A move still to come is a head start to the loot."""
        state, steps = self._state, self._steps(target, cell) - head_start
        in_reach = ramp(steps, *ROBBING)
        first_there = ramp(steps - self._next_robber[target.seat], *BEHIND_IN_A_RACE)
        worth = ANY_RIVAL + in_reach * first_there * _holdings(state, target)
        worth += SILENCING * self._odds_of_a_hit(target, cell) * self._loss(cell)
        if is_running(state, target):
            worth += ESCAPER if is_escaping(state, target) else RUNNER
        if is_running(state, self._me):
            worth += in_reach * PURSUER
        return self._hit * worth

    def danger(self, cell: Cell) -> float:
        """What he can expect to lose there before his next turn."""
        unhurt = 1.0
        for rival in self._gunmen.values():
            unhurt *= 1 - self._odds_of_a_hit(rival, cell)
        return (1 - unhurt) * self._loss(cell) if unhurt < 1 else 0

    def _odds_of_a_hit(self, rival: Pirate, cell: Cell) -> float:
        moves_again = self._state.extra_turns and not would_cast_off(self._state, self._me, cell)  # M2, M3
        if moves_again or rival.seat not in self._gunmen:
            return 0
        throw = throw_to_a_line(self._island, rival.at, cell)
        from_afar = STEPPING_OUT * odds_of_throwing(throw) if throw else IN_HIS_LINE
        return self._hit * min(1, from_afar + WALKING_UP * ramp(self._steps(rival, cell), *CLOSE_QUARTERS))

    def _loss(self, cell: Cell) -> float:
        """If he is hit there."""
        state, me = self._state, self._me
        if hits_kill(state):
            return LIFE + _holdings(state, me)
        # A rival who fires first still has that turn's move.
        robber = min([self._steps(rival, cell) + TURN * (rival.wounded or 0) for rival in self._rivals]) - TURN
        pushed = [odds_of_drowning(self._island, water, MAX_WOUND_TURNS) for water in water_beside(self._island, cell)]
        at_stake = _holdings(state, me) + LIFE * max(pushed, default=0)
        delay = LYING_DOWN_ON_THE_RUN if is_running(state, me) else LYING_DOWN
        return delay + ramp(robber, *ROBBING) * at_stake

    def _steps(self, rival: Pirate, cell: Cell) -> float:
        return steps_from(self._island, self._distances[rival.seat], cell)


def firing_cells(state: State, shooter: Pirate, target: Pirate) -> set[Cell]:
    """The cells from which he could shoot the target, once he has left his own."""
    return set(line_of_fire(state.island, target.at, state.standing_cells() - {shooter.at}))


def _holdings(state: State, pirate: Pirate) -> float:
    if has_the_chest(state, pirate):
        return CHEST
    return SHARE_OF_THE_MAP + PIECE * pirate.pieces if pirate.pieces else 0
