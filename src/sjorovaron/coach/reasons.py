"""Why an action is good. The captain only has figures, so this finds the most important thing that is true of it."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from ..bots.odds import PIPS
from ..bots.roles import can_dig_it_up, has_the_chest, is_escaping, is_running
from ..engine import Action, View, analysis, choices
from ..engine.analysis import Pirate, known_state
from ..engine.cells import Cell
from ..engine.events import TookChest, TookPieces
from ..engine.rules import PIECES
from .destinations import PACE, Destination, destinations, steps_between
from .results import Reason

# In steps.
WATCHING = 3  # from the place where he lies in wait
WARY = 12  # from a rival whom it is worth backing away from


def reason_for(view: View, action: Action, intended: Sequence[Action] = ()) -> Reason:
    """`action` is one of the view's legal ones. For a walk, `intended` is the `go` that he would make of each throw."""
    forced, moves = len(view.legal_actions()) == 1, action.verb == "walk" and bool(intended)
    # Most turns begin with a walk alone, and he still wants to know where to.
    if forced and not moves and action.verb != "sail":
        return Reason("forced")
    return next(_Reasons(view, intended).of(action), Reason("throw_first" if forced else "prospects"))


def reason_to_prefer(view: View, better: Action, played: Action, intended: Sequence[Action] = ()) -> Reason:
    """What is true of `better` and not of `played`. `intended` is for whichever of them is a walk."""
    either = _Reasons(view, intended)
    if played.verb in ("shoot", "mortar") and better.verb not in ("shoot", "mortar"):  # which he could still play
        found = (reason for reason in either.of(better) if reason.key == "shot_in_reach")
    else:
        moves = intended if played.verb == "walk" else [played]
        stops = [move.cells[-1] for move in moves if move.verb in ("go", "jump", "wade", "climb")]
        shared = set(either.of(played))
        found = (reason for reason in _Reasons(view, intended, stops).of(better) if reason not in shared)
    return next(found, Reason("better_chance"))


