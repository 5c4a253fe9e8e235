import itertools

import pytest

from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.service.tables import TableService
from bot.store import Store
from bot.store.database import Database
from bot.tables import actions
from bot.tables.table import Person
from bot.variants import VARIANTS


class Club:
    """A hall with a clock that is moved by hand, and no Discord."""

    def __init__(self, store):
        self.store = store
        self.unix_time = 1000.0
        self.variants = dict(VARIANTS)
        self.ids = itertools.count(1)

    async def boot(self):
        clock = Clock(lambda: self.unix_time, await self.store.tables.clock_reading())
        self.hall = TableService(
            self.store.tables,
            self.variants,
            clock,
            Lexicons(self.store.servers, family_filter=True),
        )

    async def open(self, variant="classic", channel_id=1):
        variant = self.variants[variant]
        place = {"guild_id": 1, "channel_id": channel_id, "venue": "#games"}
        table = await self.hall.open(next(self.ids), person(0), variant, {}, **place)
        self.table_id = table.id
        return table

    async def start(self, players, variant="classic"):
        await self.open(variant)
        for seat in range(1, players):
            await self.do(seat, actions.Join())
        return await self.do(0, actions.Start())

    async def do(self, seat, action, interaction_id=None):
        interaction_id = interaction_id or next(self.ids)
        return await self.hall.submit(self.table_id, person(seat), action, interaction_id)

    async def tick(self, seconds):
        self.unix_time += seconds
        return await self.hall.perform(self.table_id, actions.Tick())


def person(seat):
    return Person(100 + seat, f"Seat {seat}")


@pytest.fixture
async def club(tmp_path):
    database = await Database.open(tmp_path / "club.db")
    club = Club(Store(database))
    await club.boot()
    yield club
    await database.close()
