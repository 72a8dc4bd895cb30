"""Whether a page still works on a small phone."""

from playwright.sync_api import expect

TOO_WIDE = """width => [...document.querySelectorAll("button, input, p, legend, summary")]
  .filter((each) => each.checkVisibility() && each.getBoundingClientRect().right > width)
  .map((each) => each.outerHTML)"""


def assert_fits_small_screens(page, in_view):
    """Upright and on its side, and with text at 175%: nothing is cut off, and `in_view` needs no scrolling."""
    devtools = page.context.new_cdp_session(page)
    for font_size in (28, 16):
        devtools.send("Page.setFontSizes", {"fontSizes": {"standard": font_size}})
        for width, height in ((640, 360), (360, 640)):
            page.set_viewport_size({"width": width, "height": height})
            page.evaluate("scrollTo(0, 0)")
            expect(page.locator(in_view)).to_be_in_viewport(ratio=1)
            assert page.evaluate(TOO_WIDE, width) == []
