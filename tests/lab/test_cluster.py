"""A real Dask scheduler and two workers, on loopback."""

import subprocess
import sys
from contextlib import ExitStack

import pytest
from distributed import LocalCluster

from tests.servers import clean_environment

KILLER = """
import os, pathlib, signal, time

class Killer:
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
    with ExitStack() as stack:
        no_dashboard = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
        scheduler = LocalCluster(n_workers=0, host="127.0.0.1", protocol="tcp", **no_dashboard)
        address = stack.enter_context(scheduler).scheduler_address
        command = [sys.executable, "-m", "distributed.cli.dask_worker", address, "--host", "127.0.0.1", "--no-nanny"]
        command += ["--nthreads", "1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        environment = clean_environment(DASK_TEMPORARY_DIRECTORY=str(tmp_path))
        log, workers = stack.enter_context((tmp_path / "dask.log").open("w")), []
        for _ in range(2):
            workers.append(stack.enter_context(subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=log)))
            stack.callback(workers[-1].kill)
        yield address, workers


def test_a_cluster_that_loses_a_worker_gives_the_same_result(simulate, result_of, cluster, tmp_path, size):
    address, workers = cluster
    flags = "--bots", "killer:Killer,mate", "--games", size(2, 200), "--max-rounds", 30, "--json"
    (tmp_path / "killer.py").write_text(KILLER)
    expected = result_of("killer:Killer,mate", size(2, 200), max_rounds=30)
    (tmp_path / "armed").touch()
    assert simulate(*flags, "--scheduler", address).result == expected
    assert {worker.poll() for worker in workers} == {None, -9}


def test_an_address_that_is_none_is_refused(simulate):
    assert "no Dask scheduler answers at pigeon://127.0.0.1:1" in simulate("--scheduler", "pigeon://127.0.0.1:1").err
