"""How the page feels, measured in Chromium on Kidd's Island against three bots: python -m benchmarks.page"""

import argparse
import statistics
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import groupby
from typing import Any

from playwright.sync_api import Browser

from sjorovaron import Game
from sjorovaron.engine.events import TurnBegan
from tests.browser.player import DESKTOP, PHONE, Player, browser_and_server

SCREENS = {"desktop": DESKTOP, "phone": PHONE}
MOST_ROUNDS = 50
CHOICE_SECONDS = 2  # of a brisk player

# Each watches from inside the page, so that the driver's own delays are not counted.
WATCH_WAITS = """() => {
  const [prompt, bar] = ["#prompt", "#action-bar"].map((selector) => document.querySelector(selector));
  const turns = { since: null, spans: (window.turns = []) }, idle = { since: null, spans: (window.waits = []) };
  function note(watch, on) {
    if (on) watch.since ??= performance.now();
    else if (watch.since !== null) { watch.spans.push((performance.now() - watch.since) / 1000); watch.since = null; }
  }
  new MutationObserver(() => {
    note(turns, prompt.textContent.endsWith("is playing"));
    note(idle, !bar.matches(".yours, :has([data-verb=result])"));
  }).observe(bar, { childList: true, subtree: true, attributeFilter: ["class"] });
}"""
WATCH_TAPS = """() => {
  window.slow = {};
  let on = ""; // noted at once, since what was tapped may be gone by the time that it is reported
  addEventListener("pointerdown", ({ target }) => {
    on = target.closest(".mark") ? "mark" : (target.closest("[data-verb]")?.dataset.verb ?? "other");
  }, { capture: true });
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries())
      if (id) slow[id] = { on, ...slow[id], duration: Math.max(slow[id]?.duration ?? 0, duration) };
  }).observe({ type: "event", durationThreshold: 16 });
}"""
WATCH_FRAMES = """() => {
  window.gaps = { panning: [], walking: [] }; let last = performance.now();
  requestAnimationFrame(function frame(now) {
    if (document.querySelector(".viewport.dragged")) gaps.panning.push(now - last);
    else if (document.querySelector(".figures use[href*='-step-']")) gaps.walking.push(now - last);
    last = now;
    requestAnimationFrame(frame);
  });
}"""
COUNT_NODES = "() => document.querySelectorAll('*').length - document.querySelectorAll('#log *').length"

Visit = Callable[..., Any]


@contextmanager
def visit(browser: Browser, server: Any, storage: Any, screen: str, pace: str = "usual") -> Iterator[Any]:
    with browser.new_context(**SCREENS[screen], locale="en", base_url=server.url) as context:
        context.add_init_script(f"""localStorage["sjorovaron.pace"] = '"{pace}"'""")
        context.set_default_timeout(600_000)  # whoever is out watches the rest of the game
        yield Player(context, storage, touch=screen == "phone")


def begin(player: Any) -> None:
    """From the front page to his first turn."""
    player.page.goto("/")
    player.press("#play")
    player.page.wait_for_selector(".ambience > *", state="attached")
    player.play_on(until=lambda game: game.snapshot()["round"] > 0)


def rounds(player: Any, count: int) -> Game:
    game: Game = player.play_on(until=lambda game: game.snapshot()["round"] > count)
    return game


def percentile(values: list[float], share: float) -> float:
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def runs_of_bots(game: Game, you: int) -> list[int]:
    """How many turns the bots took between each two of yours."""
    replay = Game(game.island, game.players, game.rules)
    seats = [e.seat for action in game.history for e in replay.play(action) if isinstance(e, TurnBegan)]
    return [len(list(run)) for yours, run in groupby(seats[seats.index(you) :], you.__eq__) if not yours]


def bots_turns(visit: Visit, screen: str, pace: str, games: int) -> None:
    """A wait lasts from one choice to the next, so it has one's own move and wounded turns in it too."""
    three: list[float] = []
    waits: list[float] = []
    for _ in range(games):
        with visit(screen, pace) as player:
            begin(player)
            you = player.game.to_act
            player.page.evaluate(WATCH_WAITS)
            game = player.play_on(until=lambda game: game.snapshot()["round"] > MOST_ROUNDS)
            turns = zip(player.page.evaluate("turns"), runs_of_bots(game, you), strict=False)
            # A stretch with a bot's extra turns in it is not three turns.
            three += [seconds for seconds, count in turns if count == 3]
            waits += player.page.evaluate("waits")
    choices, watched = len(waits), sum(waits)
    print(
        f"Three bots' turns, {screen}, {pace}: median {statistics.median(three):.1f} s,",
        f"90% within {percentile(three, 0.9):.1f} s, of {len(three)} in {games} games",
    )
    share = watched / (watched + choices * CHOICE_SECONDS)
    print(
        f"Watching, {screen}, {pace}: {max(waits):.1f} s at the longest, {watched / games:.0f} s a game,",
        f"{share:.0%} of the time if each of {choices} choices takes {CHOICE_SECONDS} s",
    )


