import html
import re

from sjorovaron.art import grid
from sjorovaron.lab.counting import HAPPENINGS
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from sjorovaron.lab.report.page import render
from sjorovaron.lab.results import summarize
from sjorovaron.lab.tally import total
from tests.art.odd_islands import crowded
from tests.sample_island import SAMPLE


def test_the_page_stands_alone_and_shows_the_figures_that_are_printed(simulate, island, tmp_path):
    (tmp_path / "odd.toml").write_text(SAMPLE.read_text("utf-8").replace("The Skerry", "<b>Åsa’s</b>"), "utf-8")
    flags = "--island", "odd.toml", "--bots", "mate,mate", "--games", 2, "--json", "--report", "page.html"
    result = simulate(*flags).result
    page = (tmp_path / "page.html").read_text(encoding="utf-8")

    assert "<h1>&lt;b&gt;Åsa’s&lt;/b&gt;: 2 games</h1>" in page
    assert set(re.findall(r'(?:url\(|src=|href=)"?(\w+)', page)) == {"data"}
    rows = {html.unescape(label): cells for label, cells in re.findall(r'"row">(.*?)</th>(.*?)</tr>', page, re.DOTALL)}
    for name, happening in HAPPENINGS.items():
        assert f'"figure">{result["happenings"][name]["share"]:.1%}<' in rows[happening.label]

    assert "reached the cap" not in page

    spots = re.findall(r'<polygon points="(.*?)".*?<title>(\w+): (\d+)', page)
    assert [(cell, int(count)) for _, cell, count in spots] == [
        spot for counts in result["cells"].values() for spot in counts.items()
    ]
    outline, cell, _ = spots[0]
    corners = [tuple(map(float, corner.split(","))) for corner in outline.split()]
    assert grid.cell_under(island, grid.between(corners[0], corners[3])) == cell


def test_the_page_says_first_of_all_that_games_were_cut_short():
    experiment = Experiment(crowded(), ("random", "random"), max_rounds=1)
    page = render(experiment, summarize(experiment, total(play(experiment, number) for number in range(2))))
    assert page.index("2 of the games reached the cap") < page.index("rounds in the median")
