"""Draws the picture that a chat shows beside a link, from the real front page: python -m tests.link_preview"""

import io

from PIL import Image

from sjorovaron import web
from tests.browser.player import browser_and_server

# Only the pirates and the name are left. Some chats crop the picture to a square, so the name keeps to the middle.
BOX_LID = """
  .card > :not(h1, .line-up) { display: none !important; }
  .front { place-items: end center; padding-bottom: 95px; }
  .card { width: 960px; padding: 22px 0 26px; border-width: 5px; }
  .card h1 { font-size: 104px; }
  .line-up { max-height: none; }
  .backdrop { filter: blur(1.5px); scale: 1.01; }
  .card::after { content: ""; position: absolute; inset: 6px; border: 2px solid var(--red); border-radius: 10px; }
"""

if __name__ == "__main__":
    with browser_and_server() as (browser, server, _):
        page = browser.new_page(viewport={"width": 1200, "height": 630}, bypass_csp=True)
        page.goto(server.url, wait_until="networkidle")
        page.add_style_tag(content=BOX_LID)
        picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        picture.save(web.STATIC / "link-preview.jpg", quality=62, optimize=True)
