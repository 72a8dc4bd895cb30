"""T. A turn: the legal actions, and what follows each action."""

from functools import lru_cache
from typing import Final

from ..actions import BOARD, BURY, CALLS, DIE, DRIFT, END, HIT, MISS, MORTAR, NEEDS, REST, SAIL, WAIT, WALK, Action
from ..events import Called, DieThrown, ThrowLost, TurnBegan, Waited
from ..state import Pirate, State
from . import crossings, endings, escape, raft, setup, shooting, treasure, walking, water

# Events never change, and these three come in every turn: looking one up is quicker than making it.
_called: Final = lru_cache(1024)(Called)
_die_thrown: Final = lru_cache(1024)(DieThrown)
_turn_began: Final = lru_cache(4096)(TurnBegan)
_SITE_ODDS: Final = [(action, 1 / len(BURY)) for action in BURY]
_DIE_ODDS: Final = [(action, 1 / len(DIE)) for action in DIE]


def legal_actions(state: State) -> list[Action]:
    pirate = state.pirates[state.turn]
    match state.awaiting:
        case "turn" if state.moved:
            return [*_shots(state, pirate), *shooting.pushes(state, pirate), END]
        case "turn":
            return main_actions(state, pirate) + _shots(state, pirate)
        case "throw":
            return [HIT, MISS] if awaits_shot_die(state) else list(DIE)
        case "route":
            return walking.choices(state, pirate, state.steps)
        case "drift":
            return [DRIFT]
        case "boats":
            return setup.free_boats(state)
        case "bury":
            return list(BURY)
    return []


def find(action: object, listed: list[Action]) -> Action | None:
    """Returns the list's own object, since an equal one may hold a float, or a NumPy number."""
    for each in listed:  # most often it is that very object, which is quicker to see than an equal one
        if each is action:
            return each
    try:
        return listed[listed.index(action)] if isinstance(action, Action) else None
    except ValueError:
        return None


def chance_outcomes(state: State) -> list[tuple[Action, float]]:
    if state.awaiting != "throw":
        return _SITE_ODDS.copy() if state.awaiting == "bury" else []
    if awaits_shot_die(state):
        return [(HIT, state.rules.hit_faces / 6), (MISS, (6 - state.rules.hit_faces) / 6)]
    return _DIE_ODDS.copy()


def awaits_shot_die(state: State) -> bool:
    return state.call is not None and state.call.verb in ("shoot", "mortar")


def main_actions(state: State, pirate: Pirate) -> list[Action]:
    """T2."""
    island = state.island
    if state.is_swimmer(pirate):
        return water.choices(state, pirate)
    if pirate.wounded is not None:  # H4
        return [REST]
    if raft.must_sail(state, pirate):
        return [SAIL]
    actions = [] if pirate.at in island.islets else [WALK]  # W1
    if pirate.at in island.crossings_from:
        actions += crossings.choices(state, pirate)
    actions += treasure.choices(state, pirate)
    if raft.may_board(state, pirate):
        actions.append(BOARD)
    if pirate.at == island.mortar or not actions:  # T4
        actions.append(WAIT)
    return actions


def _shots(state: State, pirate: Pirate) -> list[Action]:
    if not shooting.is_armed(state, pirate):
        return []
    shots = shooting.choices(state, pirate)
    if escape.mans_the_mortar(state, pirate) and escape.mortar_target(state) is not None:
        shots.append(MORTAR)
    return shots


def play_unchecked(state: State, action: Action) -> list[Action] | None:
    """The action must be legal. Returns the legal actions that follow, if they had to be worked out on the way."""
    pirate, verb, number = state.pirates[state.turn], action.verb, action.number or 0
    if verb in CALLS:
        _call(state, pirate, action)
        return None
    match verb:
        case "die":
            return _apply_die(state, pirate, number)
        case "go":
            state.awaiting, state.steps = "turn", 0
            walking.go(state, pirate, action.cells)
            _finish_main_action(state, pirate)
        case "hit" | "miss":
            _apply_shot_die(state, pirate, verb == "hit")
        case "rest":
            _finish_main_action(state, pirate)
        case "wait":
            state.events.append(Waited(pirate.seat, pirate.at == state.island.mortar))
            _finish_main_action(state, pirate)
        case "climb":
            water.climb(state, pirate, action.cells[0])
            _finish_main_action(state, pirate)
        case "push":
            shooting.push(state, pirate, state.pirates[number], action.cells[0])
            _end_turn_if_done(state, pirate)
        case "end":
            _end_turn(state)
        case "boat":
            setup.pick_boat(state, action.cells[0])
            if state.turn:
                state.turn -= 1
            else:
                state.round = 1
                begin_turn(state, 0)
        case "bury":
            setup.bury(state, number)
    return None


