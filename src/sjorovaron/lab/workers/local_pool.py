"""Spreads games over this machine's cores."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

from ..experiment import Experiment
from ..tally import Tallies, Tally
from .options import WorkerOptions
from .supervisor import Supervisor

AHEAD = 16  # pending games for each worker, so that one long game leaves no worker idle

Task = TypeVar("Task")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_this_machine(experiment: Experiment, numbers: range, options: WorkerOptions, workers: int | None) -> Tallies:
    """Each game's tally, in order, by default from a worker for each core. Closing the generator ends them."""
    workers = workers or cores()
    idle: SimpleQueue[Supervisor] = SimpleQueue()
    with ExitStack() as stack:
        supervisors = [stack.enter_context(closing(Supervisor(options))) for _ in numbers[:workers]]
        threads = ThreadPoolExecutor(workers)
        stack.callback(threads.shutdown, cancel_futures=True)
        for supervisor in supervisors:
            stack.callback(supervisor.kill)  # first of all, or the threads would wait for their games to end
            idle.put(supervisor)
        yield from in_order(threads, partial(_play, idle, experiment), numbers, AHEAD * workers)


def _play(idle: SimpleQueue[Supervisor], experiment: Experiment, number: int) -> Tally:
    supervisor = idle.get()
    try:
        return supervisor.play(experiment, number)
    finally:
        idle.put(supervisor)


def in_order(executor: Executor, play: Callable[[Task], Tally], tasks: Iterable[Task], ahead: int) -> Iterator[Tally]:
    """Like `Executor.map`, but with at most `ahead` tasks pending, so that memory stays bounded.

    Because of the order, a checkpoint has no gaps, and the failure that is reported is always the earliest.
    """
    pending: deque[Future[Tally]] = deque()
    for task in tasks:
        pending.append(executor.submit(play, task))
        if len(pending) >= ahead:
            yield pending.popleft().result()
    while pending:
        yield pending.popleft().result()
