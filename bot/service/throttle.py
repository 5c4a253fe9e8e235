"""Each person's share of the bot, so that one who floods it slows only themselves.

A library's limiter takes its cost in advance. Here a request pays afterwards, for its real work.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.text import Message, duration, msg
from bot.workers.threads import METER, Meter

#: Both are in credits, and a request costs one. The quickest players press three times a second.
BURST = 30
PER_SECOND = 5
#: The extra cost of each second spent solving or drawing.
PER_PROCESSOR_SECOND = 50
_HIGHEST_COST = 100
_MOST_QUEUED = 5


class TurnedAway(Exception):
    """A request that wasn't even begun."""

    def __init__(self, text: Message) -> None:
        super().__init__(text)
        self.text = text


class TooFast(TurnedAway):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            msg(
                "That was too fast, so I did nothing. Try again in {time}.",
                time=duration(math.ceil(seconds)),
            )
        )


@dataclass
class _Account:
    checked_at: float
    credit: float = BURST
    queued: int = 0
    #: Whoever is first to need a word index waits while it is built, so one costly call is free.
    had_free_call: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Throttle:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:

        self._now = now
        self._accounts: TTLCache[int, _Account] = TTLCache(100_000, ttl=60, timer=now)

    @asynccontextmanager
    async def turn(self, user_id: int, least_cost: float = 1) -> AsyncIterator[None]:
        """Run the block as a user's request, once their earlier ones are done and paid for."""
        account = self._accounts[user_id] = self._accounts.get(user_id) or _Account(self._now())
        if account.queued >= _MOST_QUEUED:
            raise TooFast(1)
        account.queued += 1
        try:
            async with account.lock:
                earned = PER_SECOND * (self._now() - account.checked_at)
                account.credit = min(account.credit + earned, BURST)
                account.checked_at = self._now()
                if account.credit < least_cost:
                    raise TooFast((least_cost - account.credit) / PER_SECOND)
                METER.set(meter := Meter())
                try:
                    yield
                finally:
                    cost = min(least_cost + PER_PROCESSOR_SECOND * meter.seconds, _HIGHEST_COST)
                    if cost > BURST / 2 and not account.had_free_call:
                        cost, account.had_free_call = least_cost, True
                    account.credit -= cost
        finally:
            account.queued -= 1
