"""The replay, and the check of the dice."""

import json
import re

import pytest
from playwright.sync_api import expect

from sjorovaron import Game, Island
from tests import records
from tests.browser.axe import violations
from tests.browser.player import DESKTOP, PHONE


class Viewer:
    def __init__(self, player, written, at=""):
        self.player, self.page, self.written = player, player.page, written
        self.replay = self.page.request.post("/api/replays", data=json.dumps(written)).json()["replay"]
        game = Game(Island.load("skerry"), len(written["seats"]))
        self.frames = [([e.to_dict() for e in game.play(action)], game.snapshot()) for action in written["actions"]]
        self.stops = [n for n, (_, state) in enumerate(self.frames, 1) if state["to_act"] != "chance"]
        self.page.goto(f"/replays/{self.replay}{at}")
        self.page.wait_for_selector("#screen[data-position]")

    def first(self, **wanted):
        """The position after the first such event."""
        found = (n for n, (events, _) in enumerate(self.frames, 1) for e in events if wanted.items() <= e.items())
        return next(found)

    def rests(self):
        """Where, once nothing moves."""
        self.page.wait_for_selector('#screen:not([data-position=""]) #play:not(.playing)')
        return int(self.page.get_attribute("#screen", "data-position"))

    def sees(self, position):
        expect(self.page.locator("#screen")).to_have_attribute("data-position", str(position))
        figures = "nodes => Object.fromEntries(nodes.map(({ dataset }) => [dataset.seat, dataset.cell]))"
        pirates = self.frames[position - 1][1]["pirates"]
        cells = {str(seat): pirate["at"] for seat, pirate in enumerate(pirates) if pirate["at"]}
        assert self.page.locator(".figures > [data-seat]").evaluate_all(figures) == cells


def test_a_replay_is_stepped_through_and_its_big_moments_are_jumped_to(visit):
    viewer = Viewer(visit(), records.honest())
    page, stops, press = viewer.page, viewer.stops, viewer.player.press
    expect(page.locator(".finds .cross")).to_have_count(1)
    for stop in stops[1:7]:
        page.keyboard.press("ArrowRight")
        viewer.sees(stop)
    press("#back")
    viewer.sees(stops[5])
    press("#later")
    viewer.sees(viewer.first(type="fired", hit=True))

    press("#open-highlights")
    press(page.get_by_role("button", name="dug up the chest"))
    viewer.sees(dug := viewer.first(type="searched", found=True))
    expect(page.locator("#log .latest")).to_contain_text("dug up the chest")
    expect(page.locator("#scrubber")).to_have_attribute("aria-valuetext", re.compile(r"Round \d+ of .* dug up"))
    expect(page.locator(".finds .cross")).to_have_count(0)
    page.keyboard.press("ArrowLeft")
    viewer.sees(dug - 2)
    expect(page.locator("#log")).not_to_contain_text("dug up the chest")

    page.keyboard.press("End")
    viewer.sees(stops[-1])
    expect(page.locator("#prompt")).to_contain_text("wins!")
    expect(page.locator("dialog[open]")).to_have_count(0)
    page.focus("#log")
    expect(page.locator("#log li").last).to_contain_text("Kidd tore his map")
    page.focus("#scrubber")
    page.keyboard.press("Home")
    viewer.sees(1)
    expect(page.locator("#log li")).to_have_count(1)
    expect(page.locator("#pirate-cards")).to_contain_text("<b>Bo</b>")


def test_a_scrubbed_position_is_in_the_address_and_can_be_shared(visit):
    viewer = Viewer(visit(PHONE), records.honest(players=6))
    page = viewer.page
    box, seen = page.locator("#scrubber").bounding_box(), []
    page.mouse.move(box["x"] + 10, y := box["y"] + box["height"] / 2)
    page.mouse.down()
    for share in (0.3, 1.0, 0.6):
        page.mouse.move(box["x"] + box["width"] * share, y, steps=3)
        viewer.sees(position := viewer.rests())
        assert page.locator("#scrubber").bounding_box() == box
        seen.append(position)
    page.mouse.up()
    assert 1 < seen[0] < seen[2] < seen[1] == viewer.stops[-1]

    page.wait_for_url(f"**#{position}")
    viewer.player.press("#open-share")
    viewer.player.press("#from-here")
    expect(page.locator("#share-link input")).to_have_value(page.url)
    with page.expect_download() as download:
        viewer.player.press("#record")
    assert json.loads(download.value.path().read_bytes()) == viewer.written
    page.reload()
    viewer.sees(position)
    for odd, meant in (("nonsense", 1), ("999999", viewer.stops[-1]), ("-5", 1)):
        page.evaluate("odd => { location.hash = odd; }", odd)
        viewer.sees(meant)
    # As when the page writes its own address between the change and its event.
    page.evaluate("to => { location.hash = to; history.replaceState(null, '', '#1'); }", position)
    viewer.sees(position)


