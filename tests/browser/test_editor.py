"""The island workshop, used as its makers would."""

import re
import tomllib

import pypdfium2 as pdfium
from playwright.sync_api import expect

from sjorovaron import Island
from sjorovaron.art import grid
from sjorovaron.islands import generate
from tests import photos
from tests.browser.axe import complaints_of_axe
from tests.browser.editing import TABLET, IslandMaker
from tests.browser.player import PHONE
from tests.sample_island import SAMPLE
from tests.servers import storage_at

NAME = "<b>Åsas</b> ö"


def signs(draft):
    return draft["terrain"].replace("\n", "")


def test_an_island_is_drawn_on_a_tablet_tried_shared_played_by_a_friend_and_printed(visit, public_server):
    maker = visit(TABLET, "sv-SE", kind=IslandMaker)
    page = maker.page
    page.goto(public_server.public_url)
    maker.press("#to-editor")
    maker.press("#from-sea")
    expect(page.locator("#faults")).to_contain_text("Det finns inget land")
    maker.draw("land", "i8 q8 q12 i12", reach=2)
    maker.draw("jungle", "j9 k9", reach=0)
    maker.draw("river", "m8 m15")
    maker.draw("ford", "m10")
    maker.draw("boat", "c3")
    expect(page.locator("#faults .wrong")).to_contain_text("Båt 1 måste ligga på land")
    assert page.locator("#faulty").get_attribute("d").startswith("M{:.1f},{:.1f}".format(*grid.centre("c3")))
    maker.draw("move", "c3 g8")
    maker.press("#play")
    expect(page.locator("#notice")).to_contain_text("inte klar")
    maker.press("#faults [data-code=no_name] button")
    page.keyboard.type(NAME)
    drawn = maker.draft
    maker.press("#finish")
    expect(page.locator("#checklist")).to_have_attribute("data-sound", "true")
    assert (maker.draft["terrain"], maker.draft["boats"][0]) == (drawn["terrain"], "g8")
    maker.drag([grid.centre(maker.draft["sites"][2]["cell"])])
    expect(page.locator("[name=site-name]").first).to_be_focused()
    page.keyboard.type("Mormors sten")
    maker.pick("landmark", "skull")
    assert maker.draft["sites"][2] | {"cell": ""} == {"cell": "", "name": {"sv": "Mormors sten"}, "landmark": "skull"}
    maker.wait_for_painting()

    maker.press("#trial-tab")
    maker.press("#try-it")
    expect(page.locator("#trial-panel progress")).to_be_visible()
    expect(page.locator("#trial-verdict")).to_contain_text("Ett parti tar ungefär", timeout=180_000)
    maker.press("#share")
    link = page.locator(".copier input").input_value()

    with storage_at(public_server.database) as storage:
        friend = visit(short_pauses=True)
        friend.storage = storage
        friend.page.goto(f"{link}.")
        expect(friend.page.locator("h1")).to_have_text(NAME)
        friend.press("#play")
        game = friend.play_on()
    assert (game.over, game.island.digest) == (True, link.rpartition("/")[2])
    friend.page.goto(public_server.public_url)
    expect(friend.page.locator("#my-islands .choice")).to_have_text([NAME])

    pdf = pdfium.PdfDocument(maker.download("#print").path())
    assert pdf.get_metadata_value("Title") == f"Sjörövarön: {NAME}"


def test_a_stroke_is_one_undo_a_pinch_draws_nothing_and_an_unsound_draft_survives_a_reload(visit):
    maker = visit(PHONE, kind=IslandMaker)
    maker.start()
    maker.draw("land", "h8 m8 m12")
    first = maker.draft
    maker.draw("rock", "h8 i8 j8 k8", reach=0)
    second, width = maker.draft, maker.page.locator("#world").bounding_box()["width"]
    assert signs(second).count("^") == 4
    maker.drag([grid.centre(cell) for cell in ("k11", "i11")], [grid.centre(cell) for cell in ("p11", "r11")])
    assert maker.page.locator("#world").bounding_box()["width"] > 1.5 * width
    maker.press("#undo")
    assert maker.draft == first
    maker.press("#redo")
    maker.page.reload()
    maker.press("#board-size summary")
    maker.press('[data-edge=east][data-by="1"]')
    assert maker.draft["terrain"] == second["terrain"].replace("\n", "~\n") + "~"
    assert complaints_of_axe(maker.page) == []

    maker.pick("reach", "fill")
    maker.draw("lake", "m12")
    assert signs(maker.draft).count("o") == 7
    expect(maker.page.locator("#faults .wrong")).to_contain_text(["This water has nowhere to flow"])

    maker.page.goto("/editor?from=skerry")
    maker.press("#confirm button >> nth=0")
    assert signs(maker.draft).count("^") == 4


