"""Every word that a player reads, from one gettext catalogue for each language. See docs/translating.md."""

import gettext
import json
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

ENGLISH = "en"


class Entry(NamedTuple):
    """One text, or its plural forms. `form_for(count)` is the plural rule of the catalogue that it came from."""

    forms: tuple[str, ...]
    form_for: Callable[[int], int]


def find_languages(folder: Path) -> dict[str, Path]:
    """Each catalogue by its language's tag: pt_BR.po is "pt-BR"."""
    return {file.stem.replace("_", "-"): file for file in sorted([*folder.glob("*.po"), *folder.glob("*.json")])}


LANGUAGES = find_languages(Path(__file__).parent / "catalogues")


@cache
def catalogue(language: str) -> dict[str, Entry]:
    """By dotted key, such as "cause.not_in_line". What is untranslated or marked fuzzy is in English."""
    plural_rule, texts = texts_of(language)
    form_for = gettext.c2py(plural_rule)
    fallback = {} if language == ENGLISH else catalogue(ENGLISH)
    return fallback | {key: Entry(tuple(forms), form_for) for key, forms in texts.items()}


def texts_of(language: str) -> tuple[str, Mapping[str, Sequence[str]]]:
    """Its plural rule, and the forms of what is translated. A static site has this as JSON, since Babel is large."""
    if LANGUAGES[language].suffix == ".json":
        plural_rule, stored = json.loads(LANGUAGES[language].read_bytes())
        return plural_rule, stored
    from babel.messages.pofile import read_po  # not at the top, since `import sjorovaron` loads no other package

    with LANGUAGES[language].open("rb") as file:
        messages = read_po(file, abort_invalid=True)
    texts = {}
    for message in messages:
        text = message.id if language == ENGLISH else message.string or ""
        forms = (text,) if isinstance(text, str) else tuple(text)
        if message.context and all(forms) and not message.fuzzy:
            texts[message.context] = forms
    return messages.plural_expr, texts


@cache
def words(language: str) -> dict[str, str]:
    """Each key's text with its blanks unfilled. Of plural forms, the last."""
    return {key: entry.forms[-1] for key, entry in catalogue(language).items()}


def translate(language: str, key: str, /, **blanks: Any) -> str:
    """A key's text, with its blanks filled if any are given. `count` picks the plural form."""
    forms, form_for = catalogue(language)[key]
    text = forms[form_for(blanks["count"])] if len(forms) > 1 and blanks else forms[-1]
    return text.format_map(blanks) if blanks else text


Wording = Callable[[str], str]
"""Words for a reader who is not yet known: given a language, it returns them."""


def wording(key: str, /, **blanks: Wording | object) -> Wording:
    def in_words(language: str) -> str:
        filled = {name: blank(language) if callable(blank) else blank for name, blank in blanks.items()}
        return translate(language, key, **filled)

    return in_words


def in_language(names: Mapping[str, str], language: str) -> str:
    """An island's or a site's name. Its file need not have every language."""
    tags = (language.lower(), language.partition("-")[0], ENGLISH)
    return next(names[tag] for tag in (*tags, *names) if tag in names)
