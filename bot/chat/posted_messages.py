"""Messages that are edited by id: the public table, a call to a turn, and a panel in a DM."""

import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.chat import errors
from bot.chat.audience import NUDGE, PUBLIC, REMEMBERED, Audience, ScreenCache
from bot.chat.interaction_token import InteractionToken
from bot.chat.redraws import Redraws
from bot.chat.rendering import Studio
from bot.chat.send_queue import Priority, SendQueue
from bot.screens.blocks import Screen
from bot.service.tables import TableService
from bot.store import Store
from bot.store.messages import Posting
from bot.tables.actions import Vanish
from bot.tables.table import AnyTable, Phase

log = logging.getLogger(__name__)

#: A table is posted afresh once this many messages have come after it.
BURIED_UNDER = 8
#: Discord limits edits to messages over an hour old.
_OLDEST_EDITED = timedelta(minutes=55)


@dataclass
class _Message:
    posting: Posting
    #: The fingerprint of its screen, or None if that isn't known.
    shown: int | None = None
    #: The interaction that it answered. Edits through that don't count towards Discord's limit.
    answered: InteractionToken | None = None


class PostedMessages:
    def __init__(
        self,
        client: discord.Client,
        hall: TableService,
        store: Store,
        sights: ScreenCache,
        studio: Studio,
        budget: SendQueue,
        again: Callable[[Audience], None],
    ) -> None:
        """`again` is called when an audience needs another turn."""
        self._client = client
        self._hall = hall
        self._store = store
        self._sights = sights
        self._studio = studio
        self._budget = budget
        self._again = again
        self.litter = Redraws(self._tidy)
        self._messages: LRUCache[Audience, _Message] = LRUCache(REMEMBERED)
        #: For each channel with a table, how many messages have come after it.
        self._chatter: LRUCache[int, int] = LRUCache(REMEMBERED)

    def count_message(self, channel_id: int) -> None:
        if channel_id in self._chatter:
            self._chatter[channel_id] += 1

    def doubt(self, audience: Audience) -> None:
        if message := self._messages.get(audience):
            message.shown = None

    async def reopen(self, audience: Audience) -> None:
        if (posting := (await self._message(audience)).posting).shut:
            await self._remember(audience, _Message(replace(posting, shut=False)))
            self._again(audience)

    async def need(self, audience: Audience) -> tuple[Priority, bool] | None:
        """How long the request that the audience needs can wait, and whether it is free."""
        table, screen = await self._sights.newest(audience)
        message = await self._message(audience)
        if screen is None:
            await self.move(audience, Posting(), None)
        elif await self._is_due(audience, table, message, screen):
            if not self._can_edit(audience, table, message.posting, screen):
                return Priority.NEWS, False
            priority = Priority.TABLE if audience.in_channel else Priority.PANEL
            return priority, message.answered is not None and message.answered.is_fresh
        return None

    async def show(self, audience: Audience, *, free: bool) -> None:
        """Its turn has come, so draw the state that is newest now."""
        table, screen = await self._sights.newest(audience)
        message = await self._message(audience)
        if screen is None or not await self._is_due(audience, table, message, screen):
            return None
        try:
            if self._can_edit(audience, table, message.posting, screen):
                try:
                    return await self._edit(audience, message, screen, free=free)
                except discord.HTTPException as error:
                    if error.code not in errors.POST_AFRESH:
                        raise
            await self._post(audience, table, message.posting, screen)
        except discord.HTTPException as error:
            if error.code not in errors.SHUT_OUT | errors.CHANNEL_GONE:
                raise
            log.info("Can't reach %s: error %d", audience, error.code)
            gate = _gate(audience)
            posting = (await self._message(gate)).posting
            await self._remember(gate, _Message(replace(posting, shut=True)))
            if error.code in errors.CHANNEL_GONE and audience.in_channel:
                await self._hall.perform(table.id, Vanish())

    async def move(
        self,
        audience: Audience,
        posting: Posting,
        screen: Screen | None,
        answered: InteractionToken | None = None,
    ) -> None:
        """This is now the audience's message, in place of any earlier one."""
        earlier = (await self._message(audience)).posting
        shown = screen.fingerprint if screen else None
        await self._remember(audience, _Message(posting, shown, answered))
        if earlier.message_id == posting.message_id:
            return
        if audience.user_id == PUBLIC and posting.channel_id:
            self._chatter[posting.channel_id] = 0
        if earlier.message_id and not earlier.shut:
            self.litter.mark(earlier)

    async def _is_due(
        self, audience: Audience, table: AnyTable, message: _Message, screen: Screen
    ) -> bool:
        old = message.posting
        if message.shown == screen.fingerprint:
            return False
        if (await self._message(_gate(audience))).posting.shut:
            return False
        if audience.in_channel or old.message_id is not None:
            return True
        if table.phase is Phase.LOBBY and old.channel_id is not None:
            return False
        wanted = (await self._store.preferences.of(audience.user_id)).dms
        return wanted and table.live and audience.user_id in table.people

    def _can_edit(self, audience: Audience, table: AnyTable, old: Posting, screen: Screen) -> bool:
        if old.message_id is None or screen.occasion not in ("", old.occasion):
            return False
        if discord.utils.utcnow() - discord.utils.snowflake_time(old.message_id) > _OLDEST_EDITED:
            return False
        return (
            audience.user_id != PUBLIC
            or self._chatter.setdefault(table.channel_id, 0) < BURIED_UNDER
        )

    async def _edit(
        self, audience: Audience, message: _Message, screen: Screen, *, free: bool
    ) -> None:
        drawn = await self._studio.draw(screen)
        if free and message.answered:
            try:
                await message.answered.edit(drawn)
            except discord.HTTPException as error:
                if error.code not in errors.TOKEN_EXPIRED:
                    raise
                message.answered = None
                self._again(audience)
                return
        else:
            await self._handle(message.posting).edit(**drawn.to_edit())
        current = await self._message(audience)
        current.shown = screen.fingerprint if current is message else None

    async def _post(
        self, audience: Audience, table: AnyTable, old: Posting, screen: Screen
    ) -> None:
        channel_id = table.channel_id if audience.in_channel else old.channel_id
        if channel_id is None:
            # Opened when the player joins, since Discord refuses many DMs opened at once.
            opened = await self._client.create_dm(discord.Object(audience.user_id))
            await self._remember(audience, _Message(Posting(opened.id)))
            self._again(audience)
            return
        if not audience.in_channel and old.message_id is None:
            # With a new panel there, it is no longer clear which game a DM command is for.
            await self._store.preferences.change(audience.user_id, dm_table=None)
        # A message that only replaces a buried or aged one is no news.
        news = old.message_id is None or screen.occasion not in ("", old.occasion)
        pinged = [discord.Object(user_id) for user_id in screen.pings if news]
        sent = await self._client.get_partial_messageable(channel_id).send(
            **(await self._studio.draw(screen)).to_send(),
            allowed_mentions=discord.AllowedMentions(users=pinged),
            silent=not news,
        )
        await self.move(audience, Posting(channel_id, sent.id, screen.occasion), screen)

    async def _tidy(self, posting: Posting) -> None:
        await self._budget.wait(Priority.SPARE)
        with suppress(*errors.FAILURES):
            await self._handle(posting).delete()

    async def _remember(self, audience: Audience, message: _Message) -> None:
        earlier = (await self._message(audience)).posting
        self._messages[audience] = message
        if message.posting != earlier:
            await self._store.messages.save(*audience, message.posting)

    async def _message(self, audience: Audience) -> _Message:
        if audience not in self._messages:
            stored = _Message(await self._store.messages.load(*audience))
            self._messages.setdefault(audience, stored)
        return self._messages[audience]

    def _handle(self, posting: Posting) -> discord.PartialMessage:
        assert posting.channel_id is not None
        assert posting.message_id is not None
        channel = self._client.get_partial_messageable(posting.channel_id)
        return channel.get_partial_message(posting.message_id)


def _gate(audience: Audience) -> Audience:
    """Whose being shut out stops this audience's messages. A call to a turn follows the table."""
    return audience._replace(user_id=PUBLIC) if audience.user_id == NUDGE else audience
