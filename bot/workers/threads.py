"""Thread pools, and a meter that charges their processor time to the person who caused it."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

#: Separate pools, so that computer players and exports never keep a person's move waiting.
RULES = ThreadPoolExecutor(4, "rules")
THINKING = ThreadPoolExecutor(8, "thinking")
FILMING = ThreadPoolExecutor(1, "filming")
DRAWING = ThreadPoolExecutor(1, "drawing")
EXPORTING = ThreadPoolExecutor(1, "exporting")
ERASING = ThreadPoolExecutor(2, "erasing")
LOADING = ThreadPoolExecutor(1, "loading")


@dataclass
class Meter:
    #: Processor time. Unlike elapsed time, it doesn't grow when the bot is busy with others.
    seconds: float = 0


#: The meter of the request that is being answered, if any.
METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


def charge(seconds: float) -> None:
    """Add time that was spent elsewhere, such as in a worker process, to the current meter."""
    if meter := METER.get():
        meter.seconds += seconds


async def in_thread(pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    meter = METER.get() or Meter()

    def metered() -> T:
        started = time.thread_time()
        try:
            return work()
        finally:
            meter.seconds += time.thread_time() - started

    return await asyncio.get_running_loop().run_in_executor(pool, metered)


class OneAtATime:
    """Runs work in a pool, but starts the next piece only when the last has ended or proved slow.

    Threads share the GIL, so many at once would slow the event loop and finish no sooner.
    """

    def __init__(self, pool: ThreadPoolExecutor, slow_seconds: float) -> None:
        self._pool = pool
        self._slow_seconds = slow_seconds
        self._turn = asyncio.Lock()

    async def run(self, work: Callable[[], T]) -> T:
        async with self._turn:
            running = asyncio.get_running_loop().run_in_executor(self._pool, work)
            await asyncio.wait([running], timeout=self._slow_seconds)
        return await running
