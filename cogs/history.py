"""/history"""

import discord
from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import VariantName
from bot.screens.handlers import history


class History(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._history = history.History(services.game.store.records, services.game.replays)
        self.router.handlers.update(self._history.handlers)

    @app_commands.command(description="This server's past games, to step through or export")
    @app_commands.describe(
        game="Only this game",
        player="Only this player's games",
        number="Open this one; the latest is 1",
        export="With a number: get its record as JSON",
    )
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def history(
        self,
        interaction: Interaction,
        game: VariantName | None = None,
        player: discord.User | None = None,
        number: app_commands.Range[int, 1, 1_000_000] | None = None,
        export: bool = False,
    ) -> None:
        variant, user_id = game or "", player.id if player else 0
        if number is None and not export:
            await self.answer(interaction, self._history.show_list, variant, user_id)
        else:
            await self.answer(
                interaction, self._history.show_game, variant, user_id, number or 1, export=export
            )