def first_visit(visit: Visit, screen: str) -> None:
    with visit(screen) as player:
        network, fonts, sizes = player.page.context.new_cdp_session(player.page), set(), []
        network.on(
            "Network.responseReceived", lambda seen: fonts.add(seen["requestId"]) if seen["type"] == "Font" else None
        )
        network.on("Network.loadingFinished", lambda seen: sizes.append((seen["requestId"], seen["encodedDataLength"])))
        network.on(
            "Network.webSocketFrameReceived", lambda seen: sizes.append(("", len(seen["response"]["payloadData"])))
        )
        network.send("Network.enable")
        player.page.goto("/", wait_until="networkidle")
        player.press("#play")
        player.play_on(until=lambda game: game.legal_actions()[0].verb == "walk")
        before = player.presses
        player.play("walk")
        offered = player.game.view(player.game.to_act).legal_actions()
        player.play(offered[0])
        sent = sum(size for request, size in sizes if request not in fonts)
        print(f"A first visit, {screen}: {sent / 1000:.0f} KB without fonts")
        print(f"A plain turn, {screen}: {player.presses - before} taps")


def press_by_hand(player: Any, protocol: Any, what: Any) -> None:
    """With a person's timing, and without the checks that the driver would run in the page during the tap."""
    page = player.page
    what = page.locator(what) if isinstance(what, str) else what
    page.wait_for_timeout(600)
    box = what.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    player.presses += 1
    if player.touch:
        protocol.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
        page.wait_for_timeout(80)
        protocol.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    else:
        page.mouse.move(x, y)
        page.wait_for_timeout(250)
        page.mouse.click(x, y, delay=80)
    page.wait_for_timeout(250)


def taps_of_a_game(visit: Visit, screen: str, most: int) -> list[tuple[str, float]]:
    """What each tap was on, and its time."""
    with visit(screen, "fast") as player:
        begin(player)
        player.page.evaluate(WATCH_TAPS)
        protocol = player.page.context.new_cdp_session(player.page)
        protocol.send("Emulation.setCPUThrottlingRate", {"rate": 4})
        player.press = partial(press_by_hand, player, protocol)
        before = player.presses
        player.play_on(until=lambda _: player.presses - before >= most)
        slow = [(tap["on"], tap["duration"]) for tap in player.page.evaluate("slow").values()]
        return slow + [("unreported", 16)] * (player.presses - before - len(slow))  # none that is quicker is reported


def taps(visit: Visit, screen: str, count: int) -> None:
    made: list[tuple[str, float]] = []
    while len(made) < count:
        made += taps_of_a_game(visit, screen, count - len(made))

    def spread(times: list[float]) -> str:
        return f"median {statistics.median(times):.0f} ms, 95% within {percentile(times, 0.95):.0f} ms, of {len(times)}"

    print(f"Tap to paint, {screen}, slowed 4 times: {spread([time for _, time in made])}")
    for kind in sorted({kind for kind, _ in made}):
        print(f"  {kind}: {spread([time for on, time in made if on == kind])}")


def frames(visit: Visit, screen: str, count: int) -> None:
    with visit(screen) as player:
        begin(player)
        page, size = player.page, SCREENS[screen]["viewport"]
        page.evaluate(WATCH_FRAMES)
        rounds(player, count // 2)
        player.close_dialogs()
        player.press("#locate")
        page.mouse.move(size["width"] * 0.2, size["height"] * 0.45)
        page.mouse.down()
        for turn in range(8):
            page.mouse.move(
                size["width"] * (0.2 if turn % 2 else 0.7), size["height"] * (0.45 if turn % 2 else 0.6), steps=30
            )
        page.mouse.up()
        for doing, gaps in page.evaluate("gaps").items():
            late = sum(gap > 33 for gap in gaps)
            print(f"Frames over 33 ms, {screen}, {doing}: {late} of {len(gaps)}")


def nodes(visit: Visit) -> None:
    with visit("desktop", "instant") as player:
        begin(player)
        counts = []

        def count(game: Game) -> bool:
            if game.legal_actions()[0].verb == "walk":
                counts.append(player.page.evaluate(COUNT_NODES))
            return False

        player.play_on(until=count)
        played = player.page.evaluate(COUNT_NODES) - player.page.locator(".trails *").count()
        player.page.reload()
        player.wait_for_turn()
        player.page.wait_for_selector(".ambience > *", state="attached")
        print(f"Nodes at his turns: {counts[0]} at first, {counts[-1]} at last, {min(counts)} to {max(counts)}")
        fresh = player.page.evaluate(COUNT_NODES)
        print(f"Nodes at the end, footprints aside: {played}; a fresh page of the same position has {fresh}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["bots", "bytes", "taps", "frames", "nodes"])
    parser.add_argument("--rounds", type=int, default=6, help="for frames")
    parser.add_argument("--taps", type=int, default=60, help="how many, on each screen")
    parser.add_argument("--screen", choices=list(SCREENS), help="only this one")
    parser.add_argument("--games", type=int, default=3, help="for bots, on each screen")
    parser.add_argument("--pace", choices=["calm", "usual", "fast", "instant"], default="usual", help="for bots")
    asked = parser.parse_args()
    with browser_and_server() as (browser, server, storage):
        here = partial(visit, browser, server, storage)
        for screen in [asked.screen] if asked.screen else SCREENS:
            if "bots" in asked.parts:
                bots_turns(here, screen, asked.pace, asked.games)
            if "bytes" in asked.parts:
                first_visit(here, screen)
            if "taps" in asked.parts:
                taps(here, screen, asked.taps)
            if "frames" in asked.parts:
                frames(here, screen, asked.rounds)
        if "nodes" in asked.parts:
            nodes(here)


if __name__ == "__main__":
    main()
