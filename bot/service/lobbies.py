"""Opening a lobby, for a new game or for a rematch."""

from collections.abc import Callable
from typing import Any

import msgspec

from bot.games.contract import Refusal
from bot.games.text import listed
from bot.service.tables import TableService
from bot.store.servers import Servers
from bot.store.tables import ChannelTaken
from bot.tables.actions import Join
from bot.tables.table import AnyTable, Location, Person, Phase


class Lobbies:
    def __init__(
        self, tables: TableService, servers: Servers, parent_of: Callable[[int], int | None]
    ) -> None:
        """`parent_of` gives the channel that a thread is in, and None for any other channel."""
        self._tables = tables
        self._servers = servers
        self._parent_of = parent_of

    def require_allowed_channel(self, guild_id: int, channel_id: int) -> None:
        allowed = self._servers.of(guild_id).channels
        if allowed and (self._parent_of(channel_id) or channel_id) not in allowed:
            raise Refusal(f"This server plays in {listed(f'<#{each}>' for each in allowed)}.")

    async def open(
        self,
        request_id: int,
        host: Person,
        variant: str,
        changes: dict[str, Any],
        location: Location,
    ) -> AnyTable:
        """`changes` override the server's default options. May raise `ChannelTaken`."""
        options = self._servers.of(location.guild_id).defaults.get(variant, {}) | changes
        return await self._tables.open(
            request_id, host, self._tables.variants[variant], options, location
        )

    async def rematch(self, request_id: int, person: Person, old: AnyTable) -> AnyTable:
        """Open the same game again, or join the lobby if somebody else has."""
        current = old if old.phase is Phase.LOBBY and old.rematch_of else None
        if current is None:
            current = await self._open_again(request_id, person, old)
        if person.user_id in current.people:
            return current
        return await self._tables.submit(current.id, person, Join(), request_id)

    async def _open_again(self, request_id: int, person: Person, old: AnyTable) -> AnyTable:
        if old.live:
            raise Refusal("This game isn't over yet.")
        if old.guild_id is None or old.channel_id is None:
            raise Refusal("That game has no rematch.")
        self.require_allowed_channel(old.guild_id, old.channel_id)
        try:
            return await self._tables.open(
                request_id,
                person,
                self._tables.variants[old.variant],
                msgspec.to_builtins(vars(old.chosen)),
                Location(old.guild_id, old.channel_id, old.venue),
                [each.level for each in old.players if each.user_id is None and not each.left],
                rematch_of=old.id,
            )
        except ChannelTaken:
            current = await self._tables.in_channel(old.channel_id)
        if current is None or current.phase is not Phase.LOBBY or current.variant != old.variant:
            raise Refusal(f"Another game is under way in <#{old.channel_id}>.")
        return current
