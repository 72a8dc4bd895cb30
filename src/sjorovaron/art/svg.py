"""Writes SVG elements, and looks up the sprites that they refer to."""

import re
from functools import cache
from html import escape
from pathlib import Path
from unicodedata import combining, east_asian_width
from xml.etree import ElementTree

from jinja2 import Template

from .grid import Point

_NAMESPACE = "http://www.w3.org/2000/svg"
# These need a bare quote, so they never match escaped text.
_REFERENCE = re.compile(r'(?:href="|="url\()#([\w-]+)')
_ID_OR_REFERENCE = re.compile(r'( id="|href="#|="url\(#)')
_NOT_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def element(tag: str, *children: str, **attributes: str | float) -> str:
    """The children are markup. In an attribute's name, `_` stands for `-`; `class` is written `class_`."""
    written = "".join(
        f' {name.rstrip("_").replace("_", "-")}="{escape(value) if isinstance(value, str) else round(value, 3)}"'
        for name, value in attributes.items()
    )
    return f"<{tag}{written}>{''.join(children)}</{tag}>" if children else f"<{tag}{written}/>"


def document(width: int, height: int, *children: str, **attributes: str) -> str:
    size: dict[str, str | int] = {"width": width, "height": height, "viewBox": f"0 0 {width} {height}"}
    return element("svg", *children, xmlns=_NAMESPACE, **size, **attributes) + "\n"


def text(words: str, width: float = 0, **attributes: str | float) -> str:
    """Safe for whatever a user has typed. Given a width, it is stretched or squeezed to that."""
    if width:
        attributes |= {"textLength": width, "lengthAdjust": "spacingAndGlyphs"}
    return element("text", escape(_NOT_XML.sub("\ufffd", words)), **attributes)


def text_width(words: str, font_size: float) -> float:
    """An estimate, since a reader who lacks the game's fonts sees another."""

    def ems(letter: str) -> float:
        if letter in "mwMW" or east_asian_width(letter) == "W":
            return 0.9
        return 0.32 if letter in " !',.:Ifijlrt" else 0.68 if letter.isupper() else 0.55

    return font_size * sum(ems(letter) for letter in words if not combining(letter))


def pair(point: Point) -> str:
    return f"{point[0]:.1f} {point[1]:.1f}"


def at(point: Point, *children: str, scale: float = 1, **attributes: str | float) -> str:
    transform = f"translate({pair(point)})" + (f" scale({scale:.2f})" if scale != 1 else "")
    return element("g", *children, transform=transform, **attributes)


def sprite(name: str, transform: str = "scale(1)", **attributes: str | float) -> str:
    return element("use", href=f"#{name}", transform=transform, **attributes)


def prefix_ids(markup: str, prefix: str) -> str:
    return _ID_OR_REFERENCE.sub(rf"\1{prefix}", markup)


def definitions(markup: str, folder: str) -> str:
    """A <defs> with the sprites from sprites/FOLDER that `markup` uses, and those that they use in turn."""
    sprites, wanted = _sprites(folder), set(_REFERENCE.findall(markup))
    used: set[str] = set()
    while wanted:
        used |= wanted
        wanted = {name for user in wanted for name in _REFERENCE.findall(sprites[user])} - used
    return element("defs", *(sprites[name] for name in sorted(used)))


@cache
def _sprites(folder: str) -> dict[str, str]:
    """Each sprite's markup by its id. A sheet is a Jinja template, and a sprite a child of its <svg> or <defs>."""
    sprites = {}
    for file in (Path(__file__).parent / "sprites" / folder).glob("*.svg"):
        sheet = ElementTree.fromstring(Template(file.read_text(encoding="utf-8")).render())
        for part in sheet.iter():
            part.tag, part.text, part.tail = part.tag.removeprefix(f"{{{_NAMESPACE}}}"), None, None
        for found in (*sheet.iterfind("*[@id]"), *sheet.iterfind("defs/*[@id]")):
            sprites[found.attrib["id"]] = ElementTree.tostring(found, encoding="unicode")
    return sprites
