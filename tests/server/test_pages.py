import re
from pathlib import Path

from sjorovaron import web
from sjorovaron.i18n import words
from sjorovaron.table import tutorial
from tests import prepared
from tests.server.matches import Match

FOLDER = Path(web.__file__).parent


def test_no_id_stands_twice_in_a_page(client):
    for path in ("/", f"/games/{Match.start(client).id}"):
        ids = re.findall(r' id="([^"]+)"', client.get(path).text)
        assert sorted(ids) == sorted(set(ids))


def test_a_page_may_load_nothing_from_another_host(client):
    assert client.get("/").headers["Content-Security-Policy"].startswith("default-src 'self';")


def test_a_stored_games_island_is_painted_even_when_it_is_no_longer_on_offer(client, storage):
    id, _, _ = prepared.store(storage, "walk")
    path = re.search(r"/pictures/\w+\.svg", client.get(f"/games/{id}").text)[0]
    picture = client.get(path)
    assert picture.text.startswith("<svg")
    assert client.get(path, headers={"Accept-Encoding": "identity"}).content == picture.content
    assert client.get(path, headers={"If-None-Match": picture.headers["ETag"]}).status_code == 304
    assert client.get("/pictures/unknown.svg").status_code == 404


def test_the_manifest_names_icons_that_are_there(client):
    manifest = client.get("/manifest.webmanifest").json()
    assert [client.get(f"/{icon['src']}").headers["Content-Type"] for icon in manifest["icons"]] == ["image/png"] * 2


def test_the_tutorial_is_a_game_that_the_learner_wins_on_a_sound_island_with_words_for_every_beat():
    tutorial.island().check()
    assert tutorial.beats()[-1].change.after.game.winner == tutorial.LEARNER
    said = {key.removeprefix("tutorial.say.") for key in words("en") if key.startswith("tutorial.say.")}
    assert said == {beat.words for beat in tutorial.beats()}