def test_it_plays_with_its_animations_can_be_cut_short_and_ends_with_the_result(visit):
    viewer = Viewer(visit(pace="fast", motion=True), records.honest(), at="#30")
    page, stops = viewer.page, viewer.stops
    page.keyboard.press("Space")
    page.wait_for_function("() => document.getAnimations().some(({ effect }) => effect.target.dataset.cell)")
    page.keyboard.press("Space")
    viewer.sees(paused := viewer.rests())
    assert paused > 30

    for key in ["ArrowRight"] * 6 + ["ArrowLeft"]:
        page.keyboard.press(key)
    viewer.sees(stops[stops.index(paused) + 5])
    for key in ("End", "ArrowLeft", "ArrowLeft", "Space"):
        page.keyboard.press(key)
    expect(page.locator("#ending[open] h2")).to_contain_text("wins!")
    viewer.sees(stops[-1])
    viewer.player.press("#again")
    expect(page.locator("#prompt")).not_to_contain_text("wins!")
    expect(page.locator("#play")).to_have_attribute("aria-label", "Pause")


@pytest.mark.parametrize("until", [1, 40])
def test_a_game_that_the_host_ended_has_a_replay_and_fair_dice_too(visit, until):
    viewer = Viewer(visit(), records.honest(until=until), at="#30")
    viewer.page.keyboard.press("Space")
    expect(viewer.page.locator("#prompt-note")).to_have_text("The host ended the game here.")
    viewer.sees(viewer.stops[-1])
    viewer.player.press("#check-dice")
    expect(viewer.page.locator("#fair-verdict")).to_contain_text("Every throw adds up")


def test_the_dice_check_passes_an_honest_record_and_fails_every_other(visit):
    viewer = Viewer(visit(), honest := records.honest())
    page = viewer.page
    story = [event for events, _ in viewer.frames for event in events]
    kept = {"commitment": honest["dice"]["commitment"], "contribution": records.CONTRIBUTIONS[1].hex()}

    def check(written=honest, kept=kept, story=story):
        """The verdict, and the checks that did not pass."""
        page.route("**/replays/offered/record", lambda route: route.fulfill(json=written), times=1)
        show = """async seen => {
          const { showFairDice } = await import("/static/js/fair-dice/dialog.js");
          await showFairDice({ replay: "offered" }, seen);
        }"""
        page.evaluate(show, {"kept": kept} | ({"story": story} if story else {}))
        found = page.locator("#fair-checks li:visible:not([data-outcome=passed])")
        others = found.evaluate_all("all => all.map(({ dataset }) => `${dataset.check} ${dataset.outcome}`)")
        return [page.get_attribute("#fair-verdict", "data-verdict"), *others]

    assert check() == ["fair"]
    pips = [event["pips"] for event in story if event["type"] == "die_thrown" and event["seat"] == 1]
    hits = [event["hit"] for event in story if event["type"] == "fired" and event["seat"] == 1]
    bo = page.locator("#fair-luck li", has_text="<b>Bo</b>")
    expect(bo.locator("text")).to_have_text([str(pips.count(face)) for face in range(1, 7)])
    expect(bo).to_contain_text(f"{len(pips)} throws, average {sum(pips) / len(pips):.1f}")
    expect(bo).to_contain_text(f"Hit {sum(hits)} of {len(hits)} shots ({len(hits) / 3:.1f} expected)")
    assert check(kept=None, story=None) == ["consistent", "seal open", "shake open", "seen open"]

    assert check(kept=kept | {"commitment": "0" * 64}) == ["failed", "seal failed"]
    expect(page.locator("#fair-verdict")).to_contain_text("Something is wrong")
    assert check(kept=kept | {"contribution": "0" * 32}) == ["failed", "shake failed"]
    number = records.change_a_throw(forged := records.honest())
    assert check(forged) == ["failed", "throws failed", "seen failed"]
    expect(page.locator("[data-check=throws]")).to_contain_text(f"Throw number {number} ")

    burial, *others = honest["actions"]
    assert check(honest | {"actions": [f"bury {int(burial[-1]) % 9 + 1}", *others]}) == ["failed", "site failed"]
    assert check(honest | {"actions": [burial, *others[:50]]}) == ["failed", "seen failed"]
    luckier = [event | {"hit": True} if event["type"] == "fired" else event for event in story]
    elsewhere = [event | {"cell": "a1"} if event["type"] == "searched" else event for event in story]
    assert check(story=luckier) == check(story=elsewhere) == ["failed", "seen failed"]
    assert check({"dice": None}) == ["unreadable"]


@pytest.mark.parametrize("screen", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_axe_finds_nothing_in_the_replay_or_its_dialogs(visit, size, screen):
    player = visit(screen, locale="sv" if screen is PHONE else "en")
    page = Viewer(player, records.honest(), at="#100").page
    views = [[], ["#open-highlights"], ["#open-share"], ["#check-dice", "#fair-dice summary"]]
    for presses in views if screen is DESKTOP else size(views[:1], views):
        for each in presses:
            player.press(each)
        assert violations(page) == []
        page.keyboard.press("Escape")
