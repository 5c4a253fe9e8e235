import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.screens.handlers.stats import Member, show_stats
from bot.screens.progress import Progress


class Stats(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._records = services.game.store.records
        self._nights = services.game.store.nights
        self._races = services.races.records
        self._progress = Progress(services.game)

    @app_commands.command(description="A player's record on this server")
    @app_commands.describe(
        player="You, if you leave this out",
        rival="Whoever they have met most, if you leave this out",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def stats(
        self,
        interaction: Interaction,
        player: discord.User | None = None,
        rival: discord.User | None = None,
    ) -> None:
        user = player or interaction.user
        shown = Member(user.id, user.display_name, user.name)
        against = Member(rival.id, rival.display_name, rival.name) if rival else None
        await self.answer(
            interaction,
            show_stats,
            self._records,
            self._nights,
            self._races,
            self._progress,
            shown,
            against,
        )
