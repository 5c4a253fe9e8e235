"""Discord's global rate limit, enforced as each HTTP request is sent.

The `SendQueue` isn't enough. Messages that have passed through it can still be sent together,
when they have all waited for the drawing process or for one of discord.py's buckets.
"""

import aiohttp
from aiolimiter import AsyncLimiter

#: No more than this many leave at once. A second may hold these as well as its usual number.
_BURST = 3
_MOST_WAITING = 5


class GlobalLimit:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        """Limit the requests of any aiohttp session that uses `trace`."""
        self._limiter: AsyncLimiter | None = None
        self._waiting = 0
        trace.on_request_start.append(self._before_request)

    def set_rate(self, per_second: float) -> None:
        """Switch on the limit, which is off at first."""
        self._limiter = AsyncLimiter(_BURST, _BURST / per_second)

    @property
    def is_behind(self) -> bool:
        return self._waiting > _MOST_WAITING

    async def _before_request(
        self, session: object, context: object, request: aiohttp.TraceRequestStartParams
    ) -> None:
        # What goes through an interaction doesn't carry the bot's token, and doesn't count.
        if self._limiter is None or "Authorization" not in request.headers:
            return
        self._waiting += 1
        try:
            await self._limiter.acquire()
        finally:
            self._waiting -= 1
