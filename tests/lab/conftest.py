import json
import sys
from dataclasses import asdict
from typing import NamedTuple

import pytest

from sjorovaron import Island, cli
from sjorovaron.lab.experiment import Experiment
from sjorovaron.lab.referee import play
from sjorovaron.lab.results import summarize
from sjorovaron.lab.tally import total
from tests.sample_island import SAMPLE


class Outcome(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def result(self):
        """All of the JSON that is the same in every run."""
        assert self.status == 0, self.err
        return {key: value for key, value in json.loads(self.out).items() if key != "times"}


@pytest.fixture(scope="session")
def island():
    return Island.load(SAMPLE)


@pytest.fixture
def simulate(monkeypatch, capfd, tmp_path):
    """Runs the command in this process, in an empty folder. Later flags override the sample island and one worker."""
    monkeypatch.chdir(tmp_path)

    def simulate(*flags):
        usual = ["--island", SAMPLE, *([] if "--scheduler" in flags else ["--workers", 1])]
        monkeypatch.setattr(sys, "argv", ["sjorovaron", "simulate", *map(str, [*usual, *flags])])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        (out, err), code = capfd.readouterr(), stopped.value.code
        return Outcome(1, out, f"{err}{code}\n") if isinstance(code, str) else Outcome(code or 0, out, err)

    return simulate


@pytest.fixture
def result_of(island, monkeypatch, tmp_path):
    """What `simulate(...).result` must be, from games played one by one in this process."""

    def result_of(bots, games, max_rounds):
        monkeypatch.syspath_prepend(tmp_path)
        experiment = Experiment(island, tuple(bots.split(",")), max_rounds=max_rounds)
        tally = total(play(experiment, number) for number in range(games))
        return Outcome(0, json.dumps(asdict(summarize(experiment, tally))), "").result

    return result_of
