"""Two buttons never read the same, in any position and in any language."""

import json
import re
import subprocess
from collections import defaultdict
from random import Random

from sjorovaron import CHANCE, Game, Island, Rules, web
from sjorovaron.engine import choices
from sjorovaron.i18n import LANGUAGES
from sjorovaron.table.state import PIRATES
from sjorovaron.web.board_layout import board_layout
from sjorovaron.web.rendering import catalogue_script
from tests.engine.playing import Plot, choose

JS = (web.STATIC / "js").as_uri()
SIDE_BY_SIDE = f"""
import {{ Grid }} from "{JS}/board/geometry.js";
import {{ Players }} from "{JS}/game/players.js";
import {{ callsFor }} from "{JS}/game/turn/call-buttons.js";
import {{ Destinations }} from "{JS}/game/turn/destinations.js";

function sideBySide({{ layout, seats, reports }}) {{
  const [grid, players] = [new Grid(layout), new Players({{ seats, yours: [0] }})];
  return reports.flatMap((report) => {{
    if (report.choices[0].verb !== "go")
      return [["calls", callsFor(report.choices, report, players, grid).map((call) => call.label)]];
    const destinations = new Destinations(report, players, grid, []);
    const all = destinations.all();
    const cells = ["cells", destinations.cellLabels(all.map(([best]) => best))];
    return [cells, ...all.filter((routes) => routes[1]).map((routes) => ["routes", destinations.routeLabels(routes)])];
  }});
}}
"""


def reports(island, seed):
    game, rng = Game(island, len(PIRATES), Rules(hit_faces=4, lethal=False)), Random(seed)
    while not game.over and len(game.history) < 700:
        if game.to_act != CHANCE and game.snapshot()["round"]:
            view = game.view(game.to_act)
            yield {"state": view.snapshot(), "choices": choices.describe(view), "danger": choices.danger(view)}
        game.play(choose(game, Plot(steered=0.5), rng))


def test_no_two_buttons_read_the_same(size):
    seats, seen = [{"pirate": pirate, "name": None} for pirate in PIRATES], defaultdict(set)
    for island in map(Island.load, ("skerry", "kidd")):
        positions = [report for seed in range(size(3, 30)) for report in reports(island, seed)]
        for language in LANGUAGES:
            given = json.dumps({"layout": board_layout(island, language), "seats": seats, "reports": positions})
            script = f"{SIDE_BY_SIDE}{catalogue_script(language)}console.log(JSON.stringify(sideBySide({given})));"
            printed = subprocess.check_output(["node", "--input-type=module"], input=script, encoding="utf-8")
            for kind, labels in json.loads(printed):
                assert len(set(labels)) == len(labels), labels
                seen[kind].update(labels)
    assert "Take nothing" in seen["routes"]
    assert any(re.fullmatch(r"Push \S+ \S*east", label) for label in seen["calls"])
    # A number tells nothing of what a call does.
    assert [label for label in seen["calls"] | seen["routes"] if label.endswith(")")] == []
