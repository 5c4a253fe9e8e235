"""An interaction or a message as a `Request`, and how each finds the table that it is for."""

from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, field
from enum import Enum, auto

import discord

from bot.chat.audience import PUBLIC, TURN_PING, Audience
from bot.chat.delivery import Delivery
from bot.games.contract import Refusal
from bot.screens.handlers.typed import takes_typing
from bot.screens.replies import Reply
from bot.screens.request import Request, WhichGame
from bot.service.tables import TableUnavailable
from bot.store.servers import Reach
from bot.tables.table import AnyTable, Ending, Kind, Phase
from bot.text import channel, msg, sentences

_MODERATION = discord.Permissions(
    administrator=True, manage_guild=True, manage_messages=True, moderate_members=True
)
#: Commands for the channel's table, even from someone who has a private game open.
_CHANNEL_COMMANDS = {"join", "table", "rematch", "substitute", "end", "remove", "settings", "guest"}
#: Commands for the channel's table when the sender is in its lobby.
_LOBBY_COMMANDS = {"start", "computer", "handicap", "options", "leave", "rules"}


def is_moderator(permissions: discord.Permissions) -> bool:
    return bool(permissions.value & _MODERATION.value)


class Deferral(Enum):
    """What an interaction's original response is, once it has been deferred."""

    PRESSED_MESSAGE = auto()
    EPHEMERAL_THINKING = auto()
    VISIBLE_THINKING = auto()


@dataclass(kw_only=True)
class _DiscordRequest(Request):
    delivery: Delivery
    #: Holds back redraws until this request's answer has been sent.
    holds: ExitStack = field(default_factory=ExitStack)

    async def their_tables(self) -> list[AnyTable]:
        tables = await self.tables.to_choose_from(self.user_id, self.preferences.dm_table)
        return tables or list(filter(None, [await self.run_out_of_time()]))

    async def run_out_of_time(self) -> AnyTable | None:
        """Their last run, if its time has just run out. No message may have reached them."""
        if self.preferences.dm_table is None:
            return None
        try:
            table = await self.tables.get(self.preferences.dm_table)
        except TableUnavailable:
            return None
        if table.run is None or table.scoring.ending is not Ending.TIME_LIMIT:
            return None
        since = self.tables.now(table).real_time - (table.times.real_close or 0)
        return table if since < table.run.seconds_allowed else None

    def table_for_dm(self, tables: list[AnyTable]) -> AnyTable:
        """The table that the sender used last, or else their only one. May raise `WhichGame`."""
        if not tables:
            raise Refusal(
                msg("You aren't in a game. Try /practice or /learn, or /play in a server.")
            )
        for table in tables:
            if table.id == self.preferences.dm_table:
                return table
        # A lesson that was left unfinished gives way to a real game, as does a run yet to begin.
        likely = [
            t for t in tables if t.kind not in (Kind.LESSON, Kind.POSITION) and not t.awaits_start
        ] or tables
        if len(likely) > 1:
            raise WhichGame(tables)
        return likely[0]

    def hold_redraws(self, table_id: int, user_id: int) -> None:
        """Put off redrawing a message until the answer is sent, which may update it anyway."""
        self.holds.enter_context(self.delivery.hold(Audience(table_id, user_id)))


@dataclass(kw_only=True)
class MessageRequest(_DiscordRequest):
    """A plain message in a DM."""

    async def find_table(self, or_latest: bool) -> AnyTable:
        theirs = await self.their_tables()
        typed_in = [table for table in theirs if takes_typing(self.screens, table)]
        try:
            table = self.table_for_dm(typed_in or theirs)
        except WhichGame:
            if typed_in:
                raise
            # None of these games takes typing, so asking which was meant would gain nothing.
            table = theirs[-1]
        self.hold_redraws(table.id, self.user_id)
        return table


@dataclass(kw_only=True)
class ChatRequest(_DiscordRequest):
    """A slash command, a press or a form."""

    interaction: discord.Interaction
    #: None unless it has been deferred.
    deferral: Deferral | None = None
    #: None in the bot's own DM.
    reach: Reach | None

    @property
    def in_dm(self) -> bool:
        """Whether this is the bot's own DM, where nobody else sees an answer."""
        return self.reach is None

    @property
    def needs_tokens(self) -> bool:
        """Whether the bot can reach this channel only through interactions."""
        return self.reach not in (None, Reach.MEMBER)

    @property
    def renews_pressed(self) -> bool:
        """Whether this token must be kept for the public message that was pressed."""
        is_press = self.interaction.message is not None
        return self.needs_tokens and is_press and not self.pressed_privately

    @property
    def pressed_privately(self) -> bool:
        """Whether this is a press on a message that only this person can see."""
        message = self.interaction.message
        return message is not None and (message.flags.ephemeral or self.in_dm)

    @property
    def is_allowed_if_barred(self) -> bool:
        """Barred members may still use /privacy and, if they become moderators, lift a bar."""
        command = self.interaction.command
        name = command.qualified_name if command else self.control.name
        return name in ("privacy", "moderate unbar")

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

    async def table(self, *, or_latest: bool = False) -> AnyTable:
        table = await super().table(or_latest=or_latest)
        self.hold_redraws(table.id, self.user_id)
        if self.needs_tokens:
            # This interaction's token will be the best one to redraw them with.
            self.hold_redraws(table.id, PUBLIC)
            self.hold_redraws(table.id, TURN_PING)
        if self.channel_id == table.channel_id:
            await self.delivery.unblock_if_allowed(table, self.interaction.app_permissions)
        return table

    async def find_table(self, or_latest: bool) -> AnyTable:
        if self.control.table_id:
            return await self.tables.get(self.control.table_id)
        command = self.interaction.command.name if self.interaction.command else ""
        if self.guild_id is None or self.channel_id is None:
            theirs = await self.their_tables()
            return _waiting_run(theirs, command) or self.table_for_dm(theirs)
        here = await self.tables.in_channel(self.channel_id)
        seated_here = here is not None and self.user_id in here.people
        if here and seated_here and (here.phase is Phase.PLAYING or command in _LOBBY_COMMANDS):
            return here
        theirs = await self.tables.of_player(self.user_id)
        if waiting := _waiting_run(theirs, command):
            return waiting
        private = [table for table in theirs if table.private and not table.awaits_start]
        # Someone who watches a game here means that game's boards.
        watching = command == "board" and here is not None and here.phase is Phase.PLAYING
        if private and command not in _CHANNEL_COMMANDS and not watching:
            used_last = (each for each in private if each.id == self.preferences.dm_table)
            return next(used_last, private[-1])
        if here is None and command not in _CHANNEL_COMMANDS:
            here = next((table for table in theirs if table.awaits_start), None)
            here = here or await self.run_out_of_time()
        if here is None and or_latest:
            here = await self.tables.latest_in_channel(self.guild_id, self.channel_id)
        if here:
            return here
        own = [table for table in theirs if table.guild_id == self.guild_id and not table.private]
        advice = (
            msg("Yours is in {channel}.", channel=channel(own[0].channel_id))
            if own
            else msg("Open one with /play.")
        )
        raise Refusal(sentences(msg("There is no game in this channel."), advice))


def _waiting_run(theirs: list[AnyTable], command: str) -> AnyTable | None:
    """The run that /start or /live is for, if the newest thing that they opened is one."""
    newest = max(theirs, key=lambda table: table.id, default=None)
    return newest if newest and newest.awaits_start and command in ("start", "live") else None


ChatHandler = Callable[[ChatRequest], Awaitable[Reply]]
