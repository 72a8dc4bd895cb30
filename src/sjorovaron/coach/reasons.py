"""Why an action is good. The captain only has figures, so this finds the most important thing that is true of it."""

from collections.abc import Iterator, Sequence

from ..bots.heuristic.distances import within_a_throw
from ..bots.roles import can_dig_it_up, has_the_chest, is_escaping
from ..engine import Action, View, analysis, choices
from ..engine.analysis import Pirate, State, known_state
from ..engine.cells import Cell
from ..engine.events import TookChest, TookPieces
from ..engine.rules import PIECES
from .destinations import Destination, destinations
from .results import Reason

# In steps, where stopping on the spot counts as two.
WATCHING = 5  # from the place where he lies in wait
WARY = 14  # from a rival whom it is worth backing away from


def reason_for(view: View, action: Action, intended: Sequence[Cell] = ()) -> Reason:
    """`action` is one of the view's legal ones. For a walk, `intended` is where he would stop with each throw."""
    state, forced = known_state(view), len(view.legal_actions()) == 1
    me = state.pirates[state.turn]
    if action.verb == "walk":  # most turns begin with that alone, and he still wants to know where to
        return next(_for_a_walk(view, state, me, intended), Reason("throw_first" if forced else "prospects"))
    if forced and action.verb != "sail":
        return Reason("forced")
    return next(_reasons(view, state, me, action), Reason("prospects"))


def _reasons(view: View, state: State, me: Pirate, action: Action) -> Iterator[Reason]:
    match action.verb:
        case "shoot":
            yield _for_a_shot(state, state.pirates[action.number or 0])
        case "mortar":
            yield Reason("stop_escape", analysis.mortar_target(state))
        case "push":
            yield Reason("push", action.number)
        case "dig" | "drag" | "board":
            yield Reason("get_chest")
        case "wait":
            yield Reason("man_mortar")
        case "ashore":
            yield Reason("ashore")
        case "sail":
            yield Reason("sail")
        case "jump" | "wade" | "climb":
            yield from _towards(view, state, me, action.cells[-1], [])
        case "go":
            stop, stops = action.cells[-1], [go.cells[-1] for go in view.legal_actions()]
            yield from _on_arrival(state, action)
            yield from _in_cover(view, me, stop, [me.at])
            yield from _on_watch(view, state, me, stop)
            yield from _towards(view, state, me, stop, stops)
            yield from _in_cover(view, me, stop, stops)
            yield from _away(state, me, stop)
            yield from _towards(view, state, me, stop, [])


def _for_a_shot(state: State, target: Pirate) -> Reason:
    if is_escaping(state, target):
        return Reason("stop_escape", target.seat)
    if has_the_chest(state, target):
        return Reason("stop_carrier", target.seat)
    if can_dig_it_up(state, target):
        return Reason("stop_knower", target.seat)
    if target.pieces:
        return Reason("shoot_for_pieces", target.seat, count=target.pieces)
    return Reason("shoot_rival", target.seat)


def _for_a_walk(view: View, state: State, me: Pirate, intended: Sequence[Cell]) -> Iterator[Reason]:
    reach = within_a_throw(state.island, me.at).keys() - {me.at}
    if any(not reach.isdisjoint(cells) for cells in analysis.loot(state)):
        yield Reason("loot_in_reach")
    for destination in destinations(view, state, me):
        nearer = sum(destination.steps_from(state, stop) < destination.steps_from(state, me.at) for stop in intended)
        if 3 * nearer > 2 * len(intended):
            yield destination.reason
    if any(action.verb == "shoot" for action in view.legal_actions()):
        yield Reason("keep_the_shot")


def _on_arrival(before: State, go: Action) -> Iterator[Reason]:
    """What the route takes, and what its last cell lets him do."""
    state = analysis.after_robbing(before, go)
    me, island, stop = state.pirates[state.turn], state.island, go.cells[-1]
    taken = sum(event.count for event in state.events if isinstance(event, TookPieces))
    if analysis.would_cast_off(state, me, stop):
        yield Reason("cast_off")
    if any(isinstance(event, TookChest) for event in state.events):
        yield Reason("take_chest")
    if taken and not me.knows:
        yield Reason("whole_map") if me.pieces == PIECES else Reason("take_pieces", count=taken)
    if state.carrier == me.seat and stop == island.jetty and stop in analysis.exits(state):
        yield Reason("on_jetty")
    if analysis.may_try_for_chest(state, me):
        yield Reason("on_site", cell=stop) if state.chest == "buried" else Reason("by_chest")
    if targets := [state.pirates[seat] for seat in analysis.targets_by_cell(before).get(stop, ())]:
        yield Reason("sights", max(targets, key=lambda it: (has_the_chest(state, it), it.knows, it.pieces)).seat)
    yield from (Reason("can_push", push.number) for push in analysis.pushes(state, me))
    if stop == island.mortar and state.chest != "buried" and state.carrier != me.seat:
        yield Reason("man_mortar")


def _towards(view: View, state: State, me: Pirate, stop: Cell, stops: list[Cell]) -> Iterator[Reason]:
    """The destinations that this brings him nearer, by at least half as much as any of the `stops` would."""
    for destination in destinations(view, state, me):
        now = destination.steps_from(state, me.at)
        gain, *gains = (now - destination.steps_from(state, cell) for cell in (stop, *stops))
        if gain > 0 and 2 * gain >= max(gains, default=0):
            yield destination.reason


def _on_watch(view: View, state: State, me: Pirate, stop: Cell) -> Iterator[Reason]:
    """He is already by the place that the runner must come to, and stays by it."""
    for destination in destinations(view, state, me):
        if max(destination.steps_from(state, cell) for cell in (me.at, stop)) <= WATCHING:
            if destination.key in ("to_dig", "to_suspect"):
                yield Reason("watch_site", destination.seat, destination.cell)
            elif destination.key == "head_off":
                yield Reason("watch_exit", destination.seat, destination.cell)


def _away(state: State, me: Pirate, stop: Cell) -> Iterator[Reason]:
    """From the nearest rival who is on his feet."""
    threats = [Destination("keep_away", rival.at, rival.seat) for rival in state.rivals(me) if rival.wounded is None]
    for threat in sorted(threats, key=lambda threat: threat.steps_from(state, me.at))[:1]:
        if threat.steps_from(state, me.at) < min(WARY, threat.steps_from(state, stop)):
            yield threat.reason


def _in_cover(view: View, me: Pirate, stop: Cell, others: list[Cell]) -> Iterator[Reason]:
    """Nobody can shoot there without moving, as somebody can at one of the other cells."""
    danger = choices.danger(view)
    if stop not in danger:
        yield from (Reason("out_of_fire" if at == me.at else "cover", danger[at][0]) for at in others if at in danger)
