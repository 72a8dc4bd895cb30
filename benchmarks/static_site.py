"""The static site: what a first visit fetches, and how soon a later one offers a move, beside Pyodide's bare start.

Run as `python -m benchmarks.static_site`. It takes about three minutes.
"""

import gzip
import tarfile
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import Page, sync_playwright

from sjorovaron.static_site import downloads
from tests.browser.player import DESKTOP, Player, launch
from tests.static_hosts import built_site, static_host

ROUNDS = 7
# As npm has it, in a worker, with its files in the browser's cache.
BARE = """() => new Promise((done) => {
  const began = performance.now(), worker = new Worker("start.js", { type: "module" });
  worker.onmessage = () => { done((performance.now() - began) / 1000); worker.terminate() };
})"""
LONGEST_FRAME = """() => {
  let last = performance.now();
  window.longest = 0;
  setInterval(() => { longest = Math.max(longest, performance.now() - last); last = performance.now() }, 10);
}"""


def megabytes(files: list[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def seconds_to_a_move(player: Player) -> float:
    """From the press on Play now. Whichever bots are drawn to go first pick their boats meanwhile."""
    player.page.wait_for_timeout(1000)
    began = time.monotonic()
    player.page.evaluate("document.querySelector('#play').click()")
    player.wait_for_turn()
    return time.monotonic() - began


def longest_pause(page: Page, url: str) -> float:
    """Of the page's own thread, while captains play a game against each other."""
    page.goto(url)
    page.evaluate("""() => localStorage["sjorovaron.set-up"] = JSON.stringify({
      island: "kidd", rules: {}, draw_lots: false, hints: null,
      seats: ["hook", "svullo", "hannibal"].map((pirate) => ({ pirate, name: null, bot: "captain" })),
    })""")
    page.reload()
    page.click("#open-set-up")
    page.click("#start")
    page.wait_for_selector("#log .round")
    page.wait_for_timeout(2000)
    page.evaluate(LONGEST_FRAME)
    page.wait_for_timeout(20_000)
    return float(page.evaluate("longest"))


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        top = Path(scratch)
        built_site(top)
        with tarfile.open(downloads.pyodide(print)) as package:
            package.extractall(top, filter="data")
        start = 'import { loadPyodide } from "./pyodide.mjs"; await loadPyodide(); postMessage(1);'
        (top / "package" / "start.js").write_text(start)

        with static_host(top) as host, launch(playwright, "--no-proxy-server") as browser:
            with browser.new_context(**DESKTOP, service_workers="block") as context:
                (player := Player(context, None)).page.goto(host.url)
                player.press("#play")
                player.wait_for_turn()
                print(f"A first visit, until a move is offered: {megabytes(host.sent()):.2f} MB gzipped")
            host.answered.clear()
            context = browser.new_context(**DESKTOP)
            context.add_init_script("""if (origin !== "null") localStorage["sjorovaron.pace"] = '"instant"'""")
            player, bare = Player(context, None), context.new_page()
            player.page.goto(host.url)
            player.page.wait_for_selector("#offline-state:not(:empty)")
            print(f"A first visit, until it works offline: {megabytes(host.sent()):.2f} MB gzipped")
            seconds_to_a_move(player)
            player.page.wait_for_timeout(5000)  # the new islands come now
            bare.goto(host.url.partition("/family")[0] + "/package/package.json")
            bare.evaluate(BARE)

            ours, theirs = [], []
            for _ in range(ROUNDS):
                player.page.goto(host.url)
                ours.append(seconds_to_a_move(player))
                player.page.goto("about:blank")
                theirs.append(bare.evaluate(BARE))
            ratios = sorted(one / other for one, other in zip(ours, theirs, strict=True))
            print(f"A later visit offers a move in {median(ours):.2f} s; Pyodide starts bare in {median(theirs):.2f} s")
            print(f"Ratio: {median(ratios):.2f}, from {ratios[0]:.2f} to {ratios[-1]:.2f}")
            print(f"The page's longest pause while captains think: {longest_pause(player.page, host.url):.0f} ms")


if __name__ == "__main__":
    main()
