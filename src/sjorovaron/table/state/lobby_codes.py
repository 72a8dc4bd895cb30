"""The short code of a lobby, which can be read off a television or over the telephone."""

import re
import secrets

LETTERS = "BCDFGHJKLMNPQRSTVWXZ"  # no digits to mistake for letters, and no vowels to spell words with
LENGTH = 9


def new_code() -> str:
    return _grouped("".join(secrets.choice(LETTERS) for _ in range(LENGTH)))


def read_code(typed: str) -> str | None:
    """However it was typed."""
    letters = re.sub(r"[\W_]", "", typed).upper()
    return _grouped(letters) if re.fullmatch(f"[{LETTERS}]{{{LENGTH}}}", letters) else None


def _grouped(letters: str) -> str:
    return "-".join(letters[start : start + 3] for start in range(0, LENGTH, 3))
