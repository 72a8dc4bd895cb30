"""The catalogues that we ship, and the code's use of their keys."""

import json
import re
import string
from pathlib import Path
from typing import get_args

import pytest
from babel.messages.pofile import read_po

from sjorovaron import Cause, events, web
from sjorovaron.i18n import LANGUAGES, catalogue, words
from sjorovaron.table.errors import Reason
from sjorovaron.table.state import PIRATES
from tests.server.matches import Match

SCRIPTS = "".join(file.read_text(encoding="utf-8") for file in Path(web.__file__).parent.glob("static/js/**/*.js"))


def messages(language):
    with LANGUAGES[language].open("rb") as file:
        return [message for message in read_po(file, abort_invalid=True) if message.id]


def blanks(forms):
    return {name for text in forms for _, name, _, _ in string.Formatter().parse(text) if name}


@pytest.mark.parametrize(
    ("accepted", "cookie", "language"),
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
def test_the_page_is_in_the_browsers_language_unless_the_reader_has_switched(client, accepted, cookie, language):
    page = client.get("/", headers={"Accept-Language": accepted, "Cookie": cookie}).text
    assert f'<html lang="{language}">' in page
    assert words(language)["front.play"] in page


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_language_has_the_same_keys_and_blanks(language):
    assert {key: blanks(entry.forms) for key, entry in catalogue(language).items()} == {
        key: blanks(entry.forms) for key, entry in catalogue("en").items()
    }


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_catalogue_translates_todays_english(language):
    """If not, run the `msgmerge` of docs/translating.md."""
    sources = [(message.context, message.id) for message in messages(language)]
    assert len(dict(sources)) == len(sources)
    assert dict(sources) == {message.context: message.id for message in messages("en")}


def test_nothing_in_swedish_falls_back_to_english():
    assert [key for key, entry in catalogue("sv").items() if entry is catalogue("en")[key]] == []


def test_every_language_has_a_name_of_its_own():
    assert len({words(language)["language_name"] for language in LANGUAGES}) == len(LANGUAGES)


def test_every_cause_and_every_ending_has_words():
    keys = [f"cause.{cause}" for cause in (*Cause, *get_args(Reason))]
    keys += [f"ending.{ending}" for ending in get_args(events.Ending)]
    keys += [f"log.went_out.{fate}" for fate in get_args(events.Fate)]
    assert [key for key in keys if key not in words("en")] == []


def test_every_key_that_the_scripts_read_is_sent_to_them(client):
    sent = json.loads(client.get("/words/en.js?editor=1").text.partition("=")[2].removesuffix(";"))["texts"]
    sections = "|".join({key.partition(".")[0] for key in words("en") if "." in key})
    spelt_out = set(re.findall(rf'"((?:{sections})\.[a-z_.]+)"', SCRIPTS))
    assert len(spelt_out) > 50
    assert spelt_out - set(sent) == set()
    starts = set(re.findall(r'\b(?:t|phrase)\(["`]([\w.]+)', SCRIPTS))
    assert {start for start in starts if not any(key.startswith(start) for key in sent)} == set()


def test_every_page_with_scripts_loads_its_readers_words(client):
    game = Match.start(client)
    game.command(0, "end")
    games = [f"/games/{game.id}", f"/games/{Match.lobby(client).id}", f"/replays/{game.company()['replay']}"]
    for path in ("/", "/tutorial", "/rules", *games):
        page = client.get(path, headers={"Accept-Language": "sv"})
        [script] = re.findall(r'src="([./]*words/[^"]+)"', page.text)
        assert words("sv")["hint.thinking"] in client.get(page.url.join(script)).text, path


def test_a_browser_that_has_the_words_is_not_sent_them_again(client):
    kept = {"If-None-Match": client.get("/words/sv.js").headers["ETag"]}
    statuses = [client.get(f"/words/{language}.js", headers=kept).status_code for language in ("sv", "en", "xx")]
    assert statuses == [304, 200, 404]


@pytest.mark.parametrize(("language", "gendered"), [("en", "he|him|his|himself|she|her"), ("sv", "han|honom|hans|hon")])
def test_only_the_men_of_the_story_are_called_he(language, gendered):
    """Kidd, the six pirates as the box describes them, and the captain who coaches. A player may be anybody."""
    about_them = re.compile(
        r"pirate\..*\.(story|habit)|opening\..*|log\.map_dealt|front\.tagline|"
        r"rulebook\.story\.text\.(kidd|map)|cause\.coach_failed"
    )
    texts = {key: " ".join(entry.forms) for key, entry in catalogue(language).items() if not about_them.fullmatch(key)}
    assert {key: text for key, text in texts.items() if re.search(rf"(?i)\b({gendered})\b", text)} == {}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pirate_has_a_style_and_short_lines_of_his_own_for_the_same_moments(language):
    lines = {key: text for key, text in words(language).items() if key.startswith("banter.")}
    assert len(set(lines.values())) == len(lines)
    assert [text for text in lines.values() if len(text) > 50] == []  # what fits a phone's bubble
    moments = {key.split(".")[2] for key in lines} - {"pushes"}
    wanted = [f"banter.{pirate}.{moment}.1" for pirate in PIRATES for moment in moments]
    wanted += [f"pirate.{pirate}.{part}" for pirate in PIRATES for part in ("style", "habit")]
    assert [key for key in wanted if key not in words(language)] == []
