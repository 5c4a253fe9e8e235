from typing import Literal

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import RecordedGameName
from bot.screens.handlers.leaderboard import Leaderboards, Query
from bot.store.results import OVERALL


class Leaderboard(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._leaderboards = Leaderboards(services.game.store, services.game.clock)
        self.router.handlers.update(self._leaderboards.handlers)

    @app_commands.command(description="This server's best players")
    @app_commands.describe(
        game="All games together, if you leave this out",
        by="What to rank by; rating, if you leave this out",
        period="All time, if you leave this out",
        page="The first, if you leave this out",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def leaderboard(
        self,
        interaction: Interaction,
        game: RecordedGameName | None = None,
        by: Literal["rating", "wins", "points", "fastest win", "longest word"] = "rating",
        period: Literal["today", "this week", "this month", "all time"] = "all time",
        page: app_commands.Range[int, 1, 100_000] = 1,
    ) -> None:
        query = Query(game or OVERALL, by, period, page - 1)
        await self.answer(interaction, self._leaderboards.show, query)
