"""/play collaboration"""

from discord import Interaction, app_commands

from bot.chat.command_options import Choices, Text, matching_players
from bot.chat.variant_cog import CrosswordCog
from bot.screens.crossword.constraints.collaboration import pass_tile


class Collaboration(CrosswordCog):
    """Collaboration: build one crossword together, against the clock"""

    variant = "collaboration"
    options = {"peel": "peel"}

    @app_commands.command(description="Pass a tile to a team-mate")
    @app_commands.describe(letter="The tile to pass", player="Who gets it")
    async def give(
        self, interaction: Interaction, letter: Text, player: Text | None = None
    ) -> None:
        await self.answer(interaction, pass_tile, letter, player)

    @give.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)
