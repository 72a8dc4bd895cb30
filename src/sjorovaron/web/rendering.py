"""Fills the templates in a language, and writes out the words that the page's scripts read. It needs no server."""

import json
from dataclasses import asdict
from functools import cache, partial
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, PrefixLoader, StrictUndefined

from ..bots import LEVELS
from ..engine.rules import PRESETS, RANGES
from ..i18n import LANGUAGES, catalogue, translate, words
from ..islands import SIZES

# Long, and worded in Python only.
_NOT_FOR_SCRIPTS = ("rulebook.", "fault.", "invalid.", "record.", "preview.", "print.", "island_name.")
_FOR_THE_EDITOR = ("editor.", "photo.", "trial.")

_TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PackageLoader("sjorovaron.web"), PrefixLoader({"sprites": PackageLoader("sjorovaron.art", "sprites/game")})]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.globals |= {
    "island_sizes_offered": SIZES,
    "levels": LEVELS,
    "presets": {name: asdict(rules) for name, rules in PRESETS.items()},
    "rule_ranges": RANGES,
}


def render(template: str, language: str, root: str, data: dict[str, Any], **more: Any) -> str:
    """`root` leads to the styles, scripts and pictures, and is relative, so that all works under any path.

    `data` is for scripts. On a static site it has the key "staticSite", and the pages are files side by side.
    """
    languages, static_site = {tag: words(tag)["language_name"] for tag in LANGUAGES}, data.get("staticSite")

    def link(page: str = "") -> str:
        if static_site:
            return f"{page}.html" if page else "./"
        return root + page

    given = {"root": root, "link": link, "data": data, "static_site": static_site, "languages": languages}
    return _TEMPLATES.get_template(template).render(t=partial(translate, language), language=language, **given, **more)


@cache
def catalogue_script(language: str, editor: bool = False) -> str:
    """The script that sets what js/lib/words.js reads. A page may not run a plural rule, so it gets its answers."""
    texts = {
        key: {"forms": forms, "formFor": [*map(form_for, range(200))]} if len(forms) > 1 else forms[0]
        for key, (forms, form_for) in catalogue(language).items()
        if not key.startswith(_NOT_FOR_SCRIPTS) and (editor or not key.startswith(_FOR_THE_EDITOR))
    }
    content = json.dumps({"language": language, "texts": texts}, ensure_ascii=False, separators=(",", ":"))
    return f"globalThis.catalogue = {content};"
