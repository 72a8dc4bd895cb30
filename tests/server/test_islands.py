"""Islands that are stored and shared, and the editor's drafts."""

import tomllib
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta

from sjorovaron import Island
from sjorovaron.islands import drafts, file_format, file_writer, generate
from sjorovaron.storage import backup
from tests.art.odd_islands import largest
from tests.sample_island import SAMPLE
from tests.server.matches import BOATS, Match, refusal
from tests.servers import bearer, hosted, storage_at

TEXT = SAMPLE.read_text(encoding="utf-8")
SWEDISH = {"Accept-Language": "sv"}


def named(name):
    return f"# Ön från vinden\ncargo = 1958-12-24\n{TEXT}".replace("The Skerry", name)


def share(client, text, **headers):
    return client.post("/api/islands", content=text, headers=headers)


def island_of(game):
    return game.look()["island"]["en"]


def test_a_shared_island_has_one_id_its_file_a_picture_and_games(client):
    text = named("<b>Mine</b>")
    stored = share(client, text)
    id = stored.json()["id"]
    assert (stored.status_code, stored.json()) == (201, {"id": Island(file_format.read_text(text)).digest})
    assert share(client, text.replace("\n", "\r\n").replace("vinden", "källaren").encode("utf-16")).json()["id"] == id
    assert client.get(f"/api/islands/{id}").text == text
    summary = client.get(f"/api/islands/{id}/summary").json()
    assert summary["name"] == "<b>Mine</b>"
    assert client.get(f"/{summary['picture']}").text.startswith("<svg")
    assert id not in client.get("/api/options").text + client.get("/").text

    assert island_of(Match.start(client, island=id)) == "<b>Mine</b>"
    assert Match.lobby(client, island=id).company()["picture"] == summary["picture"]
    lobby = Match.lobby(client, "Åsa")
    lobby.command(0, "terms", island=id)
    assert lobby.company()["picture"] == summary["picture"]


def test_an_island_with_faults_is_refused_with_their_codes_and_cells(client):
    island = Island.load(SAMPLE)
    refused = share(client, TEXT.replace(f'mortar = "{island.mortar}"', 'mortar = "a1"'), **SWEDISH)
    assert refusal(refused) == (422, "bad_island")
    assert [(fault["code"], fault["cells"]) for fault in refused.json()["faults"]] == [("place_off_land", ["a1"])]
    assert "mörsaren måste ligga på land" in refused.json()["detail"]
    for body, code in ((b"", "missing_key"), (b"\xff\x00[", "not_toml"), (b"a = " + b"[" * 5000, "file_too_deep")):
        assert share(client, body).json()["faults"][0]["code"] == code
    assert refusal(share(client, TEXT + "#" * file_format.MAX_BYTES)) == (413, "too_large")
    for name in ("0" * 64, "new-huge-1", "..%2Fkidd.toml", "%00"):
        assert client.get(f"/api/islands/{name}").status_code == 404
        assert refusal(client.post("/api/lobbies", json={"island": name})) == (422, "malformed")


def test_a_generated_or_built_in_island_is_had_by_its_name_and_a_rematch_may_take_it(client):
    island = generate(7, "small")
    for name, expected in (("new-small-7", island), ("kidd", Island.load("kidd"))):
        assert Island.from_dict(tomllib.loads(client.get(f"/api/islands/{name}").text)) == expected
    game = Match.start(client)
    game.command(0, "end")
    again = client.post(f"{game.path}/rematch", json={"island": "new-small-7"}, headers=bearer(game.tokens[1]))
    assert island_of(Match(client, again.json()["id"], [])) == island.name["en"]
    assert client.post(f"{game.path}/rematch", headers=bearer(game.tokens[0])).json() == again.json()


def test_sharing_and_trials_need_the_password_and_sharing_has_a_limit(storage):
    with hosted(storage, password="rum", limit_factor=1 / 30) as client:
        assert refusal(share(client, TEXT)) == (403, "password_needed")
        trial = client.post("/api/drafts/trial", json={"draft": {}, "played": 0})
        assert refusal(trial) == (403, "password_needed")
        statuses = [share(client, TEXT, **{"Sjorovaron-Password": "rum"}).status_code for _ in range(3)]
        assert statuses == [201, 201, 429]