def _call(state: State, pirate: Pirate, call: Action) -> None:
    """T3."""
    state.awaiting, state.call = "throw", call
    if call.verb == "dig" and state.chest == "buried":
        state.site_shown = True
    target = escape.mortar_target(state) if call.verb == "mortar" else call.number
    far_end = call.cells[0] if call.cells else None
    state.events.append(_called(pirate.seat, call.verb, far_end, target, NEEDS.get(call.verb)))


def _take_call(state: State) -> Action:
    call = state.call
    assert call is not None
    state.awaiting, state.call = "turn", None
    return call


def _apply_die(state: State, pirate: Pirate, pips: int) -> list[Action] | None:
    call = _take_call(state)
    state.events.append(_die_thrown(pirate.seat, call.verb, pips))
    match call.verb:
        case "walk" | "ashore":
            if routes := walking.choices(state, pirate, pips):
                state.awaiting, state.steps = "route", pips
                return routes
            state.events.append(ThrowLost(pirate.seat, pips))  # W5
        case "jump" | "wade":
            crossings.cross(state, pirate, call, pips)
        case "float":
            water.float_(state, pirate, pips)
        case "dig" | "drag":
            treasure.search(state, pirate, call, pips)
        case "board":
            raft.board(state, pirate, pips)
        case "sail":
            raft.follow_the_arrows(state, pirate, pips)
        case "drift":  # R5: no main action, but the whole turn of one who is out
            raft.follow_the_arrows(state, pirate, pips)
            if pirate.out and state.ending is None:
                _end_turn(state)
            return None
    _finish_main_action(state, pirate)
    return None


def _apply_shot_die(state: State, pirate: Pirate, hits: bool) -> None:
    call = _take_call(state)
    state.shot_spent = True
    if call.number is not None:
        shooting.shoot(state, pirate, state.pirates[call.number], hits)
    else:
        escape.fire_mortar(state, pirate, hits)
        if hits and state.ending is None:  # E7
            begin_turn(state, pirate.seat)
    _end_turn_if_done(state, pirate)


def _finish_main_action(state: State, pirate: Pirate) -> None:
    if state.ending is None:
        state.moved = True
        shooting.sit_out(state, pirate)
        treasure.read_the_map(state, pirate)
        escape.cast_off(state, pirate)
        _end_turn_if_done(state, pirate)


def _end_turn_if_done(state: State, pirate: Pirate) -> None:
    """T5."""
    if state.moved and state.ending is None and not (_shots(state, pirate) or shooting.pushes(state, pirate)):
        _end_turn(state)


def _end_turn(state: State) -> None:
    if state.extra_turns:  # M2
        state.extra_turns -= 1
        begin_turn(state, state.turn, extra=state.rules.extra_turns - state.extra_turns)
        return
    seat = state.turn
    while True:  # T6
        seat = (seat + 1) % len(state.pirates)
        state.round += seat == 0
        if not state.pirates[seat].out or seat == state.keeper:
            break
    begin_turn(state, seat)


def begin_turn(state: State, seat: int, extra: int = 0) -> None:
    if seat == state.casting_off:  # E2
        endings.end_game(state, "boat", seat)
        return
    pirate = state.pirates[seat]
    state.awaiting, state.turn = "drift" if seat == state.keeper else "turn", seat
    state.moved = state.arrived = state.shot_spent = False
    state.began_at_mortar = pirate.at == state.island.mortar
    state.events.append(_turn_began(seat, state.round, extra))
    shooting.get_up(state, pirate)
