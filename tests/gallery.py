"""Draws every screen and big moment, on a phone and a desktop and in both languages.

python -m tests.gallery FOLDER [--screens phone ...] [--languages sv ...] [--only PART_OF_A_NAME ...]
"""

import argparse
from itertools import product
from pathlib import Path

from sjorovaron.i18n import LANGUAGES
from tests import prepared
from tests.browser.finished_games import see_the_end
from tests.browser.player import DESKTOP, PHONE, Player, browser_and_server
from tests.servers import bearer, stored_game

SCREENS = {
    "phone": PHONE,
    "desktop": DESKTOP,
    "tablet": {**PHONE, "viewport": {"width": 820, "height": 1180}, "device_scale_factor": 1},
    "sideways": {**PHONE, "viewport": {"width": 640, "height": 360}},
    "television": {"viewport": {"width": 2560, "height": 1440}},
}


def page_at(path, *presses):
    def set_up(player):
        player.page.goto(path)
        for what in presses:
            player.press(what)

    return set_up


def before(name, *presses, alone=True):
    def set_up(player):
        player.open_prepared(name, alone=alone)
        for what in presses:
            player.press(player.page.locator(what).last)

    return set_up


def during(name, sign, *presses, alone=True):
    def set_up(player):
        player.play(player.open_prepared(name, alone=alone), wait=False)
        player.page.wait_for_selector(sign)
        for what in presses:
            player.press(what)

    return set_up


def two_routes(player):
    action = player.open_prepared("the poorer route", alone=True)
    player.press(f'.mark[data-cell="{action.split()[-1]}"]')


def a_shot(player):
    """A hit is shown for half a second, so the page is stopped there."""
    player.play(player.open_prepared("wounded", alone=True), wait=False)
    player.page.wait_for_function("""() => {
      if (!document.querySelector(".bubble.loud")) return false;
      for (let timer = setTimeout(() => {}); timer; timer--) clearTimeout(timer);
      for (const animation of document.getAnimations()) Object.assign(animation, { currentTime: 200 }).pause();
      return true;
    }""")


def talk(player):
    """With all that a table can say at once: a clock, a stand-in for the player, and two who speak."""
    id, tokens, _ = prepared.store(player.storage, "shoot")
    player.page.goto(f"/games/{id}#seat={tokens[2]}")
    player.wait_for("#screen[data-version]")
    line = {"order": "say", "text": "Nu tar jag dig, din gamla landkrabba! Spring medan du kan."}
    stand_in = {
        "order": "stand_in",
        "pirate": player.page.get_attribute(".pirate-card .portrait >> nth=2", "data-pirate"),
    }
    for seat, order in ((0, {"order": "terms", "clock": 600}), (2, stand_in), (0, line), (1, line)):
        sent = player.page.request.post(f"/api/games/{id}/orders", data=order, headers=bearer(tokens[seat]))
        assert sent.ok, sent.text()
    player.wait_for("#screen:has([data-verb=return]):has(.speaking)")


def after_three_games(then=None):
    def set_up(player):
        for names in (("Åsa", "Morfar", "Bo"), ("Bo", "Åsa", "Morfar"), ("Åsa", "Morfar", "Bo")):
            see_the_end(player, names)
        player.wait_for("#tally:not([hidden])")
        if then:
            player.page.goto(then)
            player.wait_for("#finished-games li")

    return set_up


def coming_back(player):
    id, tokens, _ = prepared.store(player.storage, "the first dig")
    player.page.goto("/rules")
    player.page.evaluate(f"""localStorage["sjorovaron.seen.{id}"] = '{{"events": 0, "at": 0}}'""")
    player.page.goto(f"/games/{id}#seat={tokens[0]}")
    player.wait_for("#meanwhile[open]")


def on_television(player):
    player.open_prepared("took_pieces")
    player.page.goto(f"{player.page.url}?tv")
    player.page.wait_for_selector("#screen[data-version]")


def new_game(wait, *presses, seats=4):
    def set_up(player):
        players = [{"bot": "mate"}] * (seats - 1) + [{"auto": True}]
        begun = player.page.request.post("/api/games", data={"seats": players}).json()
        player.page.goto(f"/games/{begun['id']}#seat={begun['tokens'][-1]}")
        player.wait_for_turn()
        player.page.wait_for_timeout(wait)
        for what in presses:
            player.press(what)

    return set_up


def lesson(chapter, beats):
    def set_up(player):
        player.page.goto(f"/tutorial#{chapter}")
        player.wait_for_turn()
        for _ in range(beats):
            player.follow_the_parrot()

    return set_up


def with_hints(player, name, *, alone=True):
    id, tokens, _ = prepared.store(player.storage, name, hints=True)
    tokens = [tokens[stored_game(player.storage, id).to_act]] if alone else tokens
    player.page.goto(f"/games/{id}#" + "&".join(f"seat={token}" for token in tokens))
    player.wait_for_turn()


def hint(name, *, alone=True):
    def set_up(player):
        with_hints(player, name, alone=alone)
        player.press("#hint")
        player.page.wait_for_selector(".advised" if alone else "#hint-peek", state="attached")

    return set_up


