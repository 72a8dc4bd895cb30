import re

from tests import prepared
from tests.server.matches import Match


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
