"""What is done to the database once a day."""

import logging

from bot.service.clock import Clock
from bot.service.guests import Guests
from bot.service.links import Links
from bot.service.tables import TableService
from bot.store.logs import Logs

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
#: Long after the last time that a page or Discord could repeat one of the game's requests.
SECONDS_UNTIL_PACKED = 60 * 60


class Housekeeping:
    def __init__(
        self,
        tables: TableService,
        logs: Logs,
        links: Links,
        guests: Guests,
        clock: Clock,
        keep_replays_days: int | None,
    ) -> None:
        self._tables = tables
        self._logs = logs
        self._links = links
        self._guests = guests
        self._clock = clock
        self._keep_replays_days = keep_replays_days

    async def run(self) -> None:
        """Tidy the database now, and then daily until cancelled. Failures are logged."""
        while True:
            try:
                await self._tables.reopen_those_on_hold()
                await self._links.delete_dead()
                await self._guests.forget_old()
                await self.delete_old_logs()
                await self.pack_logs()
            except Exception:
                log.exception("What finished games left behind couldn't be tidied")
            await self._clock.source.sleep(_DAY)

    async def delete_old_logs(self) -> None:
        if self._keep_replays_days is not None:
            cutoff = self._clock.now() - self._keep_replays_days * _DAY
            for table_id in await self._logs.of_tables_closed_before(cutoff):
                await self._logs.delete(table_id)

    async def pack_logs(self) -> None:
        for table_id in await self._logs.to_pack(self._clock.now() - SECONDS_UNTIL_PACKED):
            await self._logs.pack(table_id)
