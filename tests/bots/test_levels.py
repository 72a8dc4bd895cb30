import pytest

from sjorovaron import bots
from sjorovaron.bots import LEVELS, make_bot


@pytest.fixture
def own_module(tmp_path, monkeypatch):
    (tmp_path / "own_bots.py").write_text(
        "class Plain:\n"
        "    def choose(self, view): return 'walk'\n"
        "class Seeded(Plain):\n"
        "    def __init__(self, *, seed): self.seed = seed\n"
        "class Needy(Plain):\n"
        "    def __init__(self, depth): ...\n"
        "class Mute: ...\n"
        "plain = Plain()\n"
    )
    monkeypatch.syspath_prepend(tmp_path)


def test_the_public_face():
    assert bots.__all__ == ["LEVELS", "STYLES", "Bot", "make_bot"]
    assert LEVELS == ("deckhand", "mate", "captain")


def test_a_class_of_ones_own_gets_the_seed_only_if_it_takes_one(own_module):
    assert make_bot("own_bots:Seeded", seed=7).seed == 7
    assert make_bot("own_bots:Plain", seed=7).choose(None) == "walk"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("admiral", "no bot called 'admiral': use deckhand, mate, captain or module:Class"),
        ("", "no bot called ''"),
        (":Plain", "no bot called"),
        (".own_bots:Plain", "no bot called"),
        ("own_bots:", "no bot called"),
        ("nobodys_bots:Plain", "cannot be imported: No module named 'nobodys_bots'"),
        ("own_bots.py:Plain", "without its .py: own_bots:Plain"),
        ("own_bots:Missing", "'own_bots' has no class 'Missing'"),
        ("own_bots:plain", "'own_bots' has no class 'plain'"),
        ("own_bots:Mute", "has no method choose"),
        ("own_bots:Needy", "missing a required argument: 'depth'"),
    ],
)
def test_a_name_that_gives_no_bot_is_refused_with_the_cause(own_module, name, cause):
    with pytest.raises(ValueError, match=cause):
        make_bot(name)
