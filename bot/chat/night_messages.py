"""Keep each night's message in step with it, and send each of its notices once."""

import asyncio
import logging
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

import discord
from cachetools import LRUCache

from bot.chat import errors
from bot.chat.delivery import Delivery
from bot.chat.layout import RenderedMessage
from bot.chat.night_channel import NightChannels
from bot.chat.posted_messages import BURIED_UNDER, is_too_old_to_edit, message_at
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.chat.send_queue import Priority
from bot.nights.night import Night
from bot.screens.blocks import Screen
from bot.screens.night.board import Board
from bot.screens.night.notices import notices, table_notices
from bot.service.locales import Locales
from bot.service.nights.documents import NightNotFound
from bot.service.nights.nights import Nights
from bot.store.errors import StoreError
from bot.store.messages import Messages, Posting
from bot.text import Locale

log = logging.getLogger(__name__)

#: The key under which a night's main message is stored. A notice is under its notification key.
_BOARD = "board"
_NIGHTS_IN_MEMORY = 2000


@dataclass
class _Shown:
    #: The fingerprint of the board's screen, or None if that isn't known.
    fingerprint: int | None = None
    #: Its server's language when it was last looked at.
    locale: Locale | None = None
    messages_since: int = 0
    dms_opened: frozenset[int] = frozenset()


