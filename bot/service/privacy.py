"""Exporting and erasing a person's data, and erasing a server's once the bot has left it."""

import secrets
from collections.abc import Callable, Container
from contextlib import suppress
from functools import partial

from bot.games.contract import Refusal
from bot.service.clock import Clock
from bot.service.links import Links
from bot.service.nights.nights import Nights
from bot.service.races.services import RaceServices
from bot.service.scrubber import Scrubber
from bot.service.tables import TableService, TableUnavailable
from bot.store import Store
from bot.store.exports import ExportFile, export_person
from bot.store.servers import GRACE_SECONDS, UNUSED_SECONDS, Reach
from bot.tables.actions import VacateErased, Vanish
from bot.tables.documents import encode
from bot.tables.erasure import log_without_writing, without_person
from bot.tables.table import Kind
from bot.text import msg
from bot.workers.tasks import uninterrupted
from bot.workers.threads import EXPORTING, in_thread


class Privacy:
    def __init__(
        self,
        tables: TableService,
        nights: Nights,
        races: RaceServices,
        links: Links,
        store: Store,
        clock: Clock,
    ) -> None:
        #: Each is called after an erasure, to drop anything in memory that may name the person.
        self.watchers: list[Callable[[], None]] = []
        self.scrubber = Scrubber(store.database, clock.source)
        self._tables = tables
        self._links = links
        self._nights = nights
        self._races = races
        self._database = store.database.path
        self._erasure = store.erasure
        self._preferences = store.preferences
        self._servers = store.servers
        self._clock = clock

    async def export(self, user_id: int) -> list[ExportFile]:
        servers = self._servers
        barred_in = [each for each in servers.known if servers.has_barred(each, user_id)]
        export = partial(export_person, self._database, user_id, barred_in)
        return await in_thread(EXPORTING, export)

    async def erase(self, user_id: int) -> None:
        await self.erase_without_scrubbing(user_id)
        await self.scrubber.scrub()

    async def erase_without_scrubbing(self, user_id: int) -> None:
        """For erasing several people, since one scrub afterwards does for them all."""
        for table in await self._tables.of_player(user_id):
            if table.awaits_start or table.kind is Kind.POSITION:
                await self._tables.call_off(table.id)
        if await self._tables.of_player(user_id):
            raise Refusal(msg("Finish or /leave your games first. /games lists them."))
        if self._nights.is_playing(user_id):
            raise Refusal(msg("Finish your game night first, or /night leave."))
        await self._links.revoke_all(user_id)
        await self._nights.erase(user_id, _anonymous_id)
        await self._races.closing.erase(user_id, _anonymous_id)
        # First the games that could yet finish, and so make a new record in their name.
        await self._erase_from_tables(user_id, unrecorded_only=True)
        await self._erasure.erase_records(user_id, self._clock.today())
        self._preferences.forget(user_id)
        await self._erase_from_tables(user_id, unrecorded_only=False)
        self._tables.ghosts.forget(user_id)
        for watcher in self.watchers:
            watcher()

    async def _erase_from_tables(self, user_id: int, *, unrecorded_only: bool) -> None:
        # A rematch that opens meanwhile may name them.
        while found := await self._erasure.tables_naming(user_id, unrecorded_only=unrecorded_only):
            for table_id in found:
                await self._erase_from(table_id, user_id)

    @uninterrupted
    async def _erase_from(self, table_id: int, user_id: int) -> None:
        async with self._tables.rewriting(table_id) as table:
            if table is None or table.private:
                # A name can't be picked out of a damaged document, which nobody can open anyway.
                await self._erasure.delete_table(table_id)
                return
            anonymous_id = _anonymous_id()
            has_played = any(each.user_id == user_id for each in table.entrants)
            if table.is_open and table.scoring.rated and has_played and table.guild_id is not None:
                await self._erasure.copy_ratings(
                    user_id, anonymous_id, table.guild_id, table.variant
                )
            game = self._tables.game(table)
            document = encode(without_person(table, game, user_id, anonymous_id))
            edit_log = partial(log_without_writing, table=table, game=game, user_id=user_id)
            await self._erasure.erase_from_table(table_id, user_id, document, edit_log)
        if table.is_open and user_id in table.people:
            # A table that is on hold does this when it reopens.
            with suppress(TableUnavailable):
                await self._tables.perform(table_id, VacateErased())
        elif table.is_open:
            await self._tables.announce(table_id)

    async def joined_server(self, guild_id: int) -> None:
        await self._servers.change(guild_id, removed_at=None, reach=Reach.MEMBER, visited_at=0)

    async def left_server(self, guild_id: int) -> None:
        """Close a server's games. Its data is kept for a while, in case the bot returns."""
        await self._servers.change(guild_id, removed_at=self._clock.source.unix_time())
        await self._nights.close_where(lambda night: night.guild_id == guild_id)
        for table in await self._tables.in_guild(guild_id):
            await self._tables.perform(table.id, Vanish())

    async def review_servers(self, present: Container[int]) -> None:
        """Erase servers that the bot left long ago, and note joins and exits that it missed."""
        for guild_id in await self._servers.with_data():
            server, now = self._servers.of(guild_id), self._clock.source.unix_time()
            if guild_id in present:
                await self.joined_server(guild_id)
            elif not server.can_post:
                if now - server.visited_at >= UNUSED_SECONDS:
                    await self._servers.erase(guild_id)
            elif server.removed_at is None:
                await self.left_server(guild_id)
            elif now - server.removed_at >= GRACE_SECONDS:
                await self._servers.erase(guild_id)
        await self.scrubber.scrub()


def _anonymous_id() -> int:
    """A negative id, which stands for nobody."""
    return -1 - secrets.randbelow(2**62)
