"""The one gate between a table and whoever asks about it. Only views and events pass, never the game.

These are built for every socket at every move, so they are plain dicts; `messages` has their shapes.
"""

import time
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import lru_cache
from typing import Any

from ..engine import choices
from ..table.move import Step
from ..table.state.action_log import ActionLog
from ..table.state.seats import Setup
from ..table.state.table_state import Presence, Sitting
from ..web.board_layout import picture_path

Json = dict[str, Any]


def report(sitting: Sitting, seats: Sequence[int]) -> Json:
    """`seats` are the caller's: none for an onlooker, several for a shared screen."""
    shown: Json = {**_for_an_onlooker(sitting), "yours": list(seats)}
    if sitting.deadline:
        shown["seconds_left"] = round(max(0, sitting.deadline - time.time()), 1)
    to_act, pirates = shown["state"]["to_act"], shown["state"]["pirates"]
    for seat in seats:
        if seat != to_act and not pirates[seat]["knows"]:
            continue  # his view is an onlooker's
        view = sitting.log.game.view(seat)
        shown["site"] = view.site or shown["site"]
        if seat == to_act and sitting.stage == "playing" and not sitting.setup.seats[seat].played_by:
            shown["choices"] = choices.describe(view)
            shown["legal"] = [choice["action"] for choice in shown["choices"]]
            shown["may_undo"] = sitting.log.before is not None
            shown["may_hint"] = sitting.setup.has_hints
            shown["refused"] = choices.describe_refused(view)
            shown["danger"] = choices.danger(view)
    return shown


@lru_cache(maxsize=8)
def _for_an_onlooker(sitting: Sitting) -> Json:
    setup, onlooker = sitting.setup, sitting.log.game.view(None)
    return {
        **_heading(sitting),
        "version": sitting.version,
        "seconds_left": None,
        "lethal": setup.rules.is_lethal(len(setup.seats)),
        "seats": _seats(setup),
        "state": onlooker.snapshot(),
        "legal": [],
        "may_undo": False,
        "may_hint": False,
        "choices": [],
        "refused": [],
        "danger": {},
        "site": onlooker.site,
        "site_is_public": onlooker.site is not None,
    }


def company(sitting: Sitting, present: Presence, seats: Sequence[int]) -> Json:
    setup, terms = sitting.setup, sitting.setup.terms
    companions = [
        {
            **shown,
            "here": seat.pirate in present.pirates,
            "host": seat.rank is not None,
            "stand_in": seat.stand_in,
            "unclaimed": not (seat.bot or seat.token_hash),
        }
        for seat, shown in zip(setup.seats, _seats(setup), strict=True)
    ]
    return {
        **_heading(sitting),
        "picture": picture_path(setup.island),
        "clock": terms.clock,
        "free_talk": terms.free_talk,
        "draw_lots": terms.draw_lots,
        "hints": terms.hints,
        "code": None if sitting.over else terms.code,
        "contributions": len(setup.dice.contributions),
        "seats": companions,
        "yours": list(seats),
        "onlookers": present.onlookers,
        "rematch": terms.rematch,
        "replay": terms.replay if sitting.over else None,
    }


def talk(sitting: Sitting, since: int) -> list[Json]:
    return [asdict(remark) for remark in sitting.remarks if remark.number > since]


def told(steps: Iterable[Step]) -> list[Json]:
    return list(map(_told, steps))


@lru_cache(maxsize=32)
def _told(step: Step) -> Json:
    return {"version": step.version, "events": [event.to_dict() for event in step.events], "state": step.state}


def story(log: ActionLog) -> list[Json]:
    return [event.to_dict() for event in log.story()]


def _heading(sitting: Sitting) -> Json:
    setup = sitting.setup
    return {
        "id": sitting.id,
        "stage": sitting.stage,
        "commitment": setup.dice.commitment,
        "island": dict(setup.island.name),
        "rules": {"hit_faces": setup.rules.hit_faces, "lethal": setup.rules.lethal},
    }


def _seats(setup: Setup) -> list[Json]:
    return [{"pirate": seat.pirate, "name": seat.name, "bot": seat.bot} for seat in setup.seats]
