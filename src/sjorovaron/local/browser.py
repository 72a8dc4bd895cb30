"""What the worker's script lends to Python. Whatever passes between the two is JSON."""

from collections.abc import Awaitable
from typing import Literal, Protocol, TypeVar

from ..i18n import wording
from ..table.errors import Refused

Answer = TypeVar("Answer")


class Browser(Protocol):
    """A method that fails raises an error whose `name` is the browser's own for it."""

    async def read(self, store: Literal["games", "replays", "islands"], key: str) -> str:
        """What is kept under that key, or null. "replays" gives a game by its replay's id."""

    async def write(self, game: str, follows: int) -> bool:
        """True once it is on disk. False unless the kept game's count of changes was `follows`; none counts as -1."""

    async def delete(self, id: str) -> None: ...

    async def keep(self, digest: str) -> bool:
        """Copies one of the site's islands into the storage. False if it is neither there nor on the site."""

    async def install(self, archive: Literal["rest", "numpy"]) -> None:
        """Fetches more of Python's modules, unless they are there."""

    def tell(self, message: str) -> None:
        """To the page that follows a game."""


async def or_refused(request: Awaitable[Answer], not_fetched: str = "local.not_fetched") -> Answer:
    """Puts the browser's failure into words. `not_fetched` is the key of those for a file that has not come."""
    try:
        return await request
    except Exception as error:
        keys = {"QuotaExceededError": "local.storage_full", "DownloadError": not_fetched}
        key = keys.get(getattr(error, "name", ""), "local.storage_blocked")
        raise Refused("storage_failed", wording(key)) from error
