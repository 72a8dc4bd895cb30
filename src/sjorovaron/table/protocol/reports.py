"""The one gate between a table's state and its viewers. Only views and events pass, never the game with its secret."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import NamedTuple, cast
from weakref import WeakKeyDictionary

from ...engine import Game, Island, choices
from .. import turn_clock
from ..change import Step
from ..commands import seat_requests
from ..state import ChatLine, Presence, Seat, Setup, TableState
from ..state.chat import Named
from ..state.names import is_namesake, visible
from . import messages


class _SetupShown(NamedTuple):
    """No move changes it, so it is worked out once."""

    commitment: str
    island: dict[str, str]
    rules: messages.RulesWanted
    seats: list[messages.SeatShown]


_SETUPS_SHOWN: WeakKeyDictionary[Setup, _SetupShown] = WeakKeyDictionary()


def report(state: TableState, seats: Sequence[int], now: float) -> messages.Report:
    """`seats` are the viewer's: none for an onlooker, several for a shared screen."""
    shown = _onlookers_report(state).copy()
    shown["yours"], shown["seconds_left"] = list(seats), turn_clock.seconds_left(state, now)
    to_act, pirates = shown["state"]["to_act"], shown["state"]["pirates"]
    for seat in seats:
        if seat != to_act and not pirates[seat]["knows"]:
            continue  # his view is an onlooker's
        view = state.game.view(seat)
        shown["site"] = view.site or shown["site"]
        if seat == to_act and state.stage == "playing" and not state.setup.seats[seat].played_by:
            shown["choices"] = cast(list[messages.Choice], choices.describe(view))
            shown["legal"] = [choice["action"] for choice in shown["choices"]]
            shown["may_undo"] = bool(state.log and state.log.undo_to)
            shown["may_hint"] = state.setup.has_hints
            shown["refused"] = cast(list[messages.RefusedChoice], choices.describe_refused(view))
            shown["danger"] = choices.danger(view)
    return shown


@lru_cache(maxsize=8)  # every viewer's report of a move starts from it
def _onlookers_report(state: TableState) -> messages.Report:
    setup, site = state.setup, state.game.view(None).site
    shown = _setup_shown(setup)
    return {
        **_heading(state, shown, []),
        "version": state.version,
        "seconds_left": None,
        "lethal": setup.rules.is_lethal(len(setup.seats)),
        "seats": shown.seats,
        "state": cast(messages.GameState, state.snapshot),
        "legal": [],
        "may_undo": False,
        "may_hint": False,
        "choices": [],
        "refused": [],
        "danger": {},
        "site": site,
        "site_is_public": site is not None,
    }


def company(state: TableState, seats: Sequence[int], present: Presence) -> messages.Company:
    setup, settings = state.setup, state.setup.settings
    return {
        **_heading(state, _setup_shown(setup), seats),
        "picture": picture_path(setup.island),
        "clock": settings.clock,
        "free_talk": settings.free_talk,
        "draw_lots": settings.draw_lots,
        "hints": settings.hints,
        "code": None if state.over else settings.code,
        "contributions": len(setup.dice.contributions),
        "seats": [_seat_status(seat, setup.seats, present) for seat in setup.seats],
        "onlookers": len(present.onlookers),
        "rematch": settings.rematch,
        "replay": settings.replay if state.over else None,
    }


def steps_shown(steps: Iterable[Step]) -> list[messages.StepShown]:
    return list(map(_step_shown, steps))


@lru_cache(maxsize=32)
def _step_shown(step: Step) -> messages.StepShown:
    events = [event.to_dict() for event in step.events]
    return {"version": step.version, "events": events, "state": cast(messages.GameState, step.snapshot)}


def story(game: Game) -> list[messages.GameEvent]:
    """Every event so far, without what has been undone."""
    replay = Game(game.island, game.players, game.rules)
    return [event.to_dict() for action in game.history for event in replay.play(action)]


def seats_shown(seats: Sequence[Seat]) -> list[messages.SeatShown]:
    return [{**_named(seat, seats), "bot": seat.bot} for seat in seats]


def line_shown(line: ChatLine, seats: Sequence[Seat]) -> messages.ChatLine:
    who, whom = (_named(named, seats) if named else None for named in (line.who, line.whom))
    return {"number": line.number, "kind": line.kind, "who": who, "whom": whom, "text": line.text}


def picture_path(island: Island) -> str:
    return f"pictures/{island.digest}.svg"


def _named(named: Seat | Named, seats: Sequence[Seat]) -> messages.Named:
    shown: messages.Named = {"pirate": named.pirate, "name": visible(named.name)}
    if is_namesake(named, seats):
        shown["namesake"] = True
    return shown


def _seat_status(seat: Seat, seats: Sequence[Seat], present: Presence) -> messages.SeatStatus:
    return {
        **_named(seat, seats),
        "bot": seat.bot,
        "here": seat.pirate in present.pirates,
        "host": seat.rank is not None,
        "stand_in": seat.stand_in,
        "unclaimed": not (seat.bot or seat.token_hash),
        "request": seat_requests.number_of(seat.request_hash) if seat.request_hash else None,
    }


def _setup_shown(setup: Setup) -> _SetupShown:
    if (shown := _SETUPS_SHOWN.get(setup)) is None:
        shown = _SetupShown(
            setup.dice.commitment, dict(setup.island.name), asdict(setup.rules), seats_shown(setup.seats)
        )
        _SETUPS_SHOWN[setup] = shown
    return shown


def _heading(state: TableState, setup: _SetupShown, seats: Sequence[int]) -> messages.Heading:
    return {
        "id": state.id,
        "stage": state.stage,
        "commitment": setup.commitment,
        "island": setup.island,
        "rules": setup.rules,
        "yours": list(seats),
    }
