"""The short code of a lobby, which can be read off a television or over the telephone."""

import re
import secrets
import unicodedata

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no digits to mistake for letters, and no vowels to spell words with
LENGTH = 9


def new_code() -> str:
    return _grouped("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))


def read_code(typed: str) -> str | None:
    """However it was typed or pasted: in any case or width, and with any marks, even invisible ones."""
    letters = re.sub("[^A-Z0-9]", "", unicodedata.normalize("NFKC", typed).upper())
    return _grouped(letters) if re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", letters) else None


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 3] for start in range(0, LENGTH, 3))
