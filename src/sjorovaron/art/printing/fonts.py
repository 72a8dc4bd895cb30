"""The game's fonts, which are embedded, and what becomes of a name with letters that they lack."""

import unicodedata
from collections.abc import Mapping

import fontpkg_alegreya_sans
import fontpkg_vollkorn
from reportlab.pdfbase.pdfmetrics import registerFont, registerFontFamily
from reportlab.pdfbase.ttfonts import TTFont

from ...i18n import in_language

SERIF, SANS, BOLD = "Vollkorn", "AlegreyaSans", "AlegreyaSans-Bold"

_serif = TTFont(SERIF, fontpkg_vollkorn.ROOT / "files" / "Vollkorn[wght].ttf")
registerFont(_serif)
registerFont(TTFont(SANS, fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Regular.ttf"))
registerFont(TTFont(BOLD, fontpkg_alegreya_sans.ROOT / "files" / "AlegreyaSans-Bold.ttf"))
registerFontFamily(SANS, normal=SANS, bold=BOLD)


def printed_name(names: Mapping[str, str], language: str) -> str:
    """In the reader's language, or else in one that the serif font can set, or else with "?" for what it lacks."""
    choices = [_tidy(name) for name in (in_language(names, language), *names.values())]
    lacking = {letter for name in choices for letter in name if ord(letter) not in _serif.face.charToGlyph}
    marked = "".join("?" if letter in lacking else letter for letter in choices[0])
    return next((name for name in choices if lacking.isdisjoint(name)), marked)


def _tidy(name: str) -> str:
    """On one line, with accents joined to their letters, and without emoji or what cannot be seen."""
    letters = " ".join(unicodedata.normalize("NFC", name).split())
    seen = "".join(letter for letter in letters if letter.isprintable() and letter not in "\ufe0e\ufe0f")
    words = "".join(letter for letter in seen if unicodedata.category(letter) not in ("So", "Sk")).split()
    return " ".join(words) or seen
