"""`sjorovaron games`: the stored games, seen from the terminal."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from ..i18n import in_language, words
from ..server.config import read_public_url
from ..server.run_server import address
from ..storage import database
from ..storage.queries import Storage
from ..table.change import Change
from ..table.commands.seating import reissue_token
from ..table.errors import Refused
from ..table.state.names import visible
from ..table.state.seats import Seat
from ..table.store import restore
from .terminal import Failure, printable


@contextmanager
def open_storage(url: str | None, *, create: bool = True) -> Iterator[Storage]:
    try:
        engine = database.connect(url, create=create)
    except database.CannotOpen as error:
        raise Failure(str(error)) from error
    try:
        yield Storage(engine)
    except Refused as refused:
        raise Failure(words("en")[f"cause.{refused.reason}"]) from refused
    finally:
        engine.dispose()


def checked_url(public_url: str | None) -> str | None:
    try:
        return read_public_url(public_url) if public_url else None
    except ValueError as error:
        raise Failure(printable(f"--public-url: {error}")) from error


def front_page(public_url: str | None, host: str, port: int) -> str:
    return checked_url(public_url) or address(host, port)


def list_games(url: str | None, front: str) -> None:
    with open_storage(url) as storage:
        listings = storage.listings()
    for game in listings:
        when = game.played_at.astimezone().strftime("%Y-%m-%d %H:%M")
        island = printable(in_language(game.island.name, "en")) if game.island else "a damaged island"
        stage = "over" if game.over else {"lobby": "not begun", "paused": "paused"}.get(game.stage, "unfinished")
        print(f"{game.id}  {when}  {island}, {stage}")
        print(f"  {', '.join(f'seat {number}: {_who(seat)}' for number, seat in enumerate(game.seats)) or 'no seats'}")
        print(f"  {front}games/{game.id}")
    if not listings:
        print("No games are stored.")


def reissue(url: str | None, front: str, game: str, seat: int) -> None:
    with open_storage(url) as storage:
        while True:  # a running server may get a move in first
            change = Change(restore(storage.read, printable(game))[0], time.time())
            people = [number for number, each in enumerate(change.setup.seats) if not each.bot]
            if seat not in people:
                raise Failure(f"seat {seat} is not a person's; theirs are {', '.join(map(str, people)) or 'none'}")
            token = reissue_token(change, change.setup.seats[seat])
            if storage.write([change]):
                break
    print(f"{front}games/{game}#seat={token}")


def _who(seat: Seat) -> str:
    name = printable(visible(seat.name) or words("en").get(f"pirate.{seat.pirate}.name", seat.pirate))
    return f"{name} ({printable(seat.bot)})" if seat.bot else name
