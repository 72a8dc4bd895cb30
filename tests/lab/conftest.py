import json
import sys
from typing import NamedTuple

import pytest

from sjorovaron import Island, cli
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
