"""Spreads games over a Dask cluster. Dask hands the games of a worker that is lost to another."""

from collections.abc import Generator
from concurrent.futures import CancelledError
from contextlib import closing
from functools import partial

from .experiment import Experiment
from .failures import LabError, missing_extra
from .local_pool import in_order
from .supervisor import Supervisor
from .tally import Tally, total
from .worker_options import WorkerOptions

try:
    from distributed import Client, KilledWorker
except ImportError as error:
    raise missing_extra("dask", "--scheduler") from error

LARGEST_BATCH = 100
BATCHES = 4  # for each of the cluster's threads: at least so many in all, and at most so many at a time


def on_a_cluster(
    experiment: Experiment, numbers: range, terms: WorkerOptions, address: str
) -> Generator[Tally, None, None]:
    """The tallies of batches of games, in order. If the cluster has no workers yet, it waits for one."""
    try:
        client = Client(address, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LabError(f"no Dask scheduler answers at {address}: {error}") from error
    with client:
        client.wait_for_workers(1)
        ahead = BATCHES * max(sum(client.nthreads().values()), 1)
        size = min(max(len(numbers) // ahead, 1), LARGEST_BATCH)
        batches = (numbers[first : first + size] for first in range(0, len(numbers), size))
        try:
            yield from in_order(client.get_executor(pure=False), partial(_play, experiment, terms), batches, ahead)
        except KilledWorker as error:
            raise LabError(f"the cluster keeps losing its workers: {error}") from error
        except CancelledError as error:
            raise LabError(f"the Dask scheduler at {address} was lost") from error


def _play(experiment: Experiment, terms: WorkerOptions, numbers: range) -> Tally:
    """Each batch has a new process, so nothing is left on the cluster, and no bot's old code is ever played."""
    with closing(Supervisor(terms)) as supervisor:
        return total(supervisor.play(experiment, number) for number in numbers)
