"""The processes that a benchmark's games are spread over."""

import os
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context

from sjorovaron.lab.workers.local_pool import cores


def workers() -> ProcessPoolExecutor:
    """One for each core. Each loads NumPy anew with one thread, or idle threads would spin on the other cores."""
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    return ProcessPoolExecutor(cores(), get_context("spawn"))
