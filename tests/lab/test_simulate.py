"""The command, with real workers."""

import json
import re
import shlex
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from sjorovaron.lab.tally import Tally
from sjorovaron.lab.workers.local_pool import in_order

MANUAL = (Path(__file__).parent.parent.parent / "docs" / "laboratory.md").read_text(encoding="utf-8")


def test_a_seed_gives_one_result_with_any_number_of_workers_whatever_a_bot_prints_or_draws_on(simulate, size):
    games = size(4, 300)
    bots = "mate,tests.lab.bad_bots:Noisy,random"
    flags = "--bots", bots, "--games", games, "--max-rounds", 30, "--work", 7, "--json"
    alone = simulate(*flags)
    assert alone.result["games"] == games
    assert alone.err == "work 7, threads 1, input ''\n" * games
    assert json.loads(alone.out)["times"]["mate"]["longest_ms"] > 0
    assert simulate(*flags, "--workers", size(2, 5)).result == alone.result


def test_the_manuals_bot_plays_by_the_manuals_command(simulate, tmp_path):
    [bot] = re.findall(r"```python\n# gunner.py\n(.*?)```", MANUAL, re.DOTALL)
    [flags] = re.findall(r"^sjorovaron simulate (.*gunner.*)", MANUAL, re.MULTILINE)
    assert len(bot.splitlines()) == 10
    (tmp_path / "gunner.py").write_text(bot)
    (tmp_path / "random.py").write_text("raise SystemExit('a file in the folder hid the standard library')")
    status, printed, _ = simulate(*shlex.split(flags))
    assert status == 0
    assert re.search(r"gunner:Gunner +[\d.]+%  \([\d.]+% to [\d.]+%\)", printed)
    assert re.search(r"A pistol shot hits +[1-9]", printed)


def test_a_terminal_gets_a_progress_bar_beside_the_json(simulate, monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "1")
    monkeypatch.setenv("TERM", "xterm")
    outcome = simulate("--bots", "random,random", "--games", 2, "--max-rounds", 1, "--json")
    assert outcome.result["games"] == 2
    assert "2/2" in outcome.err


def test_memory_does_not_grow_with_the_games():
    def peak(games):
        with ThreadPoolExecutor(2) as threads:
            tracemalloc.start()
            try:
                assert sum(1 for _ in in_order(threads, lambda _: Tally(), range(games), ahead=8)) == games
                return tracemalloc.get_traced_memory()[1]
            finally:
                tracemalloc.stop()

    assert peak(1000) < 1000 * 500  # a future or a tally that is kept takes more than that


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--bots mate", "name a bot for each seat, 2 to 6 in all, not 1"),
        ("--bots mate,admiral", "no bot called 'admiral': use deckhand, mate, captain, random or module:Class"),
        ("--bots mate,fleet:Admiral", "cannot seat 'fleet:Admiral': the module"),
        ("--island atlantis", "atlantis: no such file"),
        ("--games 0", "'--games'"),
        ("--hit-faces 6", "'--hit-faces'"),
        ("--patience nan", "--patience"),
        ("--only 3 --games 5", "--only plays one game"),
        ("--scheduler tcp://127.0.0.1:1 --workers 2", "--workers does not go with --scheduler"),
        ("--report nowhere/page.html", "cannot be written: no such folder"),
        ("--report same --resume same", "need a file each"),
        ("--resume nowhere/tally.json", "cannot be written: No such file or directory"),
    ],
)
def test_bad_input_gets_one_line_with_the_cause(simulate, flags, cause):
    status, printed, complaint = simulate(*flags.split())
    assert (bool(status), printed, complaint.count("\n")) == (True, "", 1)
    assert cause in complaint


def test_a_cluster_without_the_extra_says_how_to_get_it(simulate, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    monkeypatch.delitem(sys.modules, "sjorovaron.lab.workers.cluster", raising=False)
    assert "--scheduler needs the extra 'dask'" in simulate("--scheduler", "tcp://127.0.0.1:1").err


def test_the_manuals_bot_of_thirty_lines_beats_three_deckhands(simulate, tmp_path, size):
    [bot] = re.findall(r"```python\n(# hunter.py\n.*?)```", MANUAL, re.DOTALL)
    [flags] = re.findall(r"^sjorovaron simulate (.*hunter.*)", MANUAL, re.MULTILINE)
    assert len(bot.splitlines()) <= 30
    (tmp_path / "hunter.py").write_text(bot)
    _, printed, _ = simulate(*shlex.split(flags), "--games", size(100, 1000))
    at_least = re.search(r"hunter:Hunter +[\d.]+%  \(([\d.]+)% to", printed)[1]
    assert float(at_least) > 25
