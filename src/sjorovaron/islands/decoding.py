"""Turns the bytes of a file that a person has saved into text."""

import re
import unicodedata

_PREFERRED = {"utf_8": 0, "cp1252": 1, "latin_1": 2}  # cp1252 is what Windows calls ANSI
_CANDIDATES = [*_PREFERRED, "utf_16", "utf_16_le", "utf_16_be", "utf_32"]
# The library scores how unlike prose a reading is. A drawn terrain or a row of emoji scores far over its usual
# limit, but UTF-16 that is read a byte at a time scores 4, so that is all that this limit refuses.
_MAX_MESS = 3.5


def decode(raw: bytes) -> str:
    """The text with plain line ends and spaces. What is no text at all reads as one replacement character."""
    from charset_normalizer import from_bytes  # not at the top, since `import sjorovaron` loads no other package

    readings = from_bytes(raw, 20, 64, threshold=_MAX_MESS, cp_isolation=_CANDIDATES, preemptive_behaviour=False)
    text = str(min(readings, key=lambda reading: _PREFERRED.get(reading.encoding, len(_PREFERRED)), default="\ufffd"))
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))
