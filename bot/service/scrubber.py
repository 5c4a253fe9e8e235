"""Removing the bytes of erased data from the database's files."""

import asyncio
import logging
import math
import subprocess
import sys
import time
from functools import partial

from bot.service.clock import TimeSource
from bot.service.sleeper import Sleeper
from bot.store import scrub
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.store.upgrade import DAYS_A_COPY_IS_KEPT, copies_of
from bot.workers.threads import ERASING, charge, in_thread

log = logging.getLogger(__name__)

_DAY = 24 * 60 * 60
_RETRY_SECONDS = 10


class Scrubber:
    def __init__(self, database: Database, time: TimeSource) -> None:
        self._database = database
        self._time = time
        self._sleeper = Sleeper(time)
        self._one_at_a_time = asyncio.Lock()

    async def run(self) -> None:
        """Until cancelled: finish any scrub that was cut short, and delete old copies on time."""
        while True:
            try:
                is_scrubbed = await self._try_scrub()
                seconds = self._delete_old_copies()
                if not is_scrubbed:
                    seconds = _RETRY_SECONDS
            except (StoreError, OSError) as error:
                log.error("Couldn't tidy the database's files: %s", error)
                seconds = 60 * _RETRY_SECONDS
            await self._sleeper.sleep(min(seconds, _DAY))

    async def scrub(self) -> None:
        """Scrub the files after an erasure. If that fails, `run` keeps trying."""
        if not await self._try_scrub():
            self._sleeper.wake()

    async def _try_scrub(self) -> bool:
        async with self._one_at_a_time:
            if not await self._database.is_scrub_due():
                return True
            command = [sys.executable, "-I", scrub.__file__, str(self._database.path)]
            started = time.perf_counter()
            child = await in_thread(
                ERASING, partial(subprocess.run, command, capture_output=True, text=True)
            )
            charge(time.perf_counter() - started)
        if child.returncode:
            log.warning("Erased data is still in the database's files: %s", child.stderr.strip())
        return not child.returncode

    def _delete_old_copies(self) -> float:
        """Delete expired pre-upgrade copies. Returns the seconds until the next expires."""
        soonest = math.inf
        for copy in copies_of(self._database.path):
            age = self._time.unix_time() - copy.stat().st_mtime
            seconds_left = DAYS_A_COPY_IS_KEPT * _DAY - age
            if seconds_left > 0:
                soonest = min(soonest, seconds_left)
            else:
                copy.unlink()
                log.info("Deleted %s, which was made before an upgrade", copy)
        return soonest
