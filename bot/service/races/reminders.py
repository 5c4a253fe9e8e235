"""Reminding people of the daily puzzle, at an hour of their own."""

import logging
from collections.abc import Callable
from datetime import datetime, time, timedelta
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.games.contract import Refusal
from bot.races.race import HOUR
from bot.service.clock import Clock
from bot.service.nights.start_times import read_start
from bot.service.races.daily import Asker, DailyPuzzles
from bot.service.sleeper import Sleeper
from bot.store import Store
from bot.store.reminders import Reminder
from bot.text import Locale, msg

log = logging.getLogger(__name__)

#: A reminder stops once its person has gone this long without a try.
_UNANSWERED_SECONDS = 7 * 24 * HOUR
#: One that the bot was down for is skipped if it would come later than this.
_MOST_SECONDS_LATE = 3 * HOUR
_RETRY_SECONDS = 30


class DueReminder(NamedTuple):
    reminder: Reminder
    #: It stops after this one, unless they play.
    is_last: bool


class Reminders:
    def __init__(self, puzzles: DailyPuzzles, store: Store, clock: Clock) -> None:
        self.store = store.reminders
        self._puzzles = puzzles
        self._runs = store.runs
        self._servers = store.servers
        self._clock = clock
        self._sleeper = Sleeper(clock.source)

    async def set(self, asker: Asker, typed: str, locale: Locale) -> Reminder:
        """Unless the time names a zone, it is in their last reminder's, or their server's."""
        user_id, now = asker.person.user_id, self._clock.source.unix_time()
        home, earlier = (
            await self._puzzles.home_of(user_id, asker.guild_id),
            await self.store.of(user_id),
        )
        zone = earlier.time_zone if earlier else self._servers.of(home).time_zone
        try:
            starts = read_start(typed, zone, now, locale)
        except Refusal:
            raise Refusal(
                msg("I can't read an hour in that. Try 8am, 20:30 or 7pm Paris.")
            ) from None
        zone = starts[0].zone
        times = {
            f"{datetime.fromtimestamp(each.at or now, ZoneInfo(zone)):%H:%M}" for each in starts
        }
        if len(times) > 1:
            raise Refusal(msg("That could be either of two times. Write it like 08:00 or 20:00."))
        reminder = Reminder(user_id, home, asker.channel_id, times.pop(), zone, now, now)
        reminder = reminder._replace(due_at=_next_time(reminder, now))
        await self.store.save(reminder)
        self._sleeper.wake()
        return reminder

    async def run(self, send: Callable[[DueReminder], None]) -> None:
        """Pass on each reminder as it falls due, until cancelled. Failures are logged."""
        while True:
            seconds: float = _RETRY_SECONDS
            try:
                now = self._clock.source.unix_time()
                for reminder in await self.store.due(now):
                    if due := await self._take(reminder, now):
                        send(due)
                next_due = await self.store.next_due() or now + 24 * HOUR
                seconds = next_due - self._clock.source.unix_time()
            except Exception:
                log.exception("Reminders are held up")
            await self._sleeper.sleep(seconds)

    async def _take(self, reminder: Reminder, now: float) -> DueReminder | None:
        """Move a reminder on to its next day, first: a missed one is better than a double one."""
        user_id, next_time = reminder.user_id, _next_time(reminder, now)
        answered_at = await self._puzzles.store.last_started_at(user_id) or 0
        stops_at = max(reminder.asked_at, answered_at) + _UNANSWERED_SECONDS
        if reminder.due_at > stops_at:
            await self.store.delete(user_id)
            return None
        await self.store.put_off(reminder, next_time)
        today = await self._puzzles.today_for(user_id, None)
        is_late = now - reminder.due_at > _MOST_SECONDS_LATE
        if is_late or await self._runs.ranked_try(user_id, str(today)):
            return None
        return DueReminder(reminder, is_last=next_time > stops_at)


def _next_time(reminder: Reminder, after: float) -> float:
    zone, hour = ZoneInfo(reminder.time_zone), time.fromisoformat(reminder.time_of_day)
    today = datetime.fromtimestamp(after, zone).date()
    times = (datetime.combine(today + timedelta(n), hour, zone).timestamp() for n in range(3))
    return next(each for each in times if each > after)
