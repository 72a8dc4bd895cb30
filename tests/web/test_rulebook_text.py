"""The rules page: it tells every rule in every language."""

import re
from pathlib import Path

import pytest

from sjorovaron.i18n import LANGUAGES, words
from sjorovaron.table.state.seats import PIRATES
from sjorovaron.web.rulebook.examples import EXAMPLES, LEGEND
from sjorovaron.web.rulebook.text import text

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


def blocks(language):
    return [block for chapter in text(language)["chapters"].values() for block in chapter["blocks"]]


def told(language, kind):
    return {rule for block in blocks(language) if kind in block for rule in block.get("tells", "").split()}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_rule_is_told(language):
    assert told(language, "text") | told(language, "ours") == set(rules())


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_rulings_are_marked_as_ours_and_nothing_else_is(language):
    assert told(language, "ours") == {number for number, rule in rules().items() if "**ruling" in rule.lower()}


def test_every_language_has_the_same_structure():
    def shape(value, key=None):
        if isinstance(value, dict):
            return [(key, shape(inner, key)) for key, inner in value.items()]
        if isinstance(value, list):
            return [shape(inner) for inner in value]
        assert value.count("*") % 2 == 0, value
        return value if key in ("tells", "picture", "shows") else re.findall(r"\d+", value)

    assert all(shape(text(language)) == shape(text("en")) for language in LANGUAGES)


def test_every_picture_stands_once_and_everything_drawn_has_words():
    book = text("en")
    assert sorted(block["picture"] for block in blocks("en") if "picture" in block) == sorted(EXAMPLES)
    assert (set(book["pictures"]), set(book["crew"])) == (set(EXAMPLES), set(PIRATES))
    assert set(book["legend"]) == set(LEGEND) == {key[5:] for key in words("en") if key.startswith("cell.")}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_page_is_whole_and_keeps_to_the_content_security_policy(client, language):
    page = client.get("/rules", headers={"Accept-Language": language}).text
    ids = re.findall(r' id="([^"]+)"', page)
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'href="#([^"]+)"', page)) <= set(ids)
    assert page.count("<h1") == 1
    assert page.count(f"{text(language)['ours']}:") > sum("ours" in block for block in blocks(language))
    assert all(picture["caption"] in page for picture in text(language)["pictures"].values())
    assert not re.search(r"<style| style=", page)
