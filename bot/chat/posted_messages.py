"""Messages that are edited by id: the public table, a turn ping, and a panel in a DM."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta
from typing import NamedTuple

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY, PUBLIC, TURN_PING, Audience, ScreenCache
from bot.chat.dm_channels import DmChannels
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.notes import Notes
from bot.chat.redraws import NotYet, Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.chat.send_queue import Priority, Queues
from bot.chat.spare_tokens import SpareTokens
from bot.screens.blocks import Block, Screen
from bot.service.tables import TableService
from bot.store.messages import Messages, Posting
from bot.store.preferences import PreferenceStore
from bot.tables.actions import Vanish
from bot.tables.table import AnyTable, Phase

log = logging.getLogger(__name__)

#: A table is posted again once this many messages have come after it.
BURIED_UNDER = 8
#: Discord limits edits to messages over an hour old.
_OLDEST_EDITED = timedelta(minutes=55)


class Update(NamedTuple):
    """A message that needs sending or editing."""

    priority: Priority
    #: Whether it can use an interaction's token, which doesn't count towards Discord's limit.
    is_free: bool


@dataclass
class _Message:
    posting: Posting
    #: The fingerprint of its screen, or None if that isn't known.
    shown: int | None = None
    #: Set if the message was an interaction's answer or follow-up.
    token: InteractionToken | None = None

    @property
    def has_token(self) -> bool:
        return self.token is not None and self.token.is_valid


class PostedMessages:
    def __init__(
        self,
        client: discord.Client,
        tables: TableService,
        store: Messages,
        preferences: PreferenceStore,
        screens: ScreenCache,
        renderer: MessageRenderer,
        dms: DmChannels,
        spares: SpareTokens,
        queues: Queues,
        redraw_again: Callable[[Audience], None],
    ) -> None:
        self._client = client
        self._tables = tables
        self._store = store
        self._preferences = preferences
        self._screens = screens
        self._renderer = renderer
        self._dms = dms
        self._spares = spares
        self._queues = queues
        self._redraw_again = redraw_again
        #: Deletes the messages that newer ones have replaced.
        self.deletions = Redraws(self._delete)
        self._messages: LRUCache[Audience, _Message] = LRUCache(MESSAGES_IN_MEMORY)
        #: For each channel with a table, how many messages have come after it.
        self._messages_since: LRUCache[int, int] = LRUCache(MESSAGES_IN_MEMORY)
        #: For each panel in a DM, the id of the latest message that it must come after.
        self._must_follow: LRUCache[Audience, int] = LRUCache(MESSAGES_IN_MEMORY)
        self.notes = Notes()

    def count_message(self, channel_id: int) -> None:
        if channel_id in self._messages_since:
            self._messages_since[channel_id] += 1

    def mark_outdated(self, audience: Audience) -> None:
        if message := self._messages.get(audience):
            message.shown = None

    async def unblock(self, audience: Audience) -> None:
        if (posting := (await self._message(audience)).posting).is_blocked:
            await self._remember(audience, _Message(replace(posting, is_blocked=False)))
            self._redraw_again(audience)

    async def follow(
        self, audience: Audience, typed: discord.Message, note: tuple[Block, ...]
    ) -> None:
        """Note that the panel must move below `typed`, which also proves that the DM is open."""
        posting = (await self._message(audience)).posting
        if posting.is_blocked or posting.channel_id != typed.channel.id:
            reopened = replace(posting, channel_id=typed.channel.id, is_blocked=False)
            await self._remember(audience, _Message(reopened))
        self._must_follow[audience] = typed.id
        self.notes.add(audience, note, typed.created_at)

    async def update_needed(self, audience: Audience) -> Update | None:
        table, screen = await self._newest(audience)
        message = await self._message(audience)
        if screen is None:
            await self.adopt(audience, Posting(), None)
        elif await self._is_due(audience, table, message, screen):
            if not audience.in_channel and message.posting.message_id is None:
                await self._dms.require_no_pause(audience.user_id)
            if not self._can_edit(audience, message, screen):
                channel_id = _channel_for(audience, table, message.posting)
                return Update(Priority.NEWS, is_free=self._spares.can_send(channel_id))
            if _is_only_alert(message.posting, screen):
                return Update(Priority.AFTER_ALERT, is_free=message.has_token)
            priority = Priority.TABLE if audience.in_channel else Priority.PANEL
            return Update(priority, is_free=message.has_token)
        return None

    async def update(self, audience: Audience) -> None:
        """Send the audience's newest screen. The caller has already waited in the send queue."""
        table, screen = await self._newest(audience)
        message = await self._message(audience)
        if screen is None or not await self._is_due(audience, table, message, screen):
            return
        try:
            if not audience.in_channel and message.posting.channel_id is None:
                await self._open_dm(audience)
            elif self._needs_alert(audience, message.posting, screen):
                alert = RenderedMessage(screen.as_alert(), ())
                await self._post(audience, table, message.posting, alert)
                self._redraw_again(audience)
            else:
                await self._show(audience, table, message, screen)
        except discord.HTTPException as error:
            if error.code == errors.DMS_TOO_FAST:
                raise NotYet(self._dms.pause(audience.user_id, error)) from None
            if error.code not in errors.BLOCKED | errors.CHANNEL_GONE:
                raise
            await self._block(audience, error)

    async def adopt(
        self,
        audience: Audience,
        posting: Posting,
        screen: Screen | None,
        token: InteractionToken | None = None,
    ) -> None:
        """Track `posting` as the audience's message, and delete any earlier one."""
        earlier = await self._message(audience)
        shown = screen.fingerprint if screen else None
        await self._remember(audience, _Message(posting, shown, token))
        if earlier.posting.message_id == posting.message_id:
            return
        if audience.user_id == PUBLIC and posting.channel_id:
            self._messages_since[posting.channel_id] = 0
        if earlier.posting.message_id and not earlier.posting.is_blocked:
            self.deletions.mark((earlier.posting, earlier.token))

    async def _newest(self, audience: Audience) -> tuple[AnyTable, Screen | None]:
        table, screen = await self._screens.newest(audience)
        if screen is None or not self.notes.is_typing(audience):
            return table, screen
        return table, screen.with_note(self.notes.current(audience)).for_typing()

    def _is_above_typing(self, audience: Audience, posting: Posting) -> bool:
        """Whether the panel is older than its owner's last message. Ids are in order of time."""
        return (posting.message_id or 0) < self._must_follow.get(audience, 0)

    async def _is_due(
        self, audience: Audience, table: AnyTable, message: _Message, screen: Screen
    ) -> bool:
        old = message.posting
        if self._is_above_typing(audience, old):
            return not old.is_blocked
        if message.shown == screen.fingerprint:
            return False
        if (await self._message(_blocked_with(audience))).posting.is_blocked:
            return False
        if audience.in_channel or old.message_id is not None:
            return True
        # In the lobby a player's DM is opened, but nothing is sent to it.
        if table.phase is Phase.LOBBY and old.channel_id is not None:
            return False
        # Where the bot is no member, most players can't get its DMs, and none has asked for them.
        can_post = self._tables.server(table).can_post
        wanted = can_post and (await self._preferences.of(audience.user_id)).dms
        return wanted and table.is_open and audience.user_id in table.people

    def _can_edit(self, audience: Audience, message: _Message, screen: Screen) -> bool:
        old = message.posting
        if old.message_id is None or old.channel_id is None or _is_news(old, screen):
            return False
        if is_too_old_to_edit(old.message_id) or (screen.plain and not old.plain):
            return False
        if audience.user_id != PUBLIC:
            return not self._is_above_typing(audience, old)
        # Posted again as a follow-up, a table is free to edit for as long as that token lasts.
        is_worth_moving = not (message.has_token or old.plain or screen.notification_key)
        if is_worth_moving and self._spares.can_send(old.channel_id):
            return False
        return self._messages_since.setdefault(old.channel_id, 0) < BURIED_UNDER

    def _needs_alert(self, audience: Audience, old: Posting, screen: Screen) -> bool:
        """Whether to send a notification first. Someone who has just typed needs none."""
        is_looking = self._is_above_typing(audience, old)
        return bool(screen.alert) and _is_news(old, screen) and not is_looking

    async def _show(
        self, audience: Audience, table: AnyTable, message: _Message, screen: Screen
    ) -> None:
        async def edit_or_post(rendered: RenderedMessage) -> None:
            if not await self._edit(audience, message, rendered):
                await self._post(audience, table, message.posting, rendered)

        guild_id = table.guild_id if audience.in_channel else None
        rendered = await self._renderer.render(screen, guild_id)
        await self._renderer.send_or_text(rendered, guild_id, edit_or_post)
        self.notes.mark_shown(audience, screen.blocks)
        if rendered.lacks_pictures:
            raise TryLater("its pictures are missing")

    async def _edit(self, audience: Audience, message: _Message, rendered: RenderedMessage) -> bool:
        """Edit the audience's message. Returns False if a new one must be posted instead."""
        if not self._can_edit(audience, message, rendered.screen):
            return False
        replaces_alert = _is_only_alert(message.posting, rendered.screen)
        try:
            if message.token and message.has_token:
                await message.token.edit(rendered, clear_text=replaces_alert)
            elif replaces_alert:
                await replace_alert(message_at(self._client, message.posting), rendered)
            else:
                await message_at(self._client, message.posting).edit(**rendered.to_edit())
        except discord.HTTPException as error:
            # Nobody may be left with an alert and no hand.
            must_post = error.code in errors.POST_AGAIN or (replaces_alert and error.status == 400)
            if not must_post and error.code not in errors.TOKEN_EXPIRED:
                raise
            log.info("Couldn't edit the message of %s: %s", audience, errors.describe(error))
            if must_post:
                return False
            message.token = None
            self._redraw_again(audience)
            return True
        current = await self._message(audience)
        # If an answer overtook this edit, there is no telling which of them landed last.
        current.shown = rendered.screen.fingerprint if current is message else None
        if replaces_alert and current is message:
            posting = replace(message.posting, plain=False)
            await self._remember(audience, _Message(posting, current.shown, message.token))
        return True

    async def _open_dm(self, audience: Audience) -> None:
        """Open a DM as the player joins, since Discord refuses many DMs opened at once."""
        channel_id = await self._dms.channel_id(audience.user_id)
        await self._remember(audience, _Message(Posting(channel_id)))
        self._redraw_again(audience)

    async def _post(
        self, audience: Audience, table: AnyTable, old: Posting, rendered: RenderedMessage
    ) -> None:
        screen = rendered.screen
        channel_id = _channel_for(audience, table, old)
        assert channel_id is not None
        if not audience.in_channel and old.message_id is None:
            # With a new panel there, it is no longer clear which game a DM command is for,
            # unless they have just asked for this one.
            asked_for = table.private or audience in self._must_follow
            meant = table.id if asked_for else None
            await self._preferences.change(audience.user_id, dm_table=meant)
        # Only a plain message notifies, since one made of components has no text to show.
        notify = screen.plain and _is_news(old, screen)
        if follow_up := await self._spares.send(channel_id, rendered, notify=notify):
            message_id, token = follow_up
        else:
            channel = self._client.get_partial_messageable(channel_id)
            message_id, token = (await channel.send(**rendered.to_post(notify=notify))).id, None
        posting = Posting(channel_id, message_id, screen.notification_key, plain=screen.plain)
        await self.adopt(audience, posting, screen, token)

    async def _block(self, audience: Audience, error: discord.HTTPException) -> None:
        """Stop sending to the audience. Discord bans an IP address that is refused too often."""
        log.info("Can't reach %s: %s", audience, errors.describe(error))
        blocked = _blocked_with(audience)
        posting = (await self._message(blocked)).posting
        await self._remember(blocked, _Message(replace(posting, is_blocked=True)))
        if error.code in errors.CHANNEL_GONE and audience.in_channel:
            await self._tables.perform(audience.table_id, Vanish())
        elif error.code in errors.NOT_OUR_DM and not audience.in_channel:
            await self._store.forget_dm_channel(audience.user_id)

    async def _delete(self, old: tuple[Posting, InteractionToken | None]) -> None:
        posting, token = old
        if token and token.is_valid:
            await self._queues.free.wait(Priority.PANEL)
            with suppress(*errors.FAILURES):
                await token.delete()
                return
        await self._queues.limited.wait(Priority.UNWATCHED)
        with errors.only_logged("delete an old message"):
            await message_at(self._client, posting).delete()

    async def _remember(self, audience: Audience, message: _Message) -> None:
        earlier = (await self._message(audience)).posting
        self._messages[audience] = message
        if message.posting != earlier:
            await self._store.save(*audience, message.posting)

    async def _message(self, audience: Audience) -> _Message:
        if audience not in self._messages:
            stored = _Message(await self._store.load(*audience))
            self._messages.setdefault(audience, stored)
        return self._messages[audience]