def test_the_keyboard_draws_too(visit):
    maker = visit(kind=IslandMaker)
    maker.start()
    maker.page.locator("#viewport").focus()
    for key in ("Space", "ArrowUp", "ArrowUp", "ArrowUp", "ArrowUp", "Enter", "ArrowLeft", "Escape"):
        maker.page.keyboard.press(key)
    assert signs(maker.draft).count(".") == 7
    for key in ("Enter", "ArrowLeft", "ArrowLeft", "Enter"):
        maker.page.keyboard.press(key)
    assert signs(maker.draft).count(".") == 7 + 13
    expect(maker.page.locator("#cell-note")).to_contain_text("k8: Land")
    maker.page.keyboard.press("Control+z")
    assert signs(maker.draft).count(".") == 7


def test_a_file_is_saved_as_it_was_opened_and_a_bad_one_is_refused_with_its_line(visit, tmp_path):
    text = f"# Ön från vinden\ncargo = 1958-12-24\n{SAMPLE.read_text(encoding='utf-8')}"
    (tmp_path / "good.toml").write_text(text, encoding="utf-8")
    (tmp_path / "bad.toml").write_text(text.replace("cargo =", "cargo = ="), encoding="utf-8")
    maker = visit(kind=IslandMaker)
    maker.page.goto("/editor")
    maker.page.set_input_files("#island-file", tmp_path / "bad.toml")
    expect(maker.page.locator("#start-error")).to_contain_text("line 2")
    assert "422" in maker.errors.pop()
    maker.page.set_input_files("#island-file", tmp_path / "good.toml")
    expect(maker.page.locator("#island-title")).to_have_text("The Skerry")
    saved = maker.download("#save-file")
    assert (saved.suggested_filename, saved.path().read_text(encoding="utf-8")) == ("The-Skerry.toml", text)
    maker.draw("mortar", "k8")
    changed = maker.download("#save-file").path().read_text(encoding="utf-8")
    assert tomllib.loads(changed) == tomllib.loads(text) | {"mortar": "k8"}
    assert changed.startswith("# Ön från vinden\n")


def test_a_skewed_and_dim_photo_is_traced_and_never_sent(visit, browser):
    island = Island.load("skerry")
    photo = photos.photograph(photos.raster(browser, island), seed=1)
    maker = visit(kind=IslandMaker)
    sent = []
    maker.page.on("request", lambda request: sent.append(len(request.post_data_buffer or b"")))
    maker.start("[data-island=skerry]")
    wanted = signs(maker.draft)
    maker.draw("sea", "a3 u3 u7 a7 a11 u11 u15 a15", reach=2)
    maker.trace(photo, *grid.size(island))
    maker.page.reload()
    maker.press("#photo-tab")
    maker.press("#guess")
    assert sum(map(str.__eq__, signs(maker.draft), wanted)) / len(wanted) > 0.85
    assert max(sent) < 5000 < len(photo.jpeg)
    maker.page.set_input_files("#photo-file", {"name": "a.heic", "mimeType": "image/heic", "buffer": b"no picture"})
    expect(maker.page.locator("#photo-error")).to_contain_text("cannot read")

    maker.press("#open-start")
    maker.page.set_input_files("#island-file", {"name": "a.jpg", "mimeType": "image/jpeg", "buffer": photo.jpeg})
    expect(maker.page.locator("#start-error")).to_contain_text("Photo")
    maker.press("[data-island=skerry]")
    maker.press("#confirm-yes")
    expect(maker.page.locator("#underlay canvas")).to_have_count(0)


def test_a_new_island_is_picked_in_the_set_up_for_a_rematch_and_in_the_lobby(visit):
    host = visit()
    page = host.page
    page.goto("/")
    host.press("#open-set-up")
    host.press("#new-island")
    host.press("[name=island-size][value=small]")
    before = page.locator("#new-island").input_value()
    host.press("#another-island")
    size, seed = re.fullmatch(r"new-(\w+)-(\d+)", page.locator("#new-island").input_value()).groups()
    assert (size, before.endswith(f"-{seed}")) == ("small", False)
    expect(page.locator("#new-island + span img")).to_have_attribute("src", re.compile(f"{seed}.svg$"))
    host.press("#start")
    host.wait_for_turn()
    assert host.game.island == generate(int(seed), size)

    host.play(host.open_prepared("ending boat"))
    host.wait_for_turn()
    old, address = host.game.island, page.url
    host.press("#rematch-elsewhere")
    page.wait_for_url(lambda url: url != address)
    host.wait_for_turn()
    assert host.game.island != old

    page.goto("/")
    host.press("#play-with-friends")
    host.press("#join button")
    host.press("#new-island")
    expect(page.locator("#island-picture")).not_to_have_attribute("src", re.compile(Island.load("kidd").digest))
    expect(page.locator("#new-island-name")).not_to_be_empty()
    name = page.locator("#new-island-name").text_content()
    page.reload()
    expect(page.locator("#new-island")).to_be_checked()
    expect(page.locator("#new-island-name")).to_have_text(name)
