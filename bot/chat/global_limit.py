"""Discord's limit on all of a bot's requests, kept at the moment that each one leaves.

A turn in the `SendQueue` isn't enough. Messages that have had theirs can still leave together,
when they have all waited for the drawing process or for one of discord.py's buckets.
"""

import asyncio
from collections import deque

import aiohttp

#: No more than this many leave at once.
_BURST = 5


class GlobalLimit:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        """It holds back the requests of any session that has this `trace`."""
        #: With no rate, nothing waits.
        self.per_second: float | None = None
        self._left_at: deque[float] = deque(maxlen=_BURST)
        self._turn = asyncio.Lock()
        self._waiting = 0
        trace.on_request_start.append(self._before_request)

    @property
    def is_behind(self) -> bool:
        return self._waiting > _BURST

    async def _before_request(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # What goes through an interaction doesn't carry the bot's token, and doesn't count.
        if self.per_second is None or "Authorization" not in request.headers:
            return
        loop = asyncio.get_running_loop()
        self._waiting += 1
        try:
            async with self._turn:
                if len(self._left_at) == _BURST:
                    await asyncio.sleep(self._left_at[0] + _BURST / self.per_second - loop.time())
                self._left_at.append(loop.time())
        finally:
            self._waiting -= 1
