"""Ephemeral panels. Only the interaction that last touched one can edit it."""

from contextlib import suppress
from dataclasses import dataclass

import discord
from cachetools import LRUCache

from bot.chat import errors
from bot.chat.audience import REMEMBERED, Audience, ScreenCache
from bot.chat.interaction_token import InteractionToken
from bot.chat.redraws import Redraws
from bot.chat.rendering import Studio
from bot.chat.send_queue import Priority, SendQueue
from bot.screens.blocks import Screen


@dataclass
class _Panel:
    answered: InteractionToken
    message_id: int | None
    #: The fingerprint of its screen, or None if that isn't known.
    shown: int | None


class EphemeralPanels:
    def __init__(self, sights: ScreenCache, studio: Studio, budget: SendQueue) -> None:
        self._sights = sights
        self._studio = studio
        self._budget = budget
        self.litter = Redraws(self._tidy)
        self._panels: LRUCache[Audience, _Panel] = LRUCache(REMEMBERED)

    def is_panel(self, audience: Audience, message_id: int) -> bool:
        return audience in self._panels and self._panels[audience].message_id == message_id

    def in_use(self, audience: Audience) -> bool:
        return audience in self._panels and self._panels[audience].answered.is_fresh

    def doubt(self, audience: Audience) -> None:
        if panel := self._panels.get(audience):
            panel.shown = None

    def adopt(
        self,
        audience: Audience,
        answered: InteractionToken,
        message_id: int | None,
        screen: Screen,
    ) -> None:
        earlier = self._panels.get(audience)
        self._panels[audience] = _Panel(answered, message_id, screen.fingerprint)
        # When the bot can't keep up, an old panel is left for its owner to dismiss.
        if earlier and earlier.message_id != message_id and self._budget.waiting < REMEMBERED:
            self.litter.mark(earlier.answered)

    async def show(self, audience: Audience) -> None:
        if not self.in_use(audience):
            return
        panel = self._panels[audience]
        if panel.shown == await self._sights.fingerprint(audience):
            return
        await self._budget.wait(Priority.PANEL)
        _, screen = await self._sights.newest(audience)
        if screen is None or self._panels.get(audience) is not panel:
            return
        try:
            await panel.answered.edit(await self._studio.draw(screen))
        except discord.HTTPException as error:
            if error.status >= 500:
                raise
            # Dismissed or expired. The player's next press brings a new one.
            if self._panels.get(audience) is panel:
                del self._panels[audience]
        if (current := self._panels.get(audience)) is not None:
            # If an answer overtook this edit, there is no telling which of them landed last.
            current.shown = screen.fingerprint if current is panel else None

    async def _tidy(self, answered: InteractionToken) -> None:
        await self._budget.wait(Priority.PANEL)
        if answered.is_fresh:
            with suppress(*errors.FAILURES):
                await answered.delete()
