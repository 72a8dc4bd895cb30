from sjorovaron.i18n import words
from sjorovaron.table.commands.chat import PHRASES


def test_every_phrase_has_words():
    assert [phrase for phrase in PHRASES if not any(key.endswith(f".{phrase}") for key in words("en"))] == []
