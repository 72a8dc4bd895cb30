"""Islands are made, checked, painted and tried in processes of their own, so that no table or bot waits for them."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import ParamSpec, TypeVar

from anyio import CapacityLimiter, fail_after, to_process

from ...engine import IslandError
from ..error_responses import Denied
from .bot_worker import lower_priority

MAX_SECONDS = 60

Arguments = ParamSpec("Arguments")
Answer = TypeVar("Answer")

logger = logging.getLogger(__name__)


class IslandQueue:
    """One task at a time, in the order in which they come."""

    def __init__(self) -> None:
        self._turn = asyncio.Lock()
        self._own_process = CapacityLimiter(1)  # under the default limiter, the queues would wait for each other

    async def run(self, task: Callable[Arguments, Answer], *args: Arguments.args, **kwargs: Arguments.kwargs) -> Answer:
        async with self._turn:
            try:
                with fail_after(MAX_SECONDS):
                    call = partial(task, *args, **kwargs)
                    return await to_process.run_sync(_in_worker, call, cancellable=True, limiter=self._own_process)
            except IslandError:
                raise
            except TimeoutError as error:
                raise Denied(503, "island_took_too_long") from error
            except Exception as error:
                logger.exception("The work on an island failed")
                raise Denied(503, "island_work_failed") from error


def _in_worker(call: Callable[[], Answer]) -> Answer:
    lower_priority()
    return call()