class NightMessages:
    def __init__(
        self,
        client: discord.Client,
        nights: Nights,
        store: Messages,
        board: Board,
        channels: NightChannels,
        delivery: Delivery,
        renderer: MessageRenderer,
        locales: Locales,
    ) -> None:
        self._locales = locales
        self._client = client
        self._nights = nights
        self._store = store
        self.board = board
        self._channels = channels
        self._delivery = delivery
        self._renderer = renderer
        self._shown: LRUCache[int, _Shown] = LRUCache(_NIGHTS_IN_MEMORY)
        #: By channel, so that a night's podium comes before its successor's sign-up.
        self._redraws = Redraws(self._redraw_channel)
        self._stale: dict[int, set[int]] = {}
        self._dms = Redraws(delivery.open_dm)
        nights.documents.watchers.append(self.refresh)
        nights.servers.watchers.append(self._follow_languages)

    def refresh(self, night: Night) -> None:
        self._stale.setdefault(night.channel_id, set()).add(night.id)
        self._redraws.mark(night.channel_id)
        if night.is_open:
            shown = self._shown.setdefault(night.id, _Shown())
            shown.locale = self._locales.of_server(night.guild_id)
            for user_id in set(night.present) - shown.dms_opened:
                self._dms.mark(user_id)
            shown.dms_opened = shown.dms_opened.union(night.present)

    async def catch_up(self, seconds: float) -> None:
        """Redraw after a restart. The clock was stopped, so running countdowns have moved too."""
        for night in self._nights.documents.open.values():
            shown = self._shown.setdefault(night.id, _Shown())
            shown.locale = self._locales.of_server(night.guild_id)
        under_way = [night for night in self._nights.documents.open.values() if night.rounds]
        for night in (*await self._nights.changed_within(seconds), *under_way):
            self.refresh(night)

    def count_message(self, message: discord.Message) -> None:
        night = self._nights.documents.in_channel(message.channel.id)
        if night and message.author != self._client.user:
            self._shown.setdefault(night.id, _Shown()).messages_since += 1

    async def finish(self, seconds: float) -> None:
        await asyncio.gather(self._redraws.finish(seconds), self._dms.finish(seconds))

    def _follow_languages(self) -> None:
        """Redraw each open night whose server now reads another language."""
        for night in self._nights.documents.open.values():
            shown = self._shown.get(night.id)
            if shown is None or shown.locale is not self._locales.of_server(night.guild_id):
                self.refresh(night)

    async def _redraw_channel(self, channel_id: int) -> None:
        stale = self._stale.pop(channel_id, set())
        try:
            for night_id in sorted(stale):
                with suppress(NightNotFound):
                    await self._redraw(night_id)
        except (TryLater, StoreError, *errors.FAILURES) as error:
            code, reason = getattr(error, "code", None), errors.describe(error)
            if code not in errors.BLOCKED | errors.CHANNEL_GONE:
                self._stale.setdefault(channel_id, set()).update(stale)
                raise TryLater(reason) from None
            # If it is only blocked, the night's next change tries again.
            log.info("Can't reach the game night in channel %d: %s", channel_id, reason)
            if code in errors.CHANNEL_GONE:
                await self._nights.close_where(lambda night: night.channel_id == channel_id)

    async def _redraw(self, night_id: int) -> None:
        night = await self._nights.documents.get(night_id)
        sent = await self._store.of_night(night_id)
        screen = self.board.screen(night).read_in(self._locales.of_server(night.guild_id))
        shown = self._shown.setdefault(night_id, _Shown())
        lacks_pictures = False
        if shown.fingerprint != screen.fingerprint:
            await self._delivery.queue.wait(Priority.NEWS)
            message = await self._renderer.render(screen, night.guild_id)
            show = partial(self._show, night, sent.get(_BOARD), shown)
            await self._renderer.send_or_text(message, night.guild_id, show)
            shown.fingerprint, lacks_pictures = message.screen.fingerprint, message.lacks_pictures
        for notice in notices(night):
            if notice.notification_key not in sent:
                await self._notify(night, notice)
        for thread_id, notice in table_notices(night):
            if notice.notification_key not in sent:
                await self._tell_table(night, thread_id, notice)
        if lacks_pictures:
            raise TryLater("its pictures are missing")

    async def _show(
        self, night: Night, old: Posting | None, shown: _Shown, message: RenderedMessage
    ) -> None:
        if not await self._edit(old, message, shown):
            await self._post(night, old, message)
            shown.messages_since = 0

    async def _edit(self, old: Posting | None, message: RenderedMessage, shown: _Shown) -> bool:
        """Edit the night's message. Returns False if a new one must be posted instead."""
        if old is None or old.message_id is None or is_too_old_to_edit(old.message_id):
            return False
        if message.screen.notification_key not in ("", old.notification_key):
            return False
        if shown.messages_since >= BURIED_UNDER:
            return False
        try:
            await message_at(self._client, old).edit(**message.to_edit())
        except discord.HTTPException as error:
            if error.code not in errors.POST_AGAIN:
                raise
            log.info("Couldn't edit a game night's message: %s", errors.describe(error))
            return False
        return True

    async def _post(self, night: Night, old: Posting | None, message: RenderedMessage) -> None:
        channel = self._client.get_partial_messageable(night.channel_id)
        posted = await channel.send(**message.to_send(), silent=True)
        notification_key = message.screen.notification_key or (old.notification_key if old else "")
        await self._store.save_for_night(
            night.id, _BOARD, Posting(channel.id, posted.id, notification_key)
        )
        if old:
            await self._delivery.queue.wait(Priority.TABLE)
            with errors.only_logged("delete an old message"):
                await message_at(self._client, old).delete()

    async def _notify(self, night: Night, notice: Screen) -> None:
        roles, posting = notice.pinged_roles, Posting()
        if all([await self._channels.organiser_may_ping(night, role_id) for role_id in roles]):
            posting = await self._send_notice(night, night.channel_id, notice)
        await self._store.save_for_night(night.id, notice.notification_key, posting)

    async def _tell_table(self, night: Night, thread_id: int, notice: Screen) -> None:
        """Post in a table's thread. A deleted or locked thread mustn't hold up the night."""
        with errors.only_logged("tell a game night's table"):
            await self._send_notice(night, thread_id, notice)
        await self._store.save_for_night(night.id, notice.notification_key, Posting())

    async def _send_notice(self, night: Night, channel_id: int, notice: Screen) -> Posting:
        await self._delivery.queue.wait(Priority.NEWS)
        channel = self._client.get_partial_messageable(channel_id)
        locale = await self._locales.of_notice(night.guild_id, notice.pings)
        message = RenderedMessage(notice.read_in(locale), ())
        posted = await channel.send(**message.to_send(), allowed_mentions=message.mentions())
        return Posting(channel_id, posted.id)
