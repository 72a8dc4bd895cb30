"""Looks for things that cover each other, in one page at many sizes."""

from pathlib import Path

SIZES = {
    "phone": (360, 640),
    "sideways": (640, 360),
    "tablet": (820, 1180),
    "laptop": (1024, 640),
    "desktop": (1440, 860),
}
_FIND = Path(__file__).with_suffix(".js").read_text(encoding="utf-8").replace("export default ", "")


def overlaps(page):
    return page.evaluate(f"() => {{ {_FIND}; return overlaps(); }}")


def every_size(page, sizes=SIZES, texts=(100, 175)):
    """Resizes the page, and changes the browser's own setting for the size of text. Yields a name for each."""
    devtools, before = page.context.new_cdp_session(page), page.viewport_size
    for percent in texts:
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16 * percent // 100}})
        for name, (width, height) in sizes.items():
            page.set_viewport_size({"width": width, "height": height})
            yield f"{name}, text at {percent}%"
    devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})
    page.set_viewport_size(before)


def board_share(page):
    """How much of the window's height the board has."""
    return page.evaluate("document.querySelector('#board').clientHeight / innerHeight")
