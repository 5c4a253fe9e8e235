"""One timer for all the tables. It knows only the next time that any of them needs waking."""

import asyncio
import logging
import math
from collections.abc import Callable
from functools import partial
from random import Random

from bot.service.tables import TableNotFound, TableService
from bot.store.database import StoreError
from bot.tables import timing
from bot.tables.actions import Plan, Tick
from bot.tables.table import AnyTable
from bot.workers.threads import THINKING, off_loop

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30


class Scheduler:
    def __init__(self, hall: TableService, on_sooner: Callable[[], None]) -> None:
        """`on_sooner` is called when `seconds_left` has shrunk, to cut the owner's sleep short."""
        self._hall = hall
        self._on_sooner = on_sooner
        self._next = -math.inf
        self._waking: dict[int, asyncio.Task[None]] = {}
        hall.watchers.append(self._watch)

    def seconds_left(self) -> float:
        return self._next - self._hall.clock.now()

    async def ring(self) -> None:
        """Start waking each table that is due, without waiting for any."""
        now, self._next = self._hall.clock.now(), math.inf
        try:
            due = await self._hall.store.due(now)
            self._set(await self._hall.store.next_wake(after=now))
        except StoreError as error:
            log.error("Timers are held up: %s", error)
            self._set(now + _RETRY_SECONDS)
            return
        for table_id in due:
            if table_id not in self._waking:
                self._waking[table_id] = asyncio.create_task(self._wake(table_id))

    async def stop(self) -> None:
        tasks = list(self._waking.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    def _watch(self, table: AnyTable) -> None:
        self._set(self._wake_at(table))

    def _wake_at(self, table: AnyTable) -> float | None:
        return timing.wake_at(table, self._hall.variants[table.variant].game)

    def _set(self, reading: float | None) -> None:
        if reading is not None and reading < self._next:
            self._next = reading
            self._on_sooner()

    async def _wake(self, table_id: int) -> None:
        try:
            await self._catch_up(table_id)
        except TableNotFound:
            pass
        except Exception:
            log.exception("Table %d couldn't be woken", table_id)
            await asyncio.sleep(_RETRY_SECONDS)
            self._set(self._hall.clock.now())
        finally:
            del self._waking[table_id]

    async def _catch_up(self, table_id: int) -> None:
        hall = self._hall
        while True:
            table, now = await hall.table(table_id), hall.clock.now()
            wake_at = self._wake_at(table)
            if wake_at is None or wake_at > now:
                self._set(wake_at)
                return
            if thinkers := timing.thinkers(table, now):
                # Thinking can take a while, so it is done without the table's lock.
                seat = thinkers[0]
                computer = hall.variants[table.variant].computers[table.players[seat].level]
                steps = await off_loop(
                    THINKING,
                    partial(
                        computer, hall.view(table, seat), Random(), hall.context(table).lexicon
                    ),
                )
                await hall.perform(table_id, Plan(seat, tuple(steps)))
            else:
                await hall.perform(table_id, Tick())
