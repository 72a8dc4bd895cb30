"""Where the games are played: on this machine's cores, or on a Dask cluster. The weights come out the same."""

import gc
import os
import signal
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import active_children, get_context, parent_process
from threading import Thread

from sjorovaron.lab.workers.local_pool import cores


@contextmanager
def executor(workers: int | None, scheduler: str | None) -> Iterator[Executor]:
    if scheduler:
        from sjorovaron.lab.workers.cluster import connect  # needs the extra `dask`

        with connect(scheduler) as client:
            yield client.get_executor(pure=False)
        return
    try:
        yield ProcessPoolExecutor(workers or cores(), get_context("spawn"), _start_worker)
    finally:
        for worker in active_children():  # or Ctrl+C would wait for their games
            worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.set_threshold(200_000)  # a search makes many objects, and no cycles
    Thread(target=_end_with_the_parent, daemon=True).start()


def _end_with_the_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)
