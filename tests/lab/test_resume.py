import json
import shutil
import signal
import subprocess
from collections import Counter
from pathlib import Path

import pytest

from sjorovaron.lab import checkpoint
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.tally import Tally
from tests.servers import COMMAND, clean_environment, eventually

SAMPLES = Path(__file__).parent.parent / "samples"
SAVED = "--bots", "mate,deckhand,random", "--seed", 7, "--games", 6, "--resume", "tally.json"

GATED = """
import os, pathlib, time

class Gated:
    "He stops in the third game while the gate is shut."
    games = 0

    def __init__(self):
        Gated.games += 1
        while Gated.games == 3 and os.path.exists("shut"):
            pathlib.Path("worker").write_text(str(os.getpid()))
            time.sleep(600)

    def choose(self, view):
        return view.legal_actions()[-1]
"""


def games_in(file):
    return json.loads(file.read_text())["games"] if file.exists() else 0


def has_ended(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] == "Z"
    except OSError:
        return True


def stop_in_the_third_game(flags, how, folder):
    """Returns the command's status and what it said, once its worker has gone too."""
    worker, before = folder / "worker", games_in(folder / "tally.json")
    worker.write_text("")
    with subprocess.Popen(
        [*COMMAND, "simulate", "--island", SAMPLES / "island-1.toml", "--workers", "1", *flags],
        env=clean_environment(),
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as run:
        try:
            eventually(lambda: worker.read_text() and games_in(folder / "tally.json") > before)
            run.send_signal(how)
            said = run.communicate(timeout=120)[1]
        finally:
            run.kill()
    eventually(lambda: has_ended(worker.read_text()))
    return run.returncode, said


def test_a_run_goes_on_to_the_same_result_after_kill_9_and_ctrl_c(simulate, result_of, tmp_path):
    resuming = ["--bots", "gated:Gated,random", "--games", "6", "--max-rounds", "8", "--json", "--resume", "tally.json"]
    (tmp_path / "gated.py").write_text(GATED)
    (tmp_path / "shut").touch()
    assert stop_in_the_third_game(resuming, signal.SIGKILL, tmp_path) == (-9, "")
    status, said = stop_in_the_third_game(resuming, signal.SIGINT, tmp_path)
    assert status == 130
    assert "The same command goes on from there" in said
    assert 2 <= games_in(tmp_path / "tally.json") <= 4
    (tmp_path / "shut").unlink()
    assert simulate(*resuming).result == result_of("gated:Gated,random", games=6, max_rounds=8)


def test_half_a_game_is_never_saved(island, tmp_path):
    class Interrupted(dict):
        def items(self):
            raise KeyboardInterrupt

    experiment, file = Experiment(island, ("mate", "mate")), tmp_path / "tally.json"
    tallies = (tally for tally in [Tally(endings=Counter(boat=1), thinking=Interrupted())])
    with pytest.raises(KeyboardInterrupt):
        list(checkpoint.saving(tallies, file, experiment, Tally()))
    assert checkpoint.load(file, experiment).games == 0


@pytest.fixture
def saved(tmp_path):
    return Path(shutil.copy(SAMPLES / "tally-1.json", tmp_path / "tally.json"))


def test_the_sample_of_the_first_format_opens_and_can_be_added_to(simulate, saved):
    result = simulate(*SAVED, "--json").result
    assert (result["games"], result["wins"]["by_bot"]["mate"]["count"], result["rounds"]["median"]) == (6, 3, 23.0)
    assert simulate(*SAVED, "--games", 7, "--json").result["games"] == games_in(saved) == 7


def test_the_sample_with_house_rules_goes_on_under_those_alone(simulate, tmp_path):
    saved = Path(shutil.copy(SAMPLES / "tally-1-house-rules.json", tmp_path / "tally.json"))
    flags = "--bots", "mate,deckhand", "--seed", 7, "--games", 5, "--resume", "tally.json"
    assert "it has wound_turns 1, not 3" in simulate(*flags).err
    assert simulate(*flags, "--wound-turns", 1, "--extra-turns", 3, "--json").result["games"] == games_in(saved) == 5


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--seed 8", "is from another experiment: it has seed 7, not 8"),
        ("--island kidd", "its island is another, or has been edited since"),
        ("--bots mate,random,deckhand", "it has bots"),
        ("--hit-faces 3 --lethal", "it has hit_faces 2, not 3; it has lethal null, not true"),
        ("--work 5", "it has work null, not 5"),
        ("--max-rounds 50", "it has max_rounds 200, not 50"),
        ("--games 5", "holds 6 games already"),
    ],
)
def test_the_file_of_another_experiment_is_refused_untouched(simulate, saved, flags, cause):
    assert cause in simulate(*SAVED, *flags.split()).err
    assert saved.read_bytes() == (SAMPLES / "tally-1.json").read_bytes()


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ('"format":1', '"format":2', "has the format 2, and this release reads only 1"),
        ('"rules_version":1', '"rules_version":0', "it has rules_version 0, not 1"),
        ('"tally":{', '"tally":{{', "it is not JSON"),
        ('"experiment"', '"island"', "experiment: Field required"),
        ('"walked":{', '"walked":{"a1":"many",', "tally.walked.a1"),
        ('"mate":{"choices"', '"other":{"seconds":NaN},"mate":{"choices"', "should be a finite number"),
        ('"games":6', '"games":5', "does not add up to 5 games"),
    ],
)
def test_a_damaged_file_is_refused_untouched(simulate, saved, right, wrong, cause):
    saved.write_text(damaged := saved.read_text().replace(right, wrong))
    assert cause in simulate(*SAVED).err
    assert saved.read_text() == damaged
