import json
import re
import string
from pathlib import Path
from typing import get_args

import pytest

from sjorovaron import Cause, events, web
from sjorovaron.i18n import LANGUAGES, words
from sjorovaron.table.errors import Reason
from tests.server.matches import Match

FOLDER = Path(web.__file__).parent


@pytest.mark.parametrize(
    ("wishes", "cookie", "language"),
    [
        ("sv-SE,sv;q=0.9,en;q=0.8", "", "sv"),
        ("en-GB,sv;q=0.9", "", "en"),
        ("de, en;q=0.5, sv;q=0.7", "", "sv"),
        ("sv;q=0", "", "en"),
        ("fi,sv;q=nonsense", "", "en"),
        ("", "", "en"),
        ("en", "sjorovaron_language=sv", "sv"),
        ("sv", "sjorovaron_language=../x", "sv"),
    ],
)
def test_the_page_is_in_the_browsers_language_unless_he_has_switched(client, wishes, cookie, language):
    page = client.get("/", headers={"Accept-Language": wishes, "Cookie": cookie}).text
    assert f'<html lang="{language}">' in page
    assert words(language)["front.play"] in page


def test_every_language_has_the_same_keys_and_blanks():
    def blanks(language):
        parse = string.Formatter().parse
        return {key: {name for _, name, _, _ in parse(text) if name} for key, text in words(language).items()}

    assert all(blanks(language) == blanks("en") for language in LANGUAGES)


def test_every_cause_and_every_ending_has_words():
    keys = [f"cause.{cause}" for cause in (*Cause, *get_args(Reason))]
    keys += [f"ending.{ending}" for ending in get_args(events.Ending)]
    keys += [f"log.went_out.{fate}" for fate in get_args(events.Fate)]
    assert [key for key in keys if key not in words("en")] == []


def test_every_key_that_the_scripts_spell_out_has_words():
    scripts = "".join(file.read_text(encoding="utf-8") for file in FOLDER.glob("static/js/**/*.js"))
    tables = "|".join({key.partition(".")[0] for key in words("en") if "." in key})
    keys = set(re.findall(rf'"((?:{tables})\.[a-z_.]+)"', scripts))
    assert len(keys) > 50
    assert [key for key in keys if key not in words("en") and f"{key}.other" not in words("en")] == []


def scripts_from(file, found):
    """Those that it imports too, at once or later. The hint fetches its own words."""
    if file not in found and file.name != "hint.js":
        found[file] = file.read_text(encoding="utf-8")
        for path in re.findall(r'^(?!.*@import).*(?:from |import\()"(\.[^"]+)"', found[file], re.MULTILINE):
            scripts_from((file.parent / path).resolve(), found)
    return found


def test_every_page_comes_with_the_words_that_its_scripts_read(client):
    game = Match.start(client)
    game.order(0, "end")
    games = [f"/games/{game.id}", f"/games/{Match.lobby(client).id}", f"/replays/{game.company()['replay']}"]
    for path in ("/", "/tutorial", "/rules", *games):
        page = client.get(path).text
        has = json.loads(re.search(r'id="page-data">(.*?)</script>', page)[1])["words"]
        [script] = re.findall(r'type="module" src="[./]*([^"]+)"', page)
        read = re.findall(r'\b(?:t|phrase)\(["`]([\w.]+)', "".join(scripts_from(FOLDER / script, {}).values()))
        assert {start for start in read if not any(key.startswith(start) for key in has)} == set(), path
    assert "hint.thinking" in client.get("/api/words/hint").json()
