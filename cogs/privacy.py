"""A person's own data, and a server's once the bot has been removed from it."""

from datetime import date
from functools import partial
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.cog import Cog, Services
from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.handlers.privacy import show_privacy


class Privacy(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._privacy = services.game.privacy
        self.router.handlers.update(
            routes(controls.PRIVACY.to(partial(show_privacy, privacy=self._privacy)))
        )

    @app_commands.command(description="See, export or erase what I store about you")
    @app_commands.describe(action="You are asked to confirm before anything is erased")
    async def privacy(
        self, interaction: Interaction, action: Literal["export", "erase"] | None = None
    ) -> None:
        await self.answer(interaction, show_privacy, action, self._privacy)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._privacy.left_server(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self._privacy.joined_server(guild.id)

    @commands.Cog.listener()
    async def on_new_day(self, day: date, present: frozenset[int]) -> None:
        await self._privacy.review_servers(present)
