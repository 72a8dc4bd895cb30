"""The rules page: it tells every rule in every language."""

import re
from pathlib import Path

import pytest
from markupsafe import escape

from sjorovaron.i18n import LANGUAGES, words
from sjorovaron.table.state.seats import PIRATES
from sjorovaron.web.rulebook.chapters import CHAPTERS, CREW
from sjorovaron.web.rulebook.examples import EXAMPLES, LEGEND

RULES = Path(__file__).parents[2] / "docs" / "rules.md"


def rules():
    """The wording of each, by its number. The terms count as one."""
    found = {}
    for heading, body in re.findall(
        r"^## (\w+).*\n((?:(?!## ).*\n)*)", RULES.read_text(encoding="utf-8"), re.MULTILINE
    ):
        _, *numbered = re.split(r"^(\d+)\. ", body, flags=re.MULTILINE)
        found |= {heading + number: rule for number, rule in zip(numbered[::2], numbered[1::2], strict=True)}
        if heading == "Terms":
            found[heading] = body
    return found


BLOCKS = [(chapter, *block.split(".")) for chapter, blocks in CHAPTERS.items() for block in blocks.split()]


def names_of(wanted):
    return [name for _, kind, name in BLOCKS if kind == wanted]


def told(kind):
    return {rule for name in names_of(kind) if name[0].isupper() for rule in name.split("_")}


def section(prefix, language="en"):
    return {key.removeprefix(prefix): text for key, text in words(language).items() if key.startswith(prefix)}


def test_every_rule_is_told():
    assert told("text") | told("ruling") == set(rules())


def test_the_rulings_are_marked_as_ours_and_nothing_else_is():
    assert told("ruling") == {number for number, rule in rules().items() if "**ruling" in rule.lower()}


def test_the_outline_and_the_catalogue_have_the_same_paragraphs():
    outlined = [".".join(block) for block in BLOCKS if block[1] in ("text", "ruling")]
    assert outlined == [key for key in section("rulebook.") if re.match(r"[\w-]+\.(text|ruling)\.", key)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_numbers_and_closes_its_stars(language):
    for key, text in section("rulebook.", language).items():
        assert text.count("*") % 2 == 0, key
        assert re.findall(r"\d+", text) == re.findall(r"\d+", words("en")[f"rulebook.{key}"]), key


def test_every_picture_stands_once_and_everything_drawn_has_words():
    def worded(prefix):
        return {key.partition(".")[0] for key in section(prefix)}

    assert sorted(names_of("picture")) == sorted(EXAMPLES) == sorted(worded("rulebook.picture."))
    assert sorted(CREW) == sorted(PIRATES) == sorted(worded("rulebook.crew."))
    assert worded("rulebook.legend.") == set(LEGEND) == worded("cell.")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_whole_and_keeps_to_the_content_security_policy(client, language):
    page, book = client.get("/rules", headers={"Accept-Language": language}).text, section("rulebook.", language)
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    assert page.count("<h1") == 1
    assert page.count(f"{escape(book['ruling'])}:") > len(names_of("ruling"))
    assert all(escape(book[f"picture.{name}.caption"]) in page for name in EXAMPLES)
    assert not re.search(r"<style| style=", page)
