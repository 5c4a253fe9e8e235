"""Ephemeral panels. Only the interaction that last touched one can edit it."""

import logging
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.chat import errors
from bot.chat.audience import MESSAGES_IN_MEMORY, Audience, ScreenCache
from bot.chat.interaction_token import InteractionToken
from bot.chat.redraws import Redraws, TryLater
from bot.chat.rendering import MessageRenderer
from bot.chat.send_queue import Priority, SendQueue
from bot.screens.blocks import Screen

log = logging.getLogger(__name__)


@dataclass
class _Panel:
    token: InteractionToken
    message_id: int | None
    #: The fingerprint of its screen, or None if that isn't known.
    shown: int | None


class EphemeralPanels:
    def __init__(self, screens: ScreenCache, renderer: MessageRenderer, queue: SendQueue) -> None:
        self._screens = screens
        self._renderer = renderer
        self._queue = queue
        #: Deletes the panels that newer ones have replaced.
        self.deletions = Redraws(self._delete)
        self._panels: LRUCache[Audience, _Panel] = LRUCache(MESSAGES_IN_MEMORY)

    def is_panel(self, audience: Audience, message_id: int) -> bool:
        return audience in self._panels and self._panels[audience].message_id == message_id

    def in_use(self, audience: Audience) -> bool:
        return audience in self._panels and self._panels[audience].token.is_valid

    def mark_outdated(self, audience: Audience) -> None:
        if panel := self._panels.get(audience):
            panel.shown = None

    def adopt(
        self, audience: Audience, token: InteractionToken, message_id: int | None, screen: Screen
    ) -> None:
        earlier = self._panels.get(audience)
        self._panels[audience] = _Panel(token, message_id, screen.fingerprint)
        # When the bot can't keep up, an old panel is left for its owner to dismiss.
        keeping_up = self._queue.waiting < MESSAGES_IN_MEMORY
        if earlier and earlier.message_id != message_id and keeping_up:
            self.deletions.mark(earlier.token)

    async def update(self, audience: Audience) -> None:
        if not self.in_use(audience):
            return
        panel = self._panels[audience]
        if panel.shown == await self._screens.fingerprint(audience):
            return
        await self._queue.wait(Priority.PANEL)
        _, screen = await self._screens.newest(audience)
        if screen is None or self._panels.get(audience) is not panel:
            return
        message = await self._renderer.render(screen, panel.token.guild_id)
        try:
            await self._renderer.send_or_text(message, panel.token.guild_id, panel.token.edit)
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            # Dismissed or expired. The player's next press brings a new one.
            log.info("Couldn't edit the panel of %s: %s", audience, errors.describe(error))
            if self._panels.get(audience) is panel:
                del self._panels[audience]
        if (current := self._panels.get(audience)) is not None:
            # If an answer overtook this edit, there is no telling which of them landed last.
            current.shown = message.screen.fingerprint if current is panel else None
        if message.lacks_pictures:
            raise TryLater("its pictures are missing")

    async def _delete(self, token: InteractionToken) -> None:
        await self._queue.wait(Priority.PANEL)
        if token.is_valid:
            with errors.only_logged("delete an old panel"):
                await token.delete()
