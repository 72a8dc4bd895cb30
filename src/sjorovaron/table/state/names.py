"""How a typed name is shown. What is stored and recorded stays as it was typed."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache

from ...i18n import LANGUAGES, words
from .chat import Named
from .seats import Seat

# Besides the format characters: Unicode's other default-ignorable ones, and the signs that fonts draw as a blank.
_BLANKS = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2065\u2800\u3164\ufe00-\ufe0f\uffa0\ufff0-\ufffc"
    "\U0001d159\U000e0000-\U000e0fff]"
)


def visible(typed: str | None) -> str | None:
    """None if there is nothing to see in it."""
    return typed if typed and _as_read(typed) else None


def is_namesake(named: Seat | Named, seats: Iterable[Seat]) -> bool:
    """Whether his name could be taken for another seat's, or for "you". A page then adds his pirate's."""
    if not (name := _as_read(named.name or "")):
        return False
    others = (seat for seat in seats if seat.pirate != named.pirate)
    return name in _in_every_language("you.name") or any(name in _ways_to_read(seat) for seat in others)


def _ways_to_read(seat: Seat) -> list[str]:
    """A pirate's own name is his in any case, since it stands on his card."""
    name, pirates = _as_read(seat.name or ""), _in_every_language(f"pirate.{seat.pirate}.name")
    return [name, *pirates, *(f"{name}({pirate})" for pirate in pirates)]


@cache
def _in_every_language(key: str) -> frozenset[str]:
    return frozenset(_as_read(words(language)[key]) for language in LANGUAGES)


@lru_cache(maxsize=4096)
def _as_read(name: str) -> str:
    """The same for names that differ only in case, in normal form, in spaces or in what cannot be seen."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = (sign for sign in _BLANKS.sub("", folded) if not sign.isspace() and unicodedata.category(sign) != "Cf")
    return unicodedata.normalize("NFC", "".join(seen))
