"""Whether a request may run now: not if its sender is flooding, or the bot is stopping."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, nullcontext

from bot.service.throttle import Throttle, TurnedAway
from bot.text import msg

#: With more requests than this in progress, the bot counts as busy.
_BUSY_ABOVE = 3


class Stopping(TurnedAway):
    def __init__(self) -> None:
        super().__init__(msg("I am restarting, so I did nothing. Try again in a moment."))


class Admission:
    def __init__(self) -> None:
        #: With None, there is no limit.
        self.throttle: Throttle | None = None
        self._stopping = False
        self._under_way: set[asyncio.Task[object]] = set()
        self._admitted = 0

    def is_busy(self) -> bool:
        """Whether the bot's own work, such as redrawing, should give way to people's requests."""
        return self._admitted > _BUSY_ABOVE

    def wait_for_this_task(self) -> None:
        """Make `drain` wait for the current task, which is answering a request."""
        task = asyncio.current_task()
        assert task is not None
        self._under_way.add(task)
        task.add_done_callback(self._under_way.discard)

    @asynccontextmanager
    async def admit(self, user_id: int, cost: float = 1) -> AsyncIterator[None]:
        """Run the block, charging it to the user's rate limit. Raises `Stopping` or `TooFast`."""
        if self._stopping:
            raise Stopping
        async with self.throttle.turn(user_id, cost) if self.throttle else nullcontext():
            self._admitted += 1
            try:
                yield
            finally:
                self._admitted -= 1

    async def drain(self, seconds: float) -> None:
        """Turn new requests away, and give those under way this long to finish."""
        self._stopping = True
        if self._under_way:
            await asyncio.wait(self._under_way, timeout=seconds)
