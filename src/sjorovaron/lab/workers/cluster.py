"""Spreads games over a Dask cluster. Dask hands the games of a worker that is lost to another."""

from concurrent.futures import CancelledError
from contextlib import closing
from functools import partial

from ..errors import LabError, missing_extra
from ..experiment import Experiment
from ..tally import Tallies, Tally, total
from .local_pool import in_order
from .options import WorkerOptions
from .supervisor import Supervisor

try:
    from distributed import Client, KilledWorker
except ImportError as error:
    raise missing_extra("dask", "--scheduler") from error

LARGEST_BATCH = 100
BATCHES = 4  # for each of the cluster's threads: at least this many in all, and at most this many pending


def connect(address: str) -> Client:
    try:
        return Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(f"no Dask scheduler answers at {address}: {error}") from error


def on_a_cluster(experiment: Experiment, numbers: range, options: WorkerOptions, address: str) -> Tallies:
    """The tallies of batches of games, in order. If the cluster has no workers yet, it waits for one."""
    with connect(address) as client:
        client.wait_for_workers(1)
        ahead = BATCHES * max(sum(client.nthreads().values()), 1)
        size = min(max(len(numbers) // ahead, 1), LARGEST_BATCH)
        batches = (numbers[first : first + size] for first in range(0, len(numbers), size))
        try:
            yield from in_order(client.get_executor(pure=False), partial(_play, experiment, options), batches, ahead)
        except KilledWorker as error:
            raise LabError(f"the cluster keeps losing its workers: {error}") from error
        except CancelledError as error:
            raise LabError(f"the Dask scheduler at {address} was lost") from error


def _play(experiment: Experiment, options: WorkerOptions, numbers: range) -> Tally:
    """Each batch has a new process, so nothing is left on the cluster, and a bot's code is always imported anew."""
    with closing(Supervisor(options)) as supervisor:
        return total(supervisor.play(experiment, number) for number in numbers)
