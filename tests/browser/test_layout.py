"""The island is the page: nothing covers what is needed, on any screen, in any colours."""

import io
import re

from PIL import Image, ImageChops
from playwright.sync_api import expect

from tests import gallery
from tests.browser.overlap import SIZES, board_share, every_size, overlaps
from tests.browser.player import PHONE

SCREEN = {**PHONE, "device_scale_factor": 1}
USUAL = ["talk", "hint-route", "extra-turns", "tutorial-rob", "boats", "replay"]
MORE = [name for name in gallery.PICTURES if name.startswith(("call-", "route", "review", "waiting", "raft"))]
# A question that waits for an answer, the review's graph, and three calls under two messages, may take some room.
CROWDED = ("talk", "review", "call-mortar")

RESTYLE = """css => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(css);
}"""
WHOLE_ISLAND = """() => {
  const { cells, kinds } = JSON.parse(document.querySelector("#page-data").textContent).layout;
  const [view, toScreen] = [document.querySelector("#board"), document.querySelector(".overlay").getScreenCTM()];
  return Object.keys(cells).filter((cell) => kinds[cell] !== "sea").every((cell) => {
    const { x, y } = new DOMPoint(...cells[cell]).matrixTransform(toScreen);
    const { left, top, right, bottom } = view.getBoundingClientRect();
    return x > left && x < right && y > top && y < bottom;
  });
}"""


def test_nothing_is_covered_at_five_sizes_or_with_large_text(visit, size):
    player = visit(SCREEN, locale="sv")
    page, faults = player.page, []
    for name in size(USUAL, USUAL + MORE):
        page.goto("about:blank")
        gallery.PICTURES[name](player) if name != "boats" else pick_a_boat(player)
        player.wait_for(".ribbon")
        if not name.startswith(CROWDED) and board_share(page) < 2 / 3:
            faults.append((name, f"the board has {board_share(page):.0%} of a phone"))
        for screen in every_size(page):
            faults += [(name, screen, fault) for fault in overlaps(page)]
            if name == "boats" and not page.evaluate(WHOLE_ISLAND):
                faults.append((name, screen, "a part of the island is out of sight"))
            if not page.locator("#open-help").is_visible():
                faults.append((name, screen, "no Help"))
    assert faults == []


def pick_a_boat(player):
    gallery.new_game(0, seats=6)(player)
    player.close_dialogs()


def test_nothing_is_covered_on_a_television(visit):
    player = visit()
    gallery.on_television(player)
    for screen in every_size(player.page, {"720": (1280, 720), "1080": (1920, 1080)}, texts=[100]):
        assert overlaps(player.page) == [], screen


FAULTS = {
    "#action-bar { position: fixed; inset: auto 0 100px }": "#action-bar .* and #board overlap",
    "#open-help { position: fixed; top: 200px }": "#board and #open-help .* overlap",
    "#calls { translate: 0 -60px }": "#parrot.* and .* overlap",
    "#pirate-cards { grid-template-columns: repeat(3, 200px) }": ".pirate-card .* is cut off",
    ".ribbon { transform: scale(0.5) }": "too small to read",
    ".bubble.tip { margin: -40px 0 0 -30px; padding: 60px }": "on the board, .bubble .* and .path",
}


def test_the_search_for_overlap_finds_what_is_put_wrong(visit):
    player = visit(SCREEN)
    page = player.page
    gallery.hinted_route(player)
    assert overlaps(page) == []
    for style, fault in FAULTS.items():
        page.evaluate(RESTYLE, style)
        assert re.search(fault, "\n".join(overlaps(page))), style


def test_every_lesson_leaves_a_phone_two_thirds_and_its_arrow_free(visit, size):
    player = visit(SCREEN, locale="sv")
    page = player.page
    page.goto("/tutorial#walking")
    for _ in range(size(4, 100)):
        player.wait_for_turn()
        if page.locator("#ending[open]").count():
            break
        assert (overlaps(page), board_share(page) >= 2 / 3) == ([], True), page.inner_text("#parrot-says")
        player.follow_the_parrot()


def test_one_line_of_talk_waits_for_the_other(visit):
    player = visit(SCREEN)
    player.page.clock.install()
    gallery.talk(player)
    speaker = player.page.locator("#speech b")
    expect(player.page.locator("#unread")).to_have_text("2")
    expect(speaker).to_have_text("Åsa")
    player.page.clock.fast_forward(6000)
    expect(speaker).to_have_text("Bo")


def test_a_browsers_own_colours_and_a_notch_hide_nothing(visit):
    player = visit({"viewport": dict(zip(("width", "height"), SIZES["sideways"], strict=True))})
    page = player.page
    devtools = page.context.new_cdp_session(page)
    player.open_prepared("shoot")
    player.wait_for(".ribbon")

    def picture():
        overlaps(page)  # which waits for the labels
        return Image.open(io.BytesIO(page.screenshot())).convert("RGB")

    def greatest_change():
        return max(most for _, most in ImageChops.difference(light, picture()).getextrema())

    light = picture()
    # As in a browser that darkens pages. One that does so while it asks for light ones lets no page refuse.
    page.emulate_media(color_scheme="dark")
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert greatest_change() < 40
    page.evaluate(RESTYLE, ":root { color-scheme: normal }")
    assert greatest_change() > 200
    page.evaluate(RESTYLE, "")
    devtools.send("Emulation.setAutoDarkModeOverride", {"enabled": False})

    call = page.locator("#calls .button").first
    shadow = "node => getComputedStyle(node).boxShadow"
    call.hover()
    resting = call.evaluate(shadow)
    page.mouse.down()
    assert call.evaluate(shadow) != resting
    page.mouse.move(0, 0)
    page.mouse.up()
    call.blur()

    page.emulate_media(forced_colors="active")
    framed = page.locator(".pirate-card").evaluate_all("""cards => cards.map((card) => {
      const { borderTopWidth, outlineStyle } = getComputedStyle(card);
      return borderTopWidth !== "0px" || outlineStyle !== "none";
    })""")
    assert framed == [seat == player.game.to_act for seat in range(3)]
    page.emulate_media(forced_colors="none")

    devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": {"left": 47, "right": 47}})
    under_the_notch = """() => [...document.querySelectorAll("button, a, input, #board")].filter((node) => {
      const { left, right, width } = node.getBoundingClientRect();
      return width > 1 && node.checkVisibility() && (left < 47 || right > innerWidth - 47);
    }).map((node) => node.id || node.className)"""
    player.press("#open-help")
    assert page.evaluate(under_the_notch) == []
    for path in ("/", "/rules"):
        page.goto(path)
        assert page.evaluate(under_the_notch) == [], path
