from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.chat.command_options import Choices, Text, matching_players
from bot.screens.handlers import handicaps


class Handicap(Cog):
    @app_commands.command(description="Host: give a player in your lobby a hand of their own size")
    @app_commands.describe(
        player="Whose hand",
        tiles="How many tiles they are dealt; the usual, if you leave out this and hints",
        hints="Whether they may ask for hints",
    )
    async def handicap(
        self,
        interaction: Interaction,
        player: Text,
        tiles: app_commands.Range[int, 7, 42] | None = None,
        hints: bool | None = None,
    ) -> None:
        await self.answer(interaction, handicaps.set_for, player, tiles, hints)

    @handicap.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)
