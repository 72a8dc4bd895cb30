"""A real Dask scheduler and two workers, on loopback."""

import json
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.servers import clean_environment, eventually

SABOTEUR = """
import os, pathlib, signal, time

class Saboteur:
    "Once, in the middle of a game, he kills the Dask worker that he plays on."

    def choose(self, view):
        if view.snapshot()["round"] == 3 and os.path.exists("armed"):
            try:
                os.rename("armed", "fired")
            except FileNotFoundError:
                pass
            else:
                os.kill(os.getppid(), signal.SIGKILL)
                time.sleep(600)
        return view.legal_actions()[-1]
"""


@pytest.fixture
def cluster(tmp_path):
    """Its address, and its workers' processes."""
    found = tmp_path / "scheduler.json"
    with ExitStack() as stack, (tmp_path / "dask.log").open("w") as log:

        def start(*words):
            command = [sys.executable, "-m", "dask", *words, "--host", "127.0.0.1", "--scheduler-file", found]
            command += ["--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
            environment = clean_environment(DASK_TEMPORARY_DIRECTORY=str(tmp_path))
            process = stack.enter_context(subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=log))
            stack.callback(process.kill)
            return process

        start("scheduler", "--port", "0")
        workers = [start("worker", "--no-nanny", "--nthreads", "1") for _ in range(2)]
        eventually(lambda: found.exists() and found.read_text().endswith("}"))
        yield json.loads(found.read_text())["address"], workers


def test_a_cluster_that_loses_a_worker_gives_the_same_result(simulate, cluster, tmp_path, size):
    address, workers = cluster
    flags = "--bots", "saboteur:Saboteur,mate", "--games", size(2, 200), "--max-rounds", 30, "--json"
    (tmp_path / "saboteur.py").write_text(SABOTEUR)
    at_home = simulate(*flags).result
    (tmp_path / "armed").touch()
    assert simulate(*flags, "--scheduler", address).result == at_home
    assert {worker.poll() for worker in workers} == {None, -9}


def test_an_address_that_is_none_is_refused(simulate):
    assert "no Dask scheduler answers at pigeon://127.0.0.1:1" in simulate("--scheduler", "pigeon://127.0.0.1:1").err
