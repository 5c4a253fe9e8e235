"""Drawing a screen's pictures to make a message of it, or using text where that can't be done."""

import logging
from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat import errors
from bot.chat.layout import RenderedMessage
from bot.render.renderer import Renderer
from bot.screens.blocks import Screen
from bot.screens.pictures import draw
from bot.service.clock import TimeSource
from bot.store.servers import Servers
from bot.workers.process import JobFailed

log = logging.getLogger(__name__)

T = TypeVar("T")

#: Discord doesn't say when it lifts a block on uploads, so an upload is tried again this often.
SECONDS_WITHOUT_UPLOADS = 60 * 60


async def render(screen: Screen, renderer: Renderer) -> RenderedMessage:
    pictures = [await draw(each, screen.locale, renderer) for each in screen.pictures]
    return RenderedMessage(screen, tuple(pictures))


class MessageRenderer:
    """Draws a screen's pictures, or falls back to text. Each `guild_id` is None for a DM."""

    def __init__(self, renderer: Renderer, servers: Servers, time: TimeSource) -> None:
        self._renderer = renderer
        self._servers = servers
        self._time = time

    async def render(self, screen: Screen, guild_id: int | None) -> RenderedMessage:
        if screen.pictures and self._are_uploads_blocked(guild_id):
            return RenderedMessage(screen, (), uploads_blocked=True)
        try:
            return await render(screen, self._renderer)
        except JobFailed as error:
            log.warning("Sent text in place of a picture: %s", error)
            return RenderedMessage(screen.without_pictures(), (), lacks_pictures=True)

    async def send_or_text(
        self,
        message: RenderedMessage,
        guild_id: int | None,
        send: Callable[[RenderedMessage], Awaitable[T]],
    ) -> T:
        """Call `send`, and again with the text form if Discord refuses the pictures."""
        try:
            return await send(message)
        except discord.HTTPException as error:
            if error.code != errors.UPLOADS_BLOCKED or not message.pictures:
                raise
            log.warning("Sending text to server %s: %s", guild_id, errors.describe(error))
        if guild_id is not None:
            await self._servers.change(guild_id, uploads_blocked_at=self._time.unix_time())
        return await send(RenderedMessage(message.screen, (), uploads_blocked=True))

    def _are_uploads_blocked(self, guild_id: int | None) -> bool:
        since = self._servers.of(guild_id).uploads_blocked_at
        return since is not None and self._time.unix_time() < since + SECONDS_WITHOUT_UPLOADS
