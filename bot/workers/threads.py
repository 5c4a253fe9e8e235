"""Work that is done off the event loop, and a meter of whom it is for."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import ContextVar
from dataclasses import dataclass
from typing import TypeVar

T = TypeVar("T")

#: Apart, so that a long solve never holds up a picture, nor a computer player a person.
RULES = ThreadPoolExecutor(4, "rules")
THINKING = ThreadPoolExecutor(1, "thinking")
DRAWING = ThreadPoolExecutor(1, "drawing")


@dataclass
class Meter:
    #: Of processor time, which doesn't grow when the bot is merely busy.
    seconds: float = 0


METER: ContextVar[Meter | None] = ContextVar("meter", default=None)


def charge(seconds: float) -> None:
    """For work that another process has done."""
    if meter := METER.get():
        meter.seconds += seconds


async def off_loop(pool: ThreadPoolExecutor, work: Callable[[], T]) -> T:
    meter = METER.get() or Meter()

    def metered() -> T:
        started = time.thread_time()
        try:
            return work()
        finally:
            meter.seconds += time.thread_time() - started

    return await asyncio.get_running_loop().run_in_executor(pool, metered)
