"""What the pages say holds under every house rule."""

import re
from dataclasses import asdict

from markupsafe import escape

from sjorovaron import Rules
from sjorovaron.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS
from sjorovaron.i18n import words
from sjorovaron.web.rendering import catalogue_script
from tests.js.test_against_python import in_node

PRINTED_NUMBERS = {
    "en": r"\b(three|3) turns|(five|5) extra|extra.* of 5\b|\b(two|2) times in",
    "sv": r"\b(tre|3) drag|(fem|5) extra|extra.* av 5\b|\b(två|2) gånger av",
}
ALWAYS_AS_PRINTED = ("rulebook.", "tutorial.", "print.")


def in_force(games):
    listing = (
        f"(module, games) => {{ {catalogue_script('en')} return games.map((game) => module.rulesInForce(...game)); }}"
    )
    return in_node("lib/rules-in-force.js", listing, [(asdict(rules), players) for rules, players in games])


def test_no_text_of_a_game_spells_out_a_number_that_a_house_rule_can_change():
    for language, numbers in PRINTED_NUMBERS.items():
        stating = [key for key, text in words(language).items() if re.search(numbers, text, re.IGNORECASE)]
        assert "rulebook.shots.text.H3_H4" in stating
        assert [key for key in stating if not key.startswith(ALWAYS_AS_PRINTED)] == []


def test_the_page_takes_for_usual_what_the_engine_does():
    counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
    for players, listed in zip(counts, in_force((Rules(), players) for players in counts), strict=True):
        assert len(listed) == len(asdict(Rules()))
        assert not any(rule["usually"] for rule in listed)
        assert (listed[-1]["text"] == words("en")["rules.lethal"]) == Rules().is_lethal(players)


def test_the_rule_book_lists_the_childrens_preset_as_a_game_with_it_does(client):
    [listed] = in_force([(PRESETS["children"], MAX_PLAYERS)])
    page = client.get("/rules").text
    assert all(f"<li>{escape(rule['text'])}</li>" in page for rule in listed)
