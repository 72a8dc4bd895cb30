import io
import re
from urllib.parse import urljoin

import pytest
from PIL import Image

from tests import prepared
from tests.server.matches import Match
from tests.servers import hosted


def open_lobby(client):
    id = client.post("/api/lobbies", json={}).json()["id"]
    client.post(f"/api/games/{id}/seats", json={"name": "Mormor"}).raise_for_status()
    return id


def test_no_id_stands_twice_in_a_page(client):
    for path in ("/", f"/games/{Match.start(client).id}", f"/games/{open_lobby(client)}"):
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


def test_a_link_that_a_chat_has_spoilt_leads_to_its_page_under_any_path(client):
    game, replay = f"games/{open_lobby(client)}", f"replays/{'0a' * 16}"
    marks = [".", ").", ",", "!", "%22", "%E2%80%9D", "'s", "%3E", "_", "/", "/).", "%E2%80%8B", "%0A", "&utm_source=x"]
    cases = [(page + mark, page) for page in (game, replay) for mark in marks] + [
        (game.upper(), game),
        (f"{game}?tv.", f"{game}?tv"),
        (f"{game}?tv?utm_source=x", f"{game}?tv"),
        (f"{game}?utm_source=x&tv)", f"{game}?tv"),
        (f"{game}.?tv", f"{game}?tv"),
        ("rules).", "rules"),
        ("),", ""),
        ("bcd-fgh-jkl.", "?code=BCD-FGH-JKL"),
        ("games/BCD%E3%85%A4FGH%20JKL", "?code=BCD-FGH-JKL"),
    ]
    front = "https://example.org/pirates/"
    for spoilt, meant in cases:
        assert urljoin(front + spoilt, client.get(f"/{spoilt}").headers["Location"]) == front + meant
    for sound in ("", "rules", game, f"{game}?tv", f"{game}?tv=&fbclid=x", f"{game}?utm_source=x"):
        assert client.get(f"/{sound}").status_code == client.head(f"/{sound}").status_code == 200
    assert client.get(f"/{game[:-1]}.").status_code == 404


@pytest.mark.parametrize("public_url", [None, "https://example.org/pirates/"])
def test_a_chats_preview_has_a_title_and_a_picture_but_no_name_and_takes_no_seat(storage, public_url):
    with hosted(storage, public_url=public_url) as client:
        front, id = public_url or str(client.base_url.join("/")), open_lobby(client)
        before = client.get(f"/api/games/{id}/company").json()
        page = client.get(f"/games/{id}", headers={"Accept-Language": "sv"})
        preview = dict(re.findall(r'<meta property="og:([\w:]+)" content="([^"]+)"', page.text))
        assert (preview["title"], preview["url"]) == ("Kom och spela Sjörövarön!", f"{front}games/{id}")
        assert "Mormor" not in page.text
        assert client.get(f"/api/games/{id}/company").json() == before

        assert preview["image"].startswith(front)
        file = client.get(preview["image"].removeprefix(front)).content
    picture = Image.open(io.BytesIO(file))
    assert (picture.format, *map(str, picture.size)) == ("JPEG", preview["image:width"], preview["image:height"])
    assert len(file) < 100_000
