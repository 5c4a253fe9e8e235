"""The clock that tables keep time by. It runs only while people can play."""

import asyncio
import math
import time
from collections.abc import Callable
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

_DAY = 24 * 60 * 60
#: While `skip_stalls` runs, a longer gap between its checks counts as only this long.
_LONGEST_GAP = 5


class TimeSource:
    """The system's time. A simulation overrides these three methods."""

    def unix_time(self) -> float:
        """The time of day, which may jump either way."""
        return time.time()

    def monotonic(self) -> float:
        return time.monotonic()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class Clock:
    """Its readings are seconds that never go back. Every stored deadline is one of them.

    It stands still while the bot is down, while it is stopped, and while the machine sleeps. After
    a crash it goes on from the last stored move, which errs on the players' side.
    """

    def __init__(self, source: TimeSource, last_reading: float | None) -> None:
        self.source = source
        self.running = True
        self._reading = source.unix_time() if last_reading is None else last_reading
        self._read_at = source.monotonic()
        self._longest_gap = math.inf
        self._behind = source.unix_time() - self._reading

    def now(self) -> float:
        if not self.running:
            return self._reading
        return self._reading + min(self.source.monotonic() - self._read_at, self._longest_gap)

    def unix_time(self, reading: float) -> float:
        """The time of day at which the clock will show `reading`, if it keeps running."""
        behind = self.source.unix_time() - self.now()
        # Ignoring jitter keeps a countdown the same, so that its message isn't edited for nothing.
        if abs(behind - self._behind) > 1:
            self._behind = behind
        return reading + self._behind

    def local_time(self, zone: str) -> datetime:
        return datetime.fromtimestamp(self.source.unix_time(), ZoneInfo(zone))

    def today(self, zone: str = "UTC") -> date:
        return self.local_time(zone).date()

    def next_midnight(self, zone: str) -> float:
        """As a Unix time."""
        tomorrow = self.today(zone) + timedelta(1)
        return datetime.combine(tomorrow, datetime.min.time(), ZoneInfo(zone)).timestamp()

    def set_running(self, running: bool) -> None:
        self._take_reading()
        self.running = running

    async def skip_stalls(self) -> None:
        """Until cancelled, leave out any long spell in which the process didn't run.

        The monotonic clock goes on through a paused virtual machine and, on some systems, sleep.
        """
        self._take_reading()
        self._longest_gap = _LONGEST_GAP
        try:
            while True:
                await self.source.sleep(1)
                self._take_reading()
        finally:
            self._take_reading()
            self._longest_gap = math.inf

    async def call_daily(self, callback: Callable[[date], None]) -> None:
        """With today's date, and then with each new one at midnight UTC, until cancelled."""
        while True:
            day = self.today()
            callback(day)
            while self.today() == day:
                await self.source.sleep(_DAY - self.source.unix_time() % _DAY)

    def _take_reading(self) -> None:
        self._reading, self._read_at = self.now(), self.source.monotonic()
