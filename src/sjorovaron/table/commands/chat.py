"""What players say. A phrase is stored as its key, so that each reads it in his own language."""

from ..change import Change
from ..errors import Refused
from ..state.seats import Seat

_PLAIN = ("ahoy", "good_luck", "well_played", "thanks", "sorry", "yes", "no", "mercy", "not_me", "back_soon")
_NAMING_A_PIRATE = ("truce", "after_him", "revenge", "beware")

PHRASES = {key: key in _NAMING_A_PIRATE for key in (*_PLAIN, *_NAMING_A_PIRATE)}
"""Whether each names another pirate."""


def say(change: Change, seat: Seat, text: str) -> None:
    if not change.setup.settings.free_talk:
        raise Refused("talk_is_off")
    change.add_to_chat("talk", seat, text=text)


def say_phrase(change: Change, seat: Seat, phrase: str, pirate: str | None) -> None:
    change.add_to_chat("phrase", seat, change.seat(pirate or "") if PHRASES[phrase] else None, phrase)


def nudge(change: Change, seat: Seat) -> None:
    awaited = change.before.awaited
    if awaited is None or awaited.played_by or awaited == seat:
        raise Refused("nobody_to_nudge")
    change.add_to_chat("nudge", seat, awaited, str(change.before.version))
