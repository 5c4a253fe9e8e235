"""/daily, and the announcement of each day's puzzle."""

import asyncio
import logging
from datetime import date

from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import errors
from bot.chat.cog import Cog, Services
from bot.games.contract import Refusal
from bot.screens.handlers.daily import DailyScreens

log = logging.getLogger(__name__)


class Daily(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._puzzles = services.game.daily
        self._locales = services.game.locales
        self._delivery = services.delivery
        self._announcing = asyncio.Lock()
        self._screens = DailyScreens(self._puzzles)
        self.router.handlers.update(self._screens.handlers)

    @app_commands.command(description="Today's puzzle: the same hand for everyone, and one try")
    @app_commands.describe(share="Once you have solved it: post your time in this channel")
    async def daily(self, interaction: Interaction, share: bool = False) -> None:
        await self.answer(interaction, self._screens.share if share else self._screens.play)

    @commands.Cog.listener()
    async def on_new_day(self, day: date, present: frozenset[int]) -> None:
        await self._puzzles.tidy(day)

    @commands.Cog.listener()
    async def on_announcements_due(self, present: frozenset[int]) -> None:
        async with self._announcing:
            async for guild_id, channel_id, day in self._puzzles.announcements_due(present):
                try:
                    announcement = await self._screens.announcement(guild_id, day)
                    locale = self._locales.of_server(guild_id)
                    await self._delivery.post(channel_id, announcement.read_in(locale))
                except Refusal as refusal:
                    log.warning("There is no daily puzzle for %d: %s", guild_id, refusal)
                except errors.FAILURES as error:
                    log.info("Couldn't announce the daily puzzle in %d: %s", guild_id, error)
                    if getattr(error, "code", None) in errors.BLOCKED | errors.CHANNEL_GONE:
                        await self._puzzles.stop_announcing(guild_id)
