"""Public messages in channels where the bot can't post, and has only interactions' tokens.

A token lasts 15 minutes, edits only the messages that it sent or was pressed on, and sends five
follow-ups. So each interaction leaves its token here. A message whose own token has run out is
sent again with a newer one. With none, it waits for the next interaction in its channel.
"""

import logging
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

import discord
from cachetools import LRUCache
from msgspec.structs import replace

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY
from bot.chat.interaction_token import InteractionToken
from bot.chat.layout import RenderedMessage
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.screens.blocks import Screen
from bot.store.messages import Posting

log = logging.getLogger(__name__)

MOST_FOLLOW_UPS = 5
_TOKENS_A_CHANNEL = 6
#: A ping leaves a token this many follow-ups, for the table and its result.
_KEPT_FROM_PINGS = 2


@dataclass
class _Spare:
    token: InteractionToken
    follow_ups: int


@dataclass
class _Message:
    token: InteractionToken | None = None
    #: The fingerprint of its screen, or None if that isn't known.
    shown: int | None = None


class Target(NamedTuple):
    """What a message is for, and where it is now."""

    place_id: int
    channel_id: int
    posting: Posting
    save: Callable[[Posting], Awaitable[None]]
    #: Whether a change that is no news is worth a new message, if the old can't be edited.
    may_repost: bool
    is_ping: bool = False


class TokenChannels:
    def __init__(self, renderer: MessageRenderer) -> None:
        self._renderer = renderer
        #: Each is called with a place and a channel whose messages may now be brought up to date.
        self.watchers: list[Callable[[int, int], Awaitable[None]]] = []
        self.catching_up = Redraws(self._catch_up)
        self._spares: LRUCache[int, deque[_Spare]] = LRUCache(MESSAGES_IN_MEMORY)
        self._messages: LRUCache[int, _Message] = LRUCache(MESSAGES_IN_MEMORY)
        #: The channels that are known to be waiting for nothing. After a restart, none is.
        self._up_to_date: LRUCache[int, bool] = LRUCache(MESSAGES_IN_MEMORY)

    def offer(
        self,
        place_id: int,
        interaction: discord.Interaction,
        follow_ups: int,
        pressed_id: int | None,
    ) -> None:
        """Keep an answered interaction's token. With `pressed_id`, it can edit that message."""
        channel_id, token = interaction.channel_id or 0, InteractionToken.of(interaction)
        if follow_ups:
            spares = self._spares.setdefault(channel_id, deque(maxlen=_TOKENS_A_CHANNEL))
            spares.appendleft(_Spare(token, follow_ups))
        if pressed_id:
            self._message(pressed_id).token = token
        if pressed_id or channel_id not in self._up_to_date:
            self._up_to_date[channel_id] = True
            self.catching_up.mark((place_id, channel_id))

    def adopt(self, message_id: int | None, token: InteractionToken, screen: Screen) -> None:
        """Track an interaction's public answer."""
        if message_id:
            self._messages[message_id] = _Message(token, screen.fingerprint)

    def mark_outdated(self, message_id: int) -> None:
        self._message(message_id).shown = None

    async def show(self, target: Target, screen: Screen) -> None:
        """Edit the target's message, or send a new one, if there is a token to do it with."""
        old = target.posting
        message = self._message(old.message_id)
        is_news = old.message_id is None or screen.is_news_after(old.notification_key)
        if not is_news and message.shown == screen.fingerprint:
            return
        token = message.token if message.token and message.token.is_valid else None
        may_post = is_news or target.may_repost
        spare = self._spare(target) if may_post else None
        # An ageing message moves while its token can still delete it, so that no copy is left.
        is_ageing = token and token.is_ageing and spare and not spare.token.is_ageing
        if spare and (is_news or is_ageing or token is None):
            await self._post(target, spare, screen, is_news=is_news)
        elif token and not (is_news and screen.plain):
            await self._edit(target, message, token, screen)
        elif may_post:
            self._up_to_date.pop(target.channel_id, None)

    async def delete(self, posting: Posting) -> None:
        """Delete a message, if its token still can."""
        message = self._messages.pop(posting.message_id or 0, None)
        if message and message.token and message.token.is_valid:
            with errors.only_logged("delete an old message"):
                await message.token.delete()

    async def _post(self, target: Target, spare: _Spare, screen: Screen, *, is_news: bool) -> None:
        first = screen.as_alert() if screen.alert and is_news else screen
        rendered = await self._renderer.render(first, target.place_id)
        send = partial(spare.token.follow_up, notify=is_news and first.plain)
        spare.follow_ups -= 1
        try:
            message_id, token = await self._renderer.send_or_text(rendered, target.place_id, send)
        except discord.HTTPException as error:
            if error.code not in errors.TOKEN_EXPIRED | {errors.TOO_MANY_FOLLOW_UPS}:
                raise
            log.info("Couldn't send a follow-up: %s", errors.describe(error))
            spare.follow_ups = 0
            await self.show(target, screen)
            return
        message = self._messages[message_id] = _Message(token, rendered.screen.fingerprint)
        key = screen.notification_key or target.posting.notification_key
        posting = Posting(target.channel_id, message_id, key, plain=first.plain)
        await target.save(posting)
        await self.delete(target.posting)
        if first is not screen:
            await self._edit(target._replace(posting=posting), message, token, screen)
        _require_pictures(rendered)

    async def _edit(
        self, target: Target, message: _Message, token: InteractionToken, screen: Screen
    ) -> None:
        old, rendered = target.posting, await self._renderer.render(screen, target.place_id)
        edit = partial(token.edit, clear_text=old.plain and not screen.plain)
        try:
            await self._renderer.send_or_text(rendered, target.place_id, edit)
        except discord.HTTPException as error:
            if error.code not in errors.TOKEN_EXPIRED | errors.POST_AGAIN:
                raise
            log.info("Couldn't edit a message: %s", errors.describe(error))
            message.token = None
            # It is no longer kept if a command has replaced it meanwhile.
            if old.message_id in self._messages:
                await self.show(target, screen)
            return
        message.shown = rendered.screen.fingerprint
        key = screen.notification_key or old.notification_key
        if (posting := replace(old, notification_key=key, plain=screen.plain)) != old:
            await target.save(posting)
        _require_pictures(rendered)

    def _message(self, message_id: int | None) -> _Message:
        return self._messages.setdefault(message_id, _Message()) if message_id else _Message()

    def _spare(self, target: Target) -> _Spare | None:
        """The newest token that can send this message."""
        kept = _KEPT_FROM_PINGS if target.is_ping else 0
        spares = self._spares.get(target.channel_id, ())
        return next((s for s in spares if s.token.is_valid and s.follow_ups > kept), None)

    async def _catch_up(self, where: tuple[int, int]) -> None:
        for watcher in self.watchers:
            await watcher(*where)


def _require_pictures(rendered: RenderedMessage) -> None:
    if rendered.lacks_pictures:
        raise TryLater("its pictures are missing")
