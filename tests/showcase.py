"""Draws the README's pictures from the real page: python -m tests.showcase"""

import base64
import io
from itertools import pairwise
from pathlib import Path

from PIL import Image

from tests.browser.player import Player, browser_and_server

DOCS = Path(__file__).parent.parent / "docs"
FRAME_MS = 80


def still(player):
    """Plays until a throw offers a robbery among many cells."""
    page = player.page
    page.add_init_script(
        """Object.assign(localStorage, { "sjorovaron.pace": '"instant"', "sjorovaron.tips": false })"""
    )
    while True:
        page.goto("/")
        player.press("#play")
        game = player.play_on(
            until=lambda game: game.snapshot()["phase"] == "hunt" or page.locator(".mark.prize").count() > 2
        )
        if game.snapshot()["phase"] == "battle":
            break
    player.press("#locate")
    page.locator(".mark.prize").first.hover()
    page.wait_for_timeout(1500)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(DOCS / "table.webp", quality=88)


def film(player):
    page, frames = player.page, []
    page.add_init_script("""localStorage["sjorovaron.life"] = false""")
    page.goto("/tutorial#treasure")
    page.wait_for_selector(".ambience > *", state="attached")
    camera = page.context.new_cdp_session(page)

    def keep(frame):
        frames.append((1000 * frame["metadata"]["timestamp"], frame["data"]))
        camera.send("Page.screencastFrameAck", {"sessionId": frame["sessionId"]})

    camera.on("Page.screencastFrame", keep)
    camera.send("Page.startScreencast", {"format": "jpeg", "quality": 92, "everyNthFrame": 2})
    while page.input_value("#chapters") == "treasure":
        page.wait_for_timeout(2600 if page.locator("#map[open]").count() else 500)
        player.follow_the_parrot()
    page.wait_for_timeout(500)
    camera.send("Page.stopScreencast")

    # Chromium may send a frame after a later one.
    kept = list({time // FRAME_MS: (time, data) for time, data in sorted(frames)}.values())
    first, *rest = (
        Image.open(io.BytesIO(base64.b64decode(data))).resize((768, 480), Image.LANCZOS) for _, data in kept
    )
    times = [round(0.8 * (after - before)) for (before, _), (after, _) in pairwise(kept)]
    first.save(DOCS / "treasure.webp", save_all=True, append_images=rest, duration=[*times, 1500], quality=55)


def editor(player):
    page = player.page
    page.goto("/editor?from=new-medium-5")
    player.wait_for("#checklist[data-sound=true]")
    player.press("[name=tool][value=jungle]")
    page.mouse.move(420, 400)
    player.wait_for('#world[data-unpainted="0"]')
    page.wait_for_timeout(1500)
    Image.open(io.BytesIO(page.screenshot())).convert("RGB").save(DOCS / "editor.webp", quality=85)


if __name__ == "__main__":
    with browser_and_server() as (browser, server, storage):
        for draw, (width, height) in ((still, (1440, 860)), (film, (1024, 640)), (editor, (1280, 760))):
            with browser.new_context(
                viewport={"width": width, "height": height}, locale="en", base_url=server.url
            ) as context:
                draw(Player(context, storage))
