"""Exporting and erasing a person's data, and erasing a server's once the bot has left it."""

import secrets
from collections.abc import Container
from contextlib import suppress
from functools import partial

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.links import Links
from bot.service.nights.nights import Nights
from bot.service.tables import TableNotFound, TableService
from bot.store import Store
from bot.store.exports import Export, export_person
from bot.store.servers import GRACE_SECONDS
from bot.tables.actions import Vanish
from bot.tables.erasure import without_person
from bot.tables.table import AnyTable
from bot.workers.threads import EXPORTING, in_thread


class Privacy:
    def __init__(
        self, tables: TableService, nights: Nights, links: Links, store: Store, clock: Clock
    ) -> None:
        self._tables = tables
        self._links = links
        self._nights = nights
        self._database = store.database.path
        self._logs = store.logs
        self._people = store.people
        self._preferences = store.preferences
        self._servers = store.servers
        self._clock = clock

    async def export(self, user_id: int) -> Export:
        return await in_thread(EXPORTING, partial(export_person, self._database, user_id))

    async def erase(self, user_id: int) -> None:
        if await self._tables.of_player(user_id):
            raise Refusal("Finish or /leave your games first. /games lists them.")
        if self._nights.is_playing(user_id):
            raise Refusal("Finish your game night first, or /night leave.")
        await self._nights.erase(user_id, _anonymous_id)
        for table_id in await self._people.tables_visited(user_id):
            with suppress(TableNotFound):
                await self._erase_from(await self._tables.get(table_id), user_id)
        async with self._logs.unpacked_for(user_id):
            await self._people.erase(user_id, self._clock.today())
        self._preferences.forget(user_id)
        self._links.revoke(user_id, None)

    async def _erase_from(self, table: AnyTable, user_id: int) -> None:
        anonymous_id = _anonymous_id()
        has_played = any(each.user_id == user_id for each in table.entrants)
        if table.live and table.rated and has_played and table.guild_id is not None:
            await self._people.copy_ratings(user_id, anonymous_id, table.guild_id, table.variant)
        await self._tables.rewrite(table.id, lambda it: without_person(it, user_id, anonymous_id))

    async def joined_server(self, guild_id: int) -> None:
        await self._servers.change(guild_id, removed_at=None)

    async def left_server(self, guild_id: int) -> None:
        """Its games close now. Its data is kept for a while, in case the bot is invited back."""
        await self._servers.change(guild_id, removed_at=self._clock.source.unix_time())
        await self._nights.close_where(lambda night: night.guild_id == guild_id)
        for table in await self._tables.in_guild(guild_id):
            await self._tables.perform(table.id, Vanish())

    async def review_servers(self, present: Container[int]) -> None:
        """Erase those that are long gone, and catch up on changes made while the bot was down."""
        for guild_id in await self._servers.with_data():
            removed_at = self._servers.of(guild_id).removed_at
            if guild_id in present:
                await self.joined_server(guild_id)
            elif removed_at is None:
                await self.left_server(guild_id)
            elif self._clock.source.unix_time() - removed_at >= GRACE_SECONDS:
                await self._servers.erase(guild_id)


def _anonymous_id() -> int:
    """A negative id, which stands for nobody."""
    return -1 - secrets.randbelow(2**62)
