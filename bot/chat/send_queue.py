"""A queue for the messages that the bot sends by itself, so that answers never wait behind them."""

import asyncio
import heapq
import itertools
from collections import deque
from collections.abc import Callable
from enum import IntEnum
from typing import NamedTuple

_BACK_OFF_SECONDS = 0.01
#: However busy the bot is, one message goes this often.
_LONGEST_HALT = 0.25
#: Using this share of the limit for this long makes a queue crowded, and for the next minute.
_CROWDED_SHARE, _SECONDS_WATCHED, _SECONDS_CROWDED = 0.4, 10, 60


class Priority(IntEnum):
    """Seconds added to a message's arrival time to order the queue, so none waits for ever."""

    #: The rest of a message whose alert has just been sent.
    AFTER_ALERT = -60
    #: A first hand, a ping or a result.
    NEWS = 0
    PANEL = 2
    TABLE = 12
    #: A DM whose owner is playing from another panel, or a message to tidy away.
    UNWATCHED = 60


class SendQueue:
    def __init__(self, per_second: float | None, busy: Callable[[], bool]) -> None:
        """With no `per_second`, nothing waits. While `busy`, only a few messages a second pass."""
        self.per_second = per_second
        self._busy = busy
        self._queue: list[tuple[float, int, asyncio.Future[None]]] = []
        self._order = itertools.count()
        self._pump: asyncio.Task[None] | None = None
        self.sent = 0
        #: When each of the latest messages went.
        self._recent: deque[float] = deque()
        self._crowded_until = 0.0

    @property
    def is_crowded(self) -> bool:
        """Whether it is worth some untidiness to keep messages out of this queue."""
        return asyncio.get_running_loop().time() < self._crowded_until

    @property
    def waiting(self) -> int:
        return len(self._queue)

    async def wait_if_busy(self) -> None:
        """Wait in the queue, but only while interactions are waiting for the CPU."""
        if self.per_second and self._busy():
            await self._turn(Priority.NEWS)

    async def wait(self, priority: Priority) -> None:
        """Wait until one message may be sent, edited or deleted."""
        if self.per_second:
            await self._turn(priority)
            self._note_crowding(self.per_second)
        self.sent += 1

    def _note_crowding(self, per_second: float) -> None:
        now = asyncio.get_running_loop().time()
        self._recent.append(now)
        while self._recent[0] < now - _SECONDS_WATCHED:
            self._recent.popleft()
        if len(self._recent) > _CROWDED_SHARE * _SECONDS_WATCHED * per_second:
            self._crowded_until = now + _SECONDS_CROWDED

    async def _turn(self, priority: Priority) -> None:
        assert self.per_second
        loop = asyncio.get_running_loop()
        turn = loop.create_future()
        heapq.heappush(self._queue, (loop.time() + priority, next(self._order), turn))
        if self._pump is None or self._pump.done():
            self._pump = asyncio.create_task(self._let_through(1 / self.per_second))
        await turn

    async def _let_through(self, interval: float) -> None:
        loop = asyncio.get_running_loop()
        due = loop.time()
        while self._queue:
            if self._busy() and loop.time() < due + _LONGEST_HALT:
                await asyncio.sleep(_BACK_OFF_SECONDS)
            elif not (turn := heapq.heappop(self._queue)[2]).done():
                turn.set_result(None)
                due = max(due, loop.time() - interval) + interval
                await asyncio.sleep(due - loop.time())


class Queues(NamedTuple):
    #: For requests that count towards Discord's global limit.
    limited: SendQueue
    #: For those that use an interaction's token, and don't.
    free: SendQueue
