"""Turns the bytes of a file that a person has saved into text."""

import codecs
import re
import unicodedata


def decode(raw: bytes) -> str:
    """The text of a file that a person has saved, with plain line ends and spaces."""
    if raw.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        encoding = "utf-32"
    elif raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        encoding = "utf-16"
    elif 0 in raw[:2]:  # UTF-16 without its mark: the first character is ASCII, so half of it is zero
        encoding = "utf-16-be" if raw[0] == 0 else "utf-16-le"
    else:
        encoding = "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError:
        text = raw.decode("cp1252", errors="replace")  # what Windows calls ANSI
    text = re.sub(r"\r+\n|\r", "\n", text.lstrip("\ufeff").rstrip("\x1a"))
    return unicodedata.normalize("NFC", text.replace("\u00a0", " "))
