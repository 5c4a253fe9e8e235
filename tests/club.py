"""Tables on a real database, with no front end."""

import asyncio
import itertools
import subprocess
import sys

from bot.service.clock import Clock, TimeSource
from bot.service.lexicons import Lexicons
from bot.service.presence import Presence
from bot.service.tables import TableService
from bot.store.database import side_files
from bot.tables import actions
from bot.tables.table import Location, Person
from bot.variants import VARIANTS


class ManualTime(TimeSource):
    """It moves only when a test moves it."""

    def __init__(self):
        self.seconds = 1000.0
        #: How far the time of day has been put forward.
        self.jump = 0.0

    def unix_time(self):
        return self.seconds + self.jump

    def monotonic(self):
        return self.seconds

    async def sleep(self, seconds):
        until = self.seconds + seconds
        while self.seconds < until:  # noqa: ASYNC110
            await asyncio.sleep(0.002)


class Club:
    """Tables with a clock that is moved by hand, and no Discord."""

    def __init__(self, store):
        self.store = store
        self.time = ManualTime()
        self.presence = Presence()
        self.variants = dict(VARIANTS)
        self.ids = itertools.count(1)

    async def boot(self):
        self.clock = Clock(self.time, await self.store.tables.clock_reading())
        lexicons = Lexicons(self.store.servers, family_filter=True)
        self.tables = TableService(self.store, self.variants, self.clock, lexicons, self.presence)

    async def open(self, variant="classic", channel_id=1):
        variant, location = self.variants[variant], Location(1, channel_id, "#games")
        table = await self.tables.open(next(self.ids), person(0), variant, {}, location)
        self.table_id = table.id
        return table

    async def start(self, players, variant="classic"):
        await self.open(variant)
        for seat in range(1, players):
            await self.do(seat, actions.Join())
        return await self.do(0, actions.Start())

    async def do(self, seat, action, interaction_id=None):
        interaction_id = interaction_id or next(self.ids)
        return await self.tables.submit(self.table_id, person(seat), action, interaction_id)

    async def tick(self, seconds):
        self.time.seconds += seconds
        return await self.tables.perform(self.table_id, actions.Tick())


def person(seat):
    return Person(100 + seat, f"Seat {seat}")


async def eventually(condition):
    async with asyncio.timeout(30):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.01)


def stored_bytes(database):
    """Of a database and its log. Another process reads them, or this one would lose its locks."""
    files = [database, side_files(database)[0]]
    read = "import sys; [sys.stdout.buffer.write(open(each, 'rb').read()) for each in sys.argv[1:]]"
    return subprocess.check_output([sys.executable, "-I", "-S", "-c", read, *files])
