"""/daily: one hand for everyone, and one try."""

from datetime import date, timedelta

from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import Choices, LanguageName, Text
from bot.games.text import plain
from bot.screens.races.wording import day_name

_DAYS_OFFERED = 25


class Daily(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._puzzles = services.game.races.daily
        self._screens = services.races

    @app_commands.command(description="Today's puzzle: the same hand for everyone, and one try")
    @app_commands.describe(
        share="Once you have solved it: post your time in this channel",
        start="Deal at once, with no Start button",
        date="A past day, to play unranked",
        language="Of the words and tiles; the server's, if you leave this out",
    )
    async def daily(
        self,
        interaction: Interaction,
        share: bool = False,
        start: bool = False,
        date: Text | None = None,
        language: LanguageName | None = None,
    ) -> None:
        if share:
            await self.answer(interaction, self._screens.share)
        else:
            await self.answer(
                interaction, self._screens.playing.daily, date or "", language or "", start=start
            )

    @daily.autocomplete("date")
    async def past_days(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        today = await self._puzzles.today_for(request.user_id, request.guild_id)
        days = (today - timedelta(ago) for ago in range(1, _DAYS_OFFERED + 1))
        names = {str(day): request.locale.plain(day_name(day, "MMMMEEEEd")) for day in days}
        return [
            app_commands.Choice(name=name, value=day)
            for day, name in names.items()
            if plain(typed).strip() in plain(f"{name} {day}")
        ]

    @commands.Cog.listener()
    async def on_new_day(self, day: date, present: frozenset[int]) -> None:
        await self._puzzles.tidy(day)