def test_an_island_expires_unless_a_game_is_on_it_and_a_backup_carries_it(client, storage, tmp_path):
    idle, played = (share(client, named(name)).json()["id"] for name in ("Idle", "Played"))
    Match.start(client, island=played)
    with storage_at(f"sqlite:///{tmp_path / 'backup.sqlite'}") as copy:
        backup.copy(storage.engine, copy.engine)
        assert copy.island_file(idle) == named("Idle")
    for days, statuses in ((-1, [200, 200]), (1, [404, 200])):
        storage.delete_unused_islands(datetime.now(UTC) + timedelta(days))
        assert [client.get(f"/api/islands/{id}").status_code for id in (idle, played)] == statuses


def test_a_draft_is_opened_checked_painted_saved_and_tried(client):
    def ask(verb, **body):
        return client.post(f"/api/drafts/{verb}", json=body, headers=SWEDISH)

    opened = client.post("/api/drafts/open", content=named("Mine")).json()
    assert ask("file", **opened).text == named("Mine")
    assert ask("check", draft=opened["draft"]).json() == {"missing": [], "wrong": []}
    trial = ask("trial", draft=opened["draft"], played=199).json()
    assert (len(trial["games"]), trial["total"], trial["games"][0]["finished"]) == (1, 200, True)

    draft = opened["draft"] | {"mortar": "", "jetty": "a1"}
    checked = ask("check", draft=draft).json()
    assert [fault["text"] for fault in checked["missing"]] == ["mörsaren saknas"]
    assert (checked["wrong"][-1]["cells"], checked["wrong"][-1]["advice"][:16]) == (["a1"], "Dra den till lan")
    assert "#tower" not in ask("picture", draft=draft).raise_for_status().text
    saved = ask("file", draft=draft, source=opened["source"]).text
    assert client.post("/api/drafts/open", content=saved).json()["draft"] == draft
    finished = ask("finish", draft=draft).json()["draft"]
    assert ask("check", draft=finished).json() == {"missing": [], "wrong": []}
    assert finished["sites"] == draft["sites"]
    assert refusal(ask("trial", draft=draft, played=0)) == (422, "bad_island")
    assert refusal(ask("file", draft=draft, source="[")) == (422, "bad_island")
    odd = '{"draft": {"terrain": "~", "name": "\\ud800"}}'
    assert refusal(client.post("/api/drafts/file", content=odd, headers={"Content-Type": "application/json"}))[0] == 422


def test_an_island_has_a_page_whose_link_survives_a_chat(client):
    id = share(client, named("</script><b>Mine")).json()["id"]
    page = client.get(f"/islands/{id}").text
    assert "<h1>&lt;/script&gt;&lt;b&gt;Mine</h1>" in page
    assert "<b>Mine" not in page
    assert "Mine" not in "".join(line for line in page.splitlines() if "og:" in line)
    for meant, spoilt in ((f"islands/{id}", ")."), ("islands/new-small-1", "!"), ("editor", "/")):
        assert client.get(f"/{meant}{spoilt}").headers["location"].lstrip("./") == meant
    gone = client.get(f"/islands/{'0' * 64}")
    assert (gone.status_code, "There is no such island" in gone.text) == (404, True)
    assert refusal(client.get(f"/islands/{id}/print.pdf?language=xx")) == (422, "no_such_language")
    assert refusal(client.get(f"/islands/{id}/print.pdf?paper=a3")) == (422, "malformed")


def test_a_game_goes_on_while_the_largest_island_is_painted_and_printed(client, size):
    id = share(client, file_writer.write_text(drafts.read(largest().to_dict()))).json()["id"]
    game = Match.start(client)
    paths = [f"/pictures/{id}.svg", f"/islands/{id}", *size([], [f"/islands/{id}/print.pdf"])]
    with ThreadPoolExecutor() as pool:
        answers = [pool.submit(client.get, path, timeout=120) for path in paths]
        for action in (*BOATS[:2], "walk"):
            assert game.act(game.look()["state"]["to_act"], action).status_code == 200
        assert not answers[0].done()
        assert [answer.result().status_code for answer in answers] == [200] * len(paths)
