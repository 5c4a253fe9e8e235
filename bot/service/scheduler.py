"""The one timer for all the tables. It wakes each for its deadlines and its computer players."""

import asyncio
import logging
import math
from functools import partial
from random import Random

from bot.games.contract import Seat
from bot.players.contract import AnyStep, Step
from bot.service.clock import Clock
from bot.service.presence import Presence
from bot.service.sleeper import Sleeper
from bot.service.tables import TableService, TableUnavailable
from bot.store.tables import TableStore
from bot.tables import timing
from bot.tables.actions import Plan, Tick
from bot.tables.table import AnyTable
from bot.workers.threads import THINKING, OneAtATime

log = logging.getLogger(__name__)

#: A computer player takes this share of its usual time against people on the live table, who are
#: quicker than those who type.
LIVE_PACE = 0.6
#: Once a computer player has thought for this long, the next no longer waits for it.
_SLOW_THINKING_SECONDS = 0.1
_RETRY_SECONDS = 30
#: Longer than any error of rounding between the bot's clock and a table's.
_SHORTEST_SLEEP = 0.001
_LONGEST_SLEEP = 24 * 60 * 60
#: The scheduler is unhealthy once it is this late.
_MOST_SECONDS_LATE = 60


class Scheduler:
    """Wakes tables when due. Only the earliest time is in memory; the store has the rest."""

    def __init__(
        self, tables: TableService, store: TableStore, presence: Presence, clock: Clock
    ) -> None:
        self._tables = tables
        self._store = store
        self._presence = presence
        self._clock = clock
        self._next_due = clock.now()
        self._failing = False
        self._thinking = OneAtATime(THINKING, _SLOW_THINKING_SECONDS)
        self._sleeper = Sleeper(clock.source)
        #: For each table that is being woken: the task, and when it last made progress.
        self._waking: dict[int, asyncio.Task[None]] = {}
        self._progress: dict[int, float] = {}
        self._outage_sleeper = Sleeper(clock.source)
        tables.watchers += [self._wake_for, self._look_again_if_in_outage]
        presence.watchers.append(self._look_again_if_in_outage)
        clock.watchers.append(self._outage_sleeper.wake)

    @property
    def is_healthy(self) -> bool:
        oldest = min([self._next_due, *self._progress.values()])
        return not self._failing and self._clock.now() - oldest < _MOST_SECONDS_LATE

    async def run(self) -> None:
        """Wake tables until cancelled. Failures are logged and retried."""
        following_outages = asyncio.create_task(self._follow_outages())
        try:
            while True:
                if self._next_due <= self._clock.now():
                    await self._wake_due_tables()
                else:
                    await self._sleep_until_due()
        finally:
            tasks = [following_outages, *self._waking.values()]
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _follow_outages(self) -> None:
        """Wake all-live tables while Discord is down, when stored wake times don't apply."""
        while True:
            table_ids = self._tables.clocks.with_changing_leads()
            await self._outage_sleeper.sleep(
                min(map(self._wake_if_due, table_ids), default=_LONGEST_SLEEP)
            )

    def _wake_if_due(self, table_id: int) -> float:
        """Wake the table if it is due. Returns the seconds until it needs another check."""
        table = self._tables.in_memory(table_id)
        if table and not self._clock.running:
            wake_at = timing.wake_at(table, self._tables.game(table))
            if wake_at is None or self._tables.clocks.is_waiting(table):
                return _LONGEST_SLEEP
            if (seconds := wake_at - self._tables.now(table).reading) > 0:
                return min(max(seconds, _SHORTEST_SLEEP), _LONGEST_SLEEP)
        self._start_waking(table_id)
        return _LONGEST_SLEEP

    def _look_again_if_in_outage(self, *_: object) -> None:
        if not self._clock.running:
            self._outage_sleeper.wake()

    async def _sleep_until_due(self) -> None:
        seconds = min(self._next_due - self._clock.now(), _LONGEST_SLEEP)
        if not self._clock.running:
            seconds = max(seconds, 1)
        await self._sleeper.sleep(seconds)

    def _wake_by(self, reading: float | None) -> None:
        if reading is not None and reading < self._next_due:
            self._next_due = reading
            self._sleeper.wake()

    def _wake_for(self, table: AnyTable, not_before: float = -math.inf) -> None:
        if (wake_at := timing.wake_at(table, self._tables.game(table))) is not None:
            self._wake_by(max(wake_at - table.times.clock_lead, not_before))

    async def _wake_due_tables(self) -> None:
        """Wake each due table in its own task, so that a slow one holds up no other."""
        now, self._next_due = self._clock.now(), math.inf
        try:
            due = await self._store.due(now)
            self._wake_by(await self._store.next_wake(after=now))
        except Exception:
            log.exception("Timers are held up")
            self._failing = True
            self._wake_by(now + _RETRY_SECONDS)
            return
        self._failing = False
        for table_id in due:
            self._start_waking(table_id)

    def _start_waking(self, table_id: int) -> None:
        if table_id not in self._waking:
            self._waking[table_id] = asyncio.create_task(self._wake(table_id))

    async def _wake(self, table_id: int) -> None:
        try:
            await self._catch_up(table_id)
        except TableUnavailable:
            pass
        except Exception:
            log.exception("Table %d couldn't be woken", table_id)
            await self._clock.source.sleep(_RETRY_SECONDS)
            self._wake_by(self._clock.now())
        finally:
            del self._waking[table_id]
            self._progress.pop(table_id, None)
            self._look_again_if_in_outage()

    async def _catch_up(self, table_id: int) -> None:
        while True:
            self._progress[table_id] = self._clock.now()
            table = await self._tables.get(table_id)
            now = self._tables.now(table).reading
            if (wake_at := timing.wake_at(table, self._tables.game(table))) is None:
                return
            # After an outage, a tick stores the lead that the table's clock has gained.
            has_new_lead = (
                self._clock.running and self._tables.clocks.lead(table) != table.times.clock_lead
            )
            if wake_at > now and not has_new_lead:
                self._wake_for(table, not_before=self._clock.now() + _SHORTEST_SLEEP)
                return
            if seats := timing.computers_to_think(table, now):
                plan = Plan(seats[0], await self._think(table, seats[0]))
                await self._tables.perform(table_id, plan)
            else:
                await self._tables.perform(table_id, Tick())

    async def _think(self, table: AnyTable, seat: Seat) -> tuple[AnyStep, ...]:
        """Make a computer player's plan. This can be slow, so the table isn't locked."""
        try:
            computer = self._tables.variants[table.variant].computers[table.players[seat].level]
            view, lexicon = self._tables.view(table, seat), self._tables.context(table).lexicon
            steps = await self._thinking.run(partial(computer, view, Random(), lexicon))
        except Exception:
            # With an empty plan it thinks again later, and the table's other timers go on.
            log.exception("A computer player failed at table %d", table.id)
            return ()
        usual = LIVE_PACE if self._presence.has_live_players(table) else 1
        pace = table.players[seat].slowness or usual
        return tuple(Step(step.move, pace * step.seconds) for step in steps)
