"""What the commands share in speaking to a terminal."""

import unicodedata


class Failure(Exception):
    """Ends the command with one line that names the cause."""


def printable(text: str) -> str:
    """What users have typed stays text: it must not be able to steer the terminal."""
    return "".join("\N{REPLACEMENT CHARACTER}" if unicodedata.category(sign) == "Cc" else sign for sign in text)