def message_at(client: discord.Client, posting: Posting) -> discord.PartialMessage:
    assert posting.channel_id is not None
    assert posting.message_id is not None
    channel = client.get_partial_messageable(posting.channel_id)
    return channel.get_partial_message(posting.message_id)


async def replace_alert(alert: discord.PartialMessage, rendered: RenderedMessage) -> None:
    """Edit a plain alert into components. Discord requires the same edit to clear its text."""
    await alert.edit(content=None, **rendered.to_edit())


def is_too_old_to_edit(message_id: int) -> bool:
    return discord.utils.utcnow() - discord.utils.snowflake_time(message_id) > _OLDEST_EDITED


def _channel_for(audience: Audience, table: AnyTable, old: Posting) -> int | None:
    return table.channel_id if audience.in_channel else old.channel_id


def _is_news(old: Posting, screen: Screen) -> bool:
    """Whether the screen should notify. Reposting a buried or old message doesn't."""
    return old.message_id is None or screen.is_news_after(old.notification_key)


def _is_only_alert(posted: Posting, screen: Screen) -> bool:
    return posted.plain and not screen.plain


def _blocked_with(audience: Audience) -> Audience:
    """The audience whose lost permission also blocks this one. Pings use the table's channel."""
    return audience._replace(user_id=PUBLIC) if audience.user_id == TURN_PING else audience
