"""Each person's share of the bot, so that one who floods it slows only themselves."""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass, field

from cachetools import TTLCache

from bot.workers.threads import METER, Meter

#: An interaction costs one. The quickest card players press about three times a second.
BURST = 30
PER_SECOND = 5
#: What a second of solving or drawing costs besides.
PER_PROCESSOR_SECOND = 50
_DEAREST = 100
_MOST_QUEUED = 5


class TooFast(Exception):
    def __init__(self, seconds: float) -> None:
        super().__init__(
            f"That was too fast, so I did nothing. Try again in {math.ceil(seconds)} s."
        )


@dataclass
class _Account:
    checked_at: float
    credit: float = BURST
    queued: int = 0
    #: Whoever is first to need a word index waits while it is built, so one dear call is let off.
    let_off: bool = False
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)


class Throttle:
    def __init__(self, now: Callable[[], float] = time.monotonic) -> None:
        self._now = now
        self._accounts: TTLCache[int, _Account] = TTLCache(100_000, ttl=60, timer=now)

    @asynccontextmanager
    async def turn(self, user_id: int) -> AsyncIterator[None]:
        """A person's interactions run one at a time, so each is paid for before the next starts."""
        account = self._accounts[user_id] = self._accounts.get(user_id) or _Account(self._now())
        if account.queued >= _MOST_QUEUED:
            raise TooFast(1)
        account.queued += 1
        try:
            async with account.lock:
                earned = PER_SECOND * (self._now() - account.checked_at)
                account.credit, account.checked_at = (
                    min(account.credit + earned, BURST),
                    self._now(),
                )
                if account.credit < 1:
                    raise TooFast((1 - account.credit) / PER_SECOND)
                METER.set(meter := Meter())
                try:
                    yield
                finally:
                    cost = min(1 + PER_PROCESSOR_SECOND * meter.seconds, _DEAREST)
                    if cost > BURST / 2 and not account.let_off:
                        cost, account.let_off = 1, True
                    account.credit -= cost
        finally:
            account.queued -= 1
