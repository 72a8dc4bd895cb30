"""A new language is one new file: its plural rule, its name and its region are all that the game needs."""

import json
import re
import subprocess
import sys

import pytest

from sjorovaron import web
from sjorovaron.i18n import LANGUAGES, catalogue, find_languages, in_language, translate, words
from sjorovaron.web.rendering import catalogue_script, render

RUSSIAN = r"""
msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\n"
"Plural-Forms: nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2);\n"

msgctxt "language_name"
msgid "English"
msgstr "Русский"

msgctxt "front.play"
msgid "Play now"
msgstr "Играть"

msgctxt "front.join"
msgid "Join"
msgstr ""

#, fuzzy
msgctxt "front.rules"
msgid "The rules"
msgstr "Правило"

msgctxt "lobby.onlookers"
msgid "1 onlooker"
msgid_plural "{count} onlookers"
msgstr[0] "{count} зритель"
msgstr[1] "{count} зрителя"
msgstr[2] "{count} зрителей"

msgctxt "multiplayer.onlookers"
msgid "1 onlooker"
msgid_plural "{count} onlookers"
msgstr[0] "{count} зритель"
msgstr[1] ""
msgstr[2] ""
"""


@pytest.fixture
def add(tmp_path, monkeypatch):
    """add("pt_BR") drops a catalogue in under that name."""

    def add(*names):
        for name in names:
            (tmp_path / f"{name}.po").write_text(RUSSIAN, encoding="utf-8")
        for language, file in find_languages(tmp_path).items():
            monkeypatch.setitem(LANGUAGES, language, file)

    yield add
    for cached in (catalogue, words, catalogue_script):
        cached.cache_clear()


def test_what_is_untranslated_or_fuzzy_or_missing_is_in_english(add):
    add("ru")
    keys = ("front.play", "front.join", "front.rules", "front.learn")
    assert [words("ru")[key] for key in keys] == ["Играть", "Join", "The rules", "Learn to play"]


def test_plurals_follow_the_catalogues_own_rule(add):
    add("ru")
    said = [translate("ru", "lobby.onlookers", count=count) for count in (0, 1, 2, 5, 11, 21, 22, 112, 1001)]
    assert ", ".join(said) == (
        "0 зрителей, 1 зритель, 2 зрителя, 5 зрителей, 11 зрителей, 21 зритель, 22 зрителя, 112 зрителей, 1001 зритель"
    )


def test_a_plural_that_lacks_a_form_follows_the_english_rule(add):
    add("ru")
    assert [translate("ru", "multiplayer.onlookers", count=count) for count in (1, 21)] == [
        "1 onlooker",
        "21 onlookers",
    ]


def test_the_page_picks_the_same_plural_forms_as_python(add):
    add("ru")
    asked = [(key, count) for key in ("lobby.onlookers", "multiplayer.onlookers") for count in range(1200)]
    script = f"""{catalogue_script("ru")}
        const {{ t }} = await import("{(web.STATIC / "js/lib/words.js").as_uri()}");
        console.log(JSON.stringify({json.dumps(asked)}.map(([key, count]) => t(key, {{ count }}))));"""
    said = subprocess.check_output(["node", "--input-type=module"], input=script, encoding="utf-8")
    assert json.loads(said) == [translate("ru", key, count=count) for key, count in asked]


@pytest.mark.parametrize(
    ("files", "accepted", "cookie", "language"),
    [
        ("ru", "ru-RU,sv;q=0.9", "", "ru"),
        ("ru", "sv", "ru", "ru"),
        ("pt_BR", "pt-br", "", "pt-BR"),
        ("pt_BR", "pt-PT,en;q=0.5", "", "pt-BR"),
        ("pt_BR", "en", "pt-BR", "pt-BR"),
        ("pt pt_BR", "pt-BR,pt;q=0.9", "", "pt-BR"),
        ("pt pt_BR", "pt-PT", "", "pt"),
    ],
)
def test_the_browser_and_the_cookie_can_ask_for_it(add, client, files, accepted, cookie, language):
    add(*files.split())
    page = client.get("/", headers={"Accept-Language": accepted, "Cookie": f"sjorovaron_language={cookie}"}).text
    assert f'<html lang="{language}">' in page
    assert "Играть" in page
    assert "Играть" in client.get(f"/words/{language}.js").text


def offered(language):
    return re.findall(r'lang="([\w-]+)" data-language>(\w+)<', render("parts/language.html", language, "./", {}))


def test_the_switch_offers_the_other_of_two_languages_and_all_of_more(add, monkeypatch):
    for language in set(LANGUAGES) - {"en", "sv"}:
        monkeypatch.delitem(LANGUAGES, language)
    assert (offered("en"), offered("sv")) == ([("sv", "Svenska")], [("en", "English")])
    add("ru")
    assert offered("sv") == [("en", "English"), ("sv", "Svenska"), ("ru", "Русский")]


def test_an_islands_name_is_in_the_nearest_language_that_it_has():
    names = {"sv": "Ön", "en": "The Island", "pt": "A Ilha", "pt-br": "A Ilha do Brasil"}
    assert [in_language(names, tag) for tag in ("pt-BR", "pt-PT", "ru")] == ["A Ilha do Brasil", "A Ilha", "The Island"]
    assert in_language({"sv": "Ön"}, "ru") == "Ön"


def test_a_page_can_be_rendered_without_a_web_framework():
    code = "import sys, sjorovaron.web.rendering; print(*{'fastapi', 'starlette'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).split() == []
