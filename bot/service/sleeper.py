"""A wait that can be cut short."""

import asyncio

from bot.service.clock import TimeSource


class Sleeper:
    def __init__(self, time: TimeSource) -> None:
        self._time = time
        self._woken = False
        self._sleep: asyncio.Task[None] | None = None

    async def sleep(self, seconds: float) -> None:
        """Returns at once if `wake` has been called since the last sleep ended."""
        if not self._woken:
            self._sleep = asyncio.create_task(self._time.sleep(seconds))
            try:
                await asyncio.wait([self._sleep])
            finally:
                self._sleep.cancel()
        self._woken = False

    def wake(self) -> None:
        self._woken = True
        if self._sleep:
            self._sleep.cancel()
