"""The bot's two times: a clock for deadlines, which can stop, and real time for records."""

import asyncio
import math
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import date, datetime, timedelta
from zoneinfo import ZoneInfo

_DAY = 24 * 60 * 60
#: While `skip_stalls` runs, a longer gap between its checks counts as only this long.
_LONGEST_GAP = 5
#: Discord often has a bot reconnect, which takes less than this.
_BRIEF_STOP_SECONDS = 3
#: The system's two clocks are read a moment apart, so they may seem to differ by this much.
_JITTER_SECONDS = 0.1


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
    """The clock for deadlines, in seconds that never go back. Each table's clock follows it.

    It stands still while the bot is down, while Discord is unreachable, and while the machine
    sleeps. After a crash it goes on from the last stored move, which errs on the players' side.
    """

    def __init__(self, source: TimeSource, last_reading: float | None) -> None:
        self.source = source
        self.running = True
        #: Each is called when the clock stops or starts.
        self.watchers: list[Callable[[], None]] = []
        self._reading = source.unix_time() if last_reading is None else last_reading
        self._read_at = source.monotonic()
        self._longest_gap = math.inf
        self._behind = source.unix_time() - self._reading
        self._seconds_stopped = 0.0
        self._stopped_at = source.monotonic()
        self._restarted = asyncio.Event()
        #: The largest difference seen between Unix time and the monotonic clock.
        self._real_lead = -math.inf

    def now(self) -> float:
        return self._reading + (self._since_last_reading() if self.running else 0)

    def seconds_stopped(self) -> float:
        """The total time for which this process has run with the clock stopped."""
        return self._seconds_stopped + (0 if self.running else self._since_last_reading())

    def real_time(self) -> float:
        """A Unix time that counts outages and sleep, and never goes back."""
        monotonic = self.source.monotonic()
        lead = self.source.unix_time() - monotonic
        if lead > self._real_lead + _JITTER_SECONDS:
            self._real_lead = lead
        return monotonic + self._real_lead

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
        """The Unix time of the zone's next midnight."""
        tomorrow = self.today(zone) + timedelta(1)
        return datetime.combine(tomorrow, datetime.min.time(), ZoneInfo(zone)).timestamp()

    def set_running(self, running: bool) -> None:
        if running != self.running:
            self._take_reading()
            self.running = running
            if running:
                self._restarted.set()
            else:
                self._restarted.clear()
                self._stopped_at = self.source.monotonic()
            for watcher in self.watchers:
                watcher()

    async def wait_out_brief_stop(self) -> None:
        """Returns when the clock runs again, or has been stopped for longer than a reconnection."""
        with suppress(TimeoutError):
            seconds = self._stopped_at + _BRIEF_STOP_SECONDS - self.source.monotonic()
            await asyncio.wait_for(self._restarted.wait(), seconds)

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
        """Call back with the date, now and at each midnight UTC, until cancelled."""
        while True:
            day = self.today()
            callback(day)
            while self.today() == day:
                await self.source.sleep(_DAY - self.source.unix_time() % _DAY)

    def _since_last_reading(self) -> float:
        return min(self.source.monotonic() - self._read_at, self._longest_gap)

    def _take_reading(self) -> None:
        self._reading, self._seconds_stopped = self.now(), self.seconds_stopped()
        self._read_at = self.source.monotonic()
