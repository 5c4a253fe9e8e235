"""Opening a lobby: for a new game, a rematch, or those who found a table full."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from weakref import WeakValueDictionary

import msgspec

from bot.games.contract import Refusal
from bot.games.roles import UsesWords
from bot.service.tables import TableService
from bot.store.people import is_guest
from bot.store.servers import Servers
from bot.store.tables import ChannelTaken
from bot.tables import seating, series
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Location, Person, Phase
from bot.text import channel, listed, msg
from bot.words.language import ENGLISH


class Lobbies:
    def __init__(
        self, tables: TableService, servers: Servers, parent_of: Callable[[int], int | None]
    ) -> None:
        """`parent_of` gives the channel that a thread is in, and None for any other channel."""
        self._tables = tables
        self._servers = servers
        self._parent_of = parent_of
        #: By the id of a full lobby, so that two people at once get one second table.
        self._overflowing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def require_allowed_channel(self, guild_id: int, channel_id: int) -> None:
        allowed = self._servers.of(guild_id).channels
        if allowed and (self._parent_of(channel_id) or channel_id) not in allowed:
            raise Refusal(
                msg(
                    "This server plays in {channels}.",
                    channels=listed(map(channel, allowed)),
                )
            )

    def usual_language(self, guild_id: int | None, variant: str) -> str:
        """A language code: from the server's saved options for the game, or its default."""
        if not isinstance(self._tables.variants[variant].game, UsesWords):
            return ENGLISH.code
        languages = self._tables.languages
        saved: str = self._servers.of(guild_id).defaults.get(variant, {}).get("language", "")
        return saved if saved in languages.catalogue.names else languages.default_in(guild_id)

    async def open(
        self,
        request_id: int,
        host: Person,
        variant: str,
        changes: Mapping[str, object],
        location: Location,
    ) -> AnyTable:
        """Open a lobby, with `changes` to the server's defaults. May raise `ChannelTaken`."""
        saved = self._servers.of(location.guild_id).defaults.get(variant, {})
        options = {**saved, "language": self.usual_language(location.guild_id, variant), **changes}
        return await self._tables.open(
            request_id, host, self._tables.variants[variant], options, location
        )

    async def rematch(self, request_id: int, person: Person, old: AnyTable) -> AnyTable:
        """Open the same game again, or join the lobby if somebody else has."""
        is_the_rematch = old.phase is Phase.LOBBY and old.origin.rematch_of
        lobby = old if is_the_rematch else await self._open_again(request_id, person, old)
        return await self._join(request_id, person, lobby)

    async def second_table(
        self,
        request_id: int,
        person: Person,
        full: AnyTable,
        new_thread: Callable[[], Awaitable[Location]],
    ) -> AnyTable:
        """Join a lobby that has been opened beside a full one, or else open it."""
        if person.user_id in full.people and full.is_open:
            raise Refusal(msg("You have a seat at this table already."))
        if full.guild_id is None or full.night:
            raise Refusal(msg("That game has no second table."))
        first = full.origin.overflow_of or full.id
        async with self._overflowing.setdefault(first, asyncio.Lock()):
            for table in await self._tables.in_guild(full.guild_id):
                may_join = seating.has_room(table, self._tables.game(table))
                is_seated = person.user_id in table.people
                if table.origin.overflow_of == first and (may_join or is_seated):
                    return await self._join(request_id, person, table)
            return await self._tables.open(
                request_id,
                person,
                self._tables.variants[full.variant],
                msgspec.to_builtins(full.all_options),
                await new_thread(),
                arrange=lambda draft: draft.change_origin(overflow_of=first),
            )

    async def _join(self, request_id: int, person: Person, table: AnyTable) -> AnyTable:
        if person.user_id in table.people:
            return table
        return await self._tables.submit(table.id, person, Join(), request_id)

    async def _open_again(self, request_id: int, person: Person, old: AnyTable) -> AnyTable:
        if old.night:
            raise Refusal(msg("A game night's table has no rematch. /play opens a new game."))
        if old.is_open:
            raise Refusal(msg("This game isn't over yet."))
        if old.guild_id is None or old.channel_id is None:
            raise Refusal(msg("That game has no rematch."))
        channel_id = old.channel_id
        self.require_allowed_channel(old.guild_id, channel_id)
        # Rematch on an earlier game of a series follows the latest one, to keep the score.
        latest = await self._tables.latest_in_channel(old.guild_id, channel_id)
        first = old.origin.series.first if old.origin.series else old.id
        latest_series = latest.origin.series if latest and not latest.is_open else None
        if latest and latest_series and latest_series.first == first:
            old = latest

        def is_barred(user_id: int) -> bool:
            if is_guest(user_id):
                # A guest who has left has no page to join from.
                return user_id not in old.people or not self._tables.server(old).guests
            return self._servers.has_barred(old.guild_id, user_id)

        try:
            return await self._tables.open(
                request_id,
                person,
                self._tables.variants[old.variant],
                msgspec.to_builtins(old.all_options),
                Location(old.guild_id, channel_id, old.venue),
                old.computer_levels,
                arrange=lambda draft: series.follow(draft, old, is_barred),
            )
        except ChannelTaken:
            current = await self._tables.in_channel(channel_id)
        if current is None or current.phase is not Phase.LOBBY or current.variant != old.variant:
            raise Refusal(
                msg("Another game is under way in {channel}.", channel=channel(channel_id))
            )
        return current
