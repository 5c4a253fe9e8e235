"""An interaction as a `Request`, and how a typed command finds the table that it is for."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, field

import discord

from bot.chat.audience import Audience
from bot.chat.delivery import Delivery
from bot.games.contract import Refusal
from bot.screens.replies import Reply
from bot.screens.request import Request, WhichGame
from bot.screens.table import TableScreens
from bot.service.tables import TableService
from bot.tables.table import AnyTable, Phase

_MODERATION = discord.Permissions(
    administrator=True, manage_guild=True, manage_messages=True, moderate_members=True
)
#: These are about the channel's table, even from someone who has a daily puzzle open.
_CHANNEL_COMMANDS = {"join", "table", "rematch", "substitute", "end", "remove", "settings"}
#: So are these, from someone who is in its lobby.
_LOBBY_COMMANDS = {"start", "computer", "options", "leave", "rules"}


@dataclass(kw_only=True)
class ChatRequest(Request):
    interaction: discord.Interaction
    delivery: Delivery
    #: The redraws that wait for this request's answer. Closed once that has been sent.
    holds: ExitStack = field(default_factory=ExitStack)

    @classmethod
    def of(
        cls,
        interaction: discord.Interaction,
        tables: TableService,
        screens: TableScreens,
        delivery: Delivery,
    ) -> "ChatRequest":
        allowed = interaction.permissions
        manages = allowed.manage_guild or allowed.administrator
        return cls(
            tables=tables,
            screens=screens,
            delivery=delivery,
            interaction=interaction,
            id=interaction.id,
            user_id=interaction.user.id,
            name=interaction.user.display_name,
            username=interaction.user.name,
            guild_id=interaction.guild_id,
            channel_id=interaction.channel_id,
            parent_channel_id=getattr(interaction.channel, "parent_id", None),
            is_moderator=bool(allowed.value & _MODERATION.value),
            is_manager=manages and interaction.guild_id is not None,
        )

    @property
    def in_dm(self) -> bool:
        return self.guild_id is None

    @property
    def pressed_privately(self) -> bool:
        """Whether this is a press on a message that only this person can see."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.in_dm)

    def can_see(self, channel_id: int) -> bool:
        guild, member = self.interaction.guild, self.interaction.user
        channel = guild.get_channel_or_thread(channel_id) if guild else None
        if super().can_see(channel_id):
            return True
        if channel is None or not isinstance(member, discord.Member):
            return False
        if not isinstance(channel, discord.Thread):
            return channel.permissions_for(member).view_channel
        if channel.parent is None:
            return False
        allowed = channel.parent.permissions_for(member)
        # The bot isn't told who belongs to a private thread.
        return allowed.view_channel and (allowed.manage_threads or not channel.is_private())

    def hold_redraws(self, table_id: int, user_id: int) -> None:
        """The answer may update that message for free, so nothing else need do it first."""
        self.holds.enter_context(self.delivery.hold(Audience(table_id, user_id)))

    async def table(self, *, or_latest: bool = False) -> AnyTable:
        table = await super().table(or_latest=or_latest)
        self.hold_redraws(table.id, self.user_id)
        if self.channel_id == table.channel_id:
            await self.delivery.unblock_if_allowed(table, self.interaction.app_permissions)
        return table

    async def find_table(self, or_latest: bool) -> AnyTable:
        if self.control.table_id:
            return await self.tables.get(self.control.table_id)
        if self.guild_id is None or self.channel_id is None:
            return await self._find_from_dm()
        here = await self.tables.in_channel(self.channel_id)
        seated_here = here is not None and self.user_id in here.people
        command = self.interaction.command.name if self.interaction.command else ""
        if here and seated_here and (here.phase is Phase.PLAYING or command in _LOBBY_COMMANDS):
            return here
        theirs = await self.tables.of_player(self.user_id)
        puzzles = [table for table in theirs if table.private]
        # Someone who watches a game here means that game's boards.
        watching = command == "board" and here is not None and here.phase is Phase.PLAYING
        if puzzles and command not in _CHANNEL_COMMANDS and not watching:
            return puzzles[0]
        if here is None and or_latest:
            here = await self.tables.latest_in_channel(self.guild_id, self.channel_id)
        if here:
            return here
        own = [table for table in theirs if table.guild_id == self.guild_id and not table.private]
        advice = f"Yours is in <#{own[0].channel_id}>." if own else "Open one with /play."
        raise Refusal(f"There is no game in this channel. {advice}")

    async def _find_from_dm(self) -> AnyTable:
        tables = await self.tables.of_player(self.user_id)
        if not tables:
            raise Refusal("You aren't in a game. Open one in a server, with /play.")
        for table in tables:
            if table.id == self.preferences.dm_table or len(tables) == 1:
                return table
        raise WhichGame


ChatHandler = Callable[[ChatRequest], Awaitable[Reply]]
