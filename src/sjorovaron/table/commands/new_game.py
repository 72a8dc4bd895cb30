"""Sets up a new game, lobby or rematch."""

import random
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

from ...engine import Island
from ...i18n import wording
from ..change import Change
from ..errors import Refused
from ..protocol.requests import GameWanted, LobbyWanted, SeatWanted
from ..state import PIRATES, Seat, Settings, Setup, TableState
from ..state.lobby_codes import new_code
from ..state.tokens import hash_token, new_id, new_token


@dataclass(frozen=True)
class Available:
    """The islands and bots that a game may name."""

    islands: Mapping[str, Island]
    bots: Sequence[str]

    def island(self, name: str) -> Island:
        if name not in self.islands:
            raise _not_here("invalid.no_such_island", name, self.islands)
        return self.islands[name]

    def bot(self, name: str) -> str:
        if name not in self.bots:
            raise _not_here("invalid.no_such_bot", name, self.bots)
        return name


def game_setup(wanted: GameWanted, available: Available) -> tuple[Setup, list[str | None]]:
    """With a token for each person's seat. The first person is the host."""
    seated = _seats(wanted.seats, available)
    if wanted.draw_lots:
        random.SystemRandom().shuffle(seated)
    return _setup(wanted, available, [seat for seat, _ in seated], Settings()), [token for _, token in seated]


def lobby_setup(wanted: LobbyWanted, available: Available) -> Setup:
    return _setup(wanted, available, [], Settings("lobby", new_code()))


def rematch_setup(state: TableState, island: Island | None = None) -> Setup:
    """The same crew with the same tokens, and the second seat first.

    Friends who met in a lobby get a new one, where their devices add to the new dice.
    """
    if not state.over:
        raise Refused("game_is_not_over")
    setup, code = state.setup, state.setup.settings.code and new_code()
    rotated = setup.seats[1:] + setup.seats[:1]
    seats = [replace(seat, stand_in=None, pass_hash=None, request_hash=None) for seat in rotated]
    settings = replace(setup.settings, stage="lobby" if code else "playing", code=code, draw_lots=False, rematch=None)
    return Setup.with_new_secrets(island or setup.island, setup.rules, seats, settings)


def invite_to_rematch(change: Change, token_hash: str, rematch: str) -> None:
    seat = change.before.holder(token_hash)
    change.update_settings(rematch=rematch)
    if rematch != change.before.setup.settings.rematch:
        change.add_to_chat("rematch", seat)


def opening(setup: Setup, now: float = 0, id: str | None = None) -> Change:
    """A game's first change, for its host to store. Unless it is a lobby, the chest is buried."""
    change = Change(TableState(id or new_id(), setup, changes=-1), now)
    if setup.settings.stage != "lobby":
        change.play_until_a_choice()
    return change


def _setup(wanted: LobbyWanted, available: Available, seats: Sequence[Seat], settings: Settings) -> Setup:
    chosen = wanted.model_dump(include={"clock", "free_talk", "draw_lots", "hints"})
    island = available.island(wanted.island)
    return Setup.with_new_secrets(island, wanted.rules.rules(), seats, replace(settings, **chosen))


def _not_here(key: str, name: str, known: Iterable[str]) -> Refused:
    return Refused("malformed", wording(key, found=repr(name[:40]), allowed=", ".join(known)))


def _seats(wanted: Sequence[SeatWanted], available: Available) -> list[tuple[Seat, str | None]]:
    picked = [seat.pirate for seat in wanted]
    free = (pirate for pirate in PIRATES if pirate not in picked)
    host = next((seat for seat in wanted if not seat.bot), None)
    seated = []
    for each in wanted:
        if each.pirate is not None and picked.count(each.pirate) > 1:
            raise Refused("malformed", wording("invalid.two_seats", pirate=wording(f"pirate.{each.pirate}.name")))
        bot, token = (available.bot(each.bot), None) if each.bot else (None, new_token())
        seat = Seat(each.pirate or next(free), each.name, bot, each.auto, token_hash=token and hash_token(token))
        seated.append((replace(seat, rank="host") if each is host else seat, token))
    return seated
