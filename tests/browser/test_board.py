"""The board on its own, with no game round it."""

import pytest
from playwright.sync_api import expect

from sjorovaron import Game, Island
from sjorovaron.web.board_layout import board_layout

SKERRY = Island.load("skerry")
TWO_BOARDS = """async (layouts) => {
  const { Board } = await import("/static/js/board/board.js");
  const root = new URL("/", location);
  document.querySelector(".book").remove();
  window.taps = [];
  window.boards = ["left", "right"].map((id, n) => {
    const element = document.body.appendChild(Object.assign(document.createElement("div"), { id }));
    Object.assign(element.style, { float: "left", width: "600px", height: "500px" });
    return new Board(element, layouts[n], { root, onTap: ({ cell }) => taps.push([id, cell]) });
  });
  await Promise.all(boards.map((board) => board.picture.painted));
}"""
MARK = """([n, cell]) => {
  const [at, press] = [boards[n].grid.centre(cell), () => taps.push(["mark", cell])];
  boards[n].marks.set([{ kind: "cell", cell, at, tip: "", label: "", way: [], press }]);
}"""


def first_position(island):
    game = Game(island, players=2)
    while game.snapshot()["phase"] == "setup":
        game.play(game.legal_actions()[0])
    return game.snapshot()


def test_a_page_holds_two_independent_boards_and_one_changes_its_island(visit):
    page = visit(painted=True).page
    kidd, skerry = Island.load("kidd"), Island.load("skerry")
    large, small = (board_layout(island, "en") for island in (kidd, skerry))
    page.goto("/rules")  # it has the sprites and the board's style
    page.evaluate(TWO_BOARDS, [large, small])
    left, right = page.locator("#left"), page.locator("#right")

    def transforms():
        return page.locator(".world").evaluate_all("all => all.map((world) => world.style.transform)")

    def show(board, island, pirates):
        page.evaluate("([n, ...shown]) => boards[n].show(...shown)", [board, first_position(island), pirates])

    def tap(board, cell):
        x, y = page.evaluate("([n, cell]) => boards[n].camera.toScreen(boards[n].grid.centre(cell))", [board, cell])
        (left, right)[board].click(position={"x": x, "y": y})

    expect(left.locator(".names text")).to_have_text(list(large["sites"].values()))
    expect(right.locator(".names text")).to_have_text(list(small["sites"].values()))
    expect(page.locator(".board [id]")).to_have_count(0)
    show(0, kidd, ["hook", "svullo"])
    expect(left.locator(".figures > g")).to_have_count(2)
    expect(right.locator(".figures > g")).to_have_count(0)

    page.evaluate(MARK, [1, skerry.mortar])
    expect(left.locator(".mark")).to_have_count(0)
    tap(1, skerry.mortar)
    tap(0, kidd.jetty)
    assert page.evaluate("taps") == [["mark", skerry.mortar], ["left", kidd.jetty]]

    before = transforms()
    left.hover()
    page.mouse.wheel(0, -200)
    page.wait_for_function("before => document.querySelector('.world').style.transform !== before", arg=before[0])
    assert transforms()[1] == before[1]

    page.evaluate(MARK, [0, kidd.mortar])
    page.evaluate("layout => { boards[0].setLayout(layout); return boards[0].picture.painted; }", small)
    expect(left.locator(".names text")).to_have_text(list(small["sites"].values()))
    expect(left.locator(".mark, .figures > g")).to_have_count(0)
    expect(right.locator(".mark")).to_have_count(1)
    pictures = page.locator("canvas:visible").evaluate_all("all => all.map((canvas) => canvas.toDataURL())")
    assert len(pictures) == 2
    assert pictures[0] == pictures[1]
    assert transforms() == [before[1]] * 2
    show(0, skerry, ["hook", "svullo"])
    expect(left.locator(".figures > g")).to_have_count(2)
    tap(0, skerry.mortar)
    assert page.evaluate("taps.at(-1)") == ["left", skerry.mortar]

    page.evaluate("boards[0].destroy()")
    expect(left.locator("*")).to_have_count(0)
    tap(1, skerry.jetty)
    assert page.evaluate("taps.at(-1)") == ["right", skerry.jetty]


@pytest.fixture
def page(visit):
    """With two boards of the skerry."""
    page = visit().page
    page.goto("/rules")
    page.evaluate(TWO_BOARDS, [board_layout(SKERRY, "en")] * 2)
    return page


def test_a_pointer_is_for_what_is_out_of_sight_and_a_bubble_makes_way_for_the_next(page):
    shown = page.evaluate(
        """(cell) => {
          const [{ camera, grid, pointers }] = boards;
          const at = grid.centre(cell);
          camera.magnify(100, camera.toScreen(at));
          pointers.set([{ key: "cross", at, label: "", face: () => document.createElement("i") }]);
          return [20, -10, -60].map((x) => {
            camera.pan(x - camera.toScreen(at)[0], 0);
            return !document.querySelector(".pointer").hidden;
          });
        }""",
        SKERRY.mortar,
    )
    assert shown == [False, False, True]  # wholly in sight, partly, and not at all

    said = page.evaluate(
        """(cell) => {
          const [x, y] = boards[1].grid.centre(cell);
          for (const [text, down] of [["far", 150], ["first", 0], ["next", 5]])
            boards[1].effects.say([x, y + down], text, 500);
          return [...document.querySelectorAll("#right .bubble")].map((bubble) => bubble.textContent);
        }""",
        SKERRY.mortar,
    )
    assert said == ["far", "next"]


def test_a_wounded_figure_begins_alike_however_long_the_wound_lasts(page):
    state = first_position(SKERRY)

    def lies(left, lasts):
        state["pirates"][0]["wounded"] = left
        page.evaluate("([state, lasts]) => boards[0].show(state, ['hook', 'svullo'], null, lasts)", [state, lasts])
        return page.get_attribute("#left use[href='#hook-hurt']", "transform")

    assert lies(1, 1) == lies(3, 3) != lies(2, 3) == lies(1, 2)
