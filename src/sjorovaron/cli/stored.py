"""`sjorovaron games`: the stored games, seen from the terminal."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..server.serving import address
from ..server.words import in_language, words
from ..table import database
from ..table.refusals import Refused
from ..table.seats import Seat, new_token, token_hash
from ..table.storage import Storage
from .terminal import Failure, printable


@contextmanager
def open_storage(url: str | None) -> Iterator[Storage]:
    try:
        engine = database.connect(url)
    except database.CannotOpen as error:
        raise Failure(str(error)) from error
    try:
        yield Storage(engine)
    except Refused as refused:
        raise Failure(words("en")[f"cause.{refused.reason}"]) from refused
    finally:
        engine.dispose()


def list_games(url: str | None, host: str, port: int) -> None:
    with open_storage(url) as storage:
        listings = storage.listings()
    for game in listings:
        when = game.played_at.astimezone().strftime("%Y-%m-%d %H:%M")
        island = printable(in_language(game.island.name, "en"))
        print(f"{game.id}  {when}  {island}, {'over' if game.over else 'unfinished'}")
        print(f"  {', '.join(f'seat {number}: {_who(seat)}' for number, seat in enumerate(game.seats))}")
        print(f"  {address(host, port)}games/{game.id}")
    if not listings:
        print("No games are stored.")


def reissue(url: str | None, host: str, port: int, game: str, seat: int) -> None:
    with open_storage(url) as storage:
        people = [number for number, known in enumerate(storage.token_hashes(game)) if known]
        if seat not in people:
            storage.setup(game)  # a wrong id has its own refusal
            raise Failure(f"seat {seat} is not a person's; theirs are {', '.join(map(str, people)) or 'none'}")
        token = new_token()
        storage.replace_token(game, seat, token_hash(token))
    print(f"{address(host, port)}games/{game}#seat={token}")


def _who(seat: Seat) -> str:
    name = printable(seat.name or words("en")[f"pirate.{seat.pirate}.name"])
    return f"{name} ({seat.bot})" if seat.bot else name