class _Reasons:
    """For the seat to act. Nothing is said of where a move leads if one of the `rejected` stops leads there too."""

    def __init__(self, view: View, intended: Sequence[Action], rejected: Sequence[Cell] = ()) -> None:
        self._view, self._intended, self._rejected = view, intended, rejected
        self._state = known_state(view)
        self._me = self._state.pirates[self._state.turn]

    def of(self, action: Action) -> Iterator[Reason]:
        """The most important first."""
        match action.verb:
            case "shoot":
                yield self._for_a_shot(self._state.pirates[action.number or 0])
            case "mortar":
                yield Reason("stop_escape", analysis.mortar_target(self._state))
            case "push":
                yield Reason("push", action.number)
            case "dig" | "drag" | "board":
                yield Reason("get_chest")
            case "wait":
                yield from self._at_the_mortar(self._me.at)
            case "ashore":
                yield Reason("ashore")
            case "sail":
                yield Reason("sail")
            case "walk":
                yield from self._for_a_walk()
            case "jump" | "wade" | "climb":
                yield from self._towards(action.cells[-1], [])
            case "go":
                stop, stops = action.cells[-1], [go.cells[-1] for go in self._view.legal_actions()]
                yield from self._on_arrival(action)
                yield from self._in_cover(stop, self._rejected or [self._me.at])
                yield from self._on_watch(stop)
                yield from self._towards(stop, stops)
                yield from self._in_cover(stop, self._rejected or stops)
                yield from self._away(stop)
                yield from self._towards(stop, [])

    @cached_property
    def _destinations(self) -> list[Destination]:
        return destinations(self._view, self._state, self._me)

    @cached_property
    def _targets(self) -> dict[Cell, list[int]]:
        return analysis.targets_by_cell(self._state)

    def _steps(self, start: Cell, goal: Cell) -> float:
        return steps_between(self._state.island, start, goal)

    def _by_worth(self, seats: Sequence[int]) -> list[Pirate]:
        """The best target first."""
        targets = (self._state.pirates[seat] for seat in seats)
        return sorted(targets, key=lambda it: (has_the_chest(self._state, it), it.knows, it.pieces), reverse=True)

    def _in_line_already(self, target: Pirate) -> bool:
        return target.seat in self._targets.get(self._me.at, ()) and not self._state.is_swimmer(self._me)

    def _for_a_shot(self, target: Pirate) -> Reason:
        state, turns = self._state, self._state.rules.wound_turns
        if is_escaping(state, target):
            return Reason("stop_escape", target.seat)
        if has_the_chest(state, target):
            return Reason("stop_carrier", target.seat)
        if analysis.hits_kill(state):
            return Reason("put_out", target.seat)
        if can_dig_it_up(state, target):
            return Reason("delay_knower", target.seat, count=turns)
        in_time = self._steps(self._me.at, target.at) <= PACE * (turns + (not state.moved))
        if target.pieces and in_time and not state.is_swimmer(target):
            return Reason("shoot_for_pieces", target.seat, count=target.pieces)
        return Reason("delay_rival", target.seat, count=turns)

    def _for_a_walk(self) -> Iterator[Reason]:
        state, stops = self._state, [go.cells[-1] for go in self._intended]
        throws = [analysis.routes_for(state, pips) for pips in PIPS]
        loot = frozenset[Cell]().union(*analysis.loot(state))
        if any(not loot.isdisjoint(go.cells) for go in self._intended):
            yield Reason("reach_loot", count=sum(any(not loot.isdisjoint(go.cells) for go in gos) for gos in throws))

        def shots(targets: list[Pirate]) -> Iterator[Reason]:
            for target in targets:
                lines = {cell for cell, seats in self._targets.items() if target.seat in seats}
                count = sum(any(go.cells[-1] in lines for go in gos) for gos in throws)
                if not self._in_line_already(target):
                    yield Reason("shot_in_reach", target.seat, count=count)
                elif count == len(PIPS):
                    yield Reason("keep_the_shot", target.seat)

        targets = self._by_worth(sorted({seat for stop in stops for seat in self._targets.get(stop, ())}))
        yield from shots([target for target in targets if is_running(state, target)])
        for destination in self._destinations:
            if 3 * sum(self._leads_to(destination, stop) for stop in stops) > 2 * len(PIPS):
                yield destination.reason
        yield from shots(targets)

    def _on_arrival(self, go: Action) -> Iterator[Reason]:
        """What the route takes, and what its last cell lets him do."""
        state = analysis.after_robbing(self._state, go)
        me, stop = state.pirates[state.turn], go.cells[-1]
        taken = sum(event.count for event in state.events if isinstance(event, TookPieces))
        if analysis.would_cast_off(state, me, stop):
            yield Reason("cast_off")
        if any(isinstance(event, TookChest) for event in state.events):
            yield Reason("take_chest")
        if taken and not me.knows:
            yield Reason("whole_map") if me.pieces == PIECES else Reason("take_pieces", count=taken)
        if state.carrier == me.seat and stop == state.island.jetty and stop in analysis.exits(state):
            yield Reason("on_jetty")
        if analysis.may_try_for_chest(state, me) and not state.raft_is_adrift():  # which drifts on before he can board
            yield Reason("on_site", cell=stop) if state.chest == "buried" else Reason("by_chest")
        for target in self._by_worth(self._targets.get(stop, ())):
            yield Reason("still_in_sights" if self._in_line_already(target) else "sights", target.seat)
        yield from (Reason("can_push", push.number) for push in analysis.pushes(state, me))
        yield from self._at_the_mortar(stop)

    def _at_the_mortar(self, stop: Cell) -> Iterator[Reason]:
        if any(it.key == "to_mortar" and it.cell == stop and it.within >= 0 for it in self._destinations):
            yield Reason("man_mortar")

    def _gain(self, goal: Cell, stop: Cell) -> float:
        """Not a number if there is no way to the goal, and so neither a gain nor a loss."""
        return self._steps(self._me.at, goal) - self._steps(stop, goal)

    def _leads_to(self, destination: Destination, stop: Cell) -> bool:
        goal = destination.cell
        in_time = self._steps(stop, goal) <= destination.within
        return in_time and self._gain(goal, stop) > 0 and not any(self._gain(goal, it) > 0 for it in self._rejected)

    def _towards(self, stop: Cell, stops: Sequence[Cell]) -> Iterator[Reason]:
        """The destinations that this brings him nearer, by at least half as much as any of the `stops` would."""
        for destination in self._destinations:
            gain, *gains = (self._gain(destination.cell, cell) for cell in (stop, *stops))
            if self._leads_to(destination, stop) and 2 * gain >= max(gains, default=0):
                yield destination.reason

    def _on_watch(self, stop: Cell) -> Iterator[Reason]:
        """He is already by the place that the runner must come to, and stays by it."""
        for key, goal, seat, _ in self._destinations:
            here, there, *others = (
                self._steps(cell, goal) <= WATCHING for cell in (self._me.at, stop, *self._rejected)
            )
            if here and there and not any(others):
                if key in ("to_dig", "to_suspect"):
                    yield Reason("watch_site", seat, goal)
                elif key == "head_off":
                    yield Reason("watch_exit", seat, goal)

    def _away(self, stop: Cell) -> Iterator[Reason]:
        """From the nearest rival who is on his feet, and not into that one's line of fire."""
        threats = [rival for rival in self._state.rivals(self._me) if rival.wounded is None]
        for threat in sorted(threats, key=lambda threat: self._steps(self._me.at, threat.at))[:1]:
            backs_away, *others = (self._gain(threat.at, cell) < 0 for cell in (stop, *self._rejected))
            near, exposed = self._steps(self._me.at, threat.at) < WARY, choices.danger(self._view).get(stop, ())
            if near and backs_away and not any(others) and threat.seat not in exposed:
                yield Reason("keep_away", threat.seat, threat.at)

    def _in_cover(self, stop: Cell, others: Sequence[Cell]) -> Iterator[Reason]:
        """Nobody can shoot there without moving, as somebody can at one of the other cells."""
        danger = choices.danger(self._view)
        if stop not in danger:
            for cell in others:
                if cell in danger:
                    yield Reason("out_of_fire" if cell == self._me.at else "cover", danger[cell][0])