def hinted_route(player):
    """With its tooltip."""
    hint("took_pieces")(player)
    mark = player.page.locator(f'.mark[data-cell="{player.page.get_attribute(".advice [data-cell]", "data-cell")}"]')
    mark.tap() if player.touch else mark.hover()


def last_round(player):
    """Against captains. Returns the route to the boat."""
    id, token, route = prepared.store_last_round(player.storage, "captain")
    player.page.goto(f"/games/{id}#seat={token}")
    player.wait_for_turn()
    return route


def replay(player):
    player.play(player.open_prepared("ending raft_sunk"), wait=False)
    player.press("#replay")
    player.wait_for("#screen[data-position]")
    player.press("#later")


def review(*presses):
    def set_up(player):
        player.play(player.open_prepared("ending raft_sunk"), wait=False)
        player.press("#to-review")
        player.page.wait_for_selector("#pins button")
        for what in presses:
            if (found := player.page.locator(what).first).is_visible():
                player.press(found)

    return set_up


ENDINGS = ("boat", "raft", "raft_adrift", "raft_sunk", "all_out", "no_escape")
PICTURES = {
    "opening": new_game(1300),
    "boats": new_game(0, "#to-the-boats", seats=6),
    "front": page_at("/"),
    "set-up": page_at("/", "#open-set-up"),
    "new-island": page_at("/", "#open-set-up", "#new-island"),
    "island": page_at("/islands/skerry"),
    **{f"editor-{tab}": page_at("/editor?from=skerry", f"#{tab}-tab") for tab in ("draw", "names", "photo", "trial")},
    "editor-start": page_at("/editor?from=skerry", "#open-start"),
    "rules": page_at("/rules"),
    "lost": page_at("/games/unknown"),
    "tutorial-boat": lesson("walking", 0),
    "tutorial-rob": lesson("shooting", 2),
    "tutorial-jump": lesson("crossings", 2),
    "tutorial-end": lesson("escape", 2),
    "route": before("took_pieces"),
    "routes": two_routes,
    "danger": before("go", "#danger"),
    **{
        f"call-{verb}": before(verb) for verb in ("shoot", "jump", "push", "ashore", "drag", "board", "drift", "mortar")
    },
    "pirate-list": before("drag", "#open-pirate-list"),
    "preferences": before("walk", "#open-preferences"),
    "help": before("walk", "#open-help"),
    "waiting": during("end", "[data-verb=nudge]"),
    "table-menu": before("walk", "#open-table-menu"),
    "move-seat": before("walk", "#open-table-menu", "#seat-list [data-verb=move]"),
    "free-seat": before("walk", "#open-table-menu", "#seat-list [data-verb=free]"),
    "stand-in": before("walk", "#open-table-menu", "#seat-list [data-verb=step_away]"),
    "paused": before("walk", "#open-table-menu", "#pause"),
    "talk": talk,
    "menu": lambda player: (before("walk")(player), player.page.dispatch_event("#open-menu", "click")),
    "television": on_television,
    "meanwhile": coming_back,
    "tally": after_three_games(),
    "score": after_three_games("/score"),
    "shot": a_shot,
    "whole-map": during("learned_site", ".banner"),
    "map": during("learned_site", "#map[open]"),
    "map-shared": during("learned_site", "#map[open]", alone=False),
    "extra-turns": before("the first dig"),
    "chest-up": during("the chest comes up", ".banner"),
    "last-round": during("casting_off", ".banner"),
    "raft": during(
        "sail", "#screen[data-version] .pirate-card [title*=raft], #screen[data-version] .pirate-card [title*=flott]"
    ),
    "hint-route": hinted_route,
    "hint-call": hint("shoot"),
    "hint-shared": hint("the first dig", alone=False),
    "replay": replay,
    "review": review("#unfold-review"),
    "review-turning-point": review("#pins .turning"),
    "review-mistake": review("#pins .mistake"),
    **{f"ending-{ending}": during(f"ending {ending}", "#ending[open]") for ending in ENDINGS},
}
SETTLE_MS = {"map": 2200}


def draw(folder, screens, languages, names):
    folder.mkdir(parents=True, exist_ok=True)
    with browser_and_server() as (browser, server, storage):
        for screen, language in product(screens, languages):
            with browser.new_context(**SCREENS[screen], locale=language, base_url=server.url) as context:
                player = Player(context, storage, touch="has_touch" in SCREENS[screen])
                for name in names:
                    player.page.goto("about:blank")
                    PICTURES[name](player)
                    player.page.wait_for_timeout(SETTLE_MS.get(name, 700))
                    player.page.screenshot(path=folder / f"{name}.{screen}.{language}.png")
                assert [error for error in player.errors if "404" not in error] == []  # the lost page is one
    rows = (
        f"<h2>{name}</h2>"
        + "".join(f'<img src="{file.name}" height="480"> ' for file in sorted(folder.glob(f"{name}.*")))
        for name in PICTURES
    )
    (folder / "index.html").write_text("<!doctype html><title>Gallery</title>" + "\n".join(rows))


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--screens", nargs="+", choices=SCREENS, default=["phone", "desktop"])
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=["sv", "en"])
    parser.add_argument("--only", nargs="+", default=[""])
    asked = parser.parse_args()
    draw(asked.folder, asked.screens, asked.languages, [n for n in PICTURES if any(part in n for part in asked.only)])
    print(asked.folder / "index.html")
