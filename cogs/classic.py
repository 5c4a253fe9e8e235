"""/play classic"""

from typing import Literal

from discord import Interaction, app_commands

from bot.ui.cog import VariantCog
from bot.ui.crossword import CrosswordPresenter


class Classic(VariantCog):
    variant = "classic"
    presenter = CrosswordPresenter()

    @app_commands.describe(
        checks="strict refuses non-words at once; honour inspects them only at Bananas",
        length="How much of the bunch to play with; quick is best for a first game",
    )
    async def open(
        self,
        interaction: Interaction,
        checks: Literal["strict", "honour"] | None = None,
        length: Literal["full", "half", "quick"] | None = None,
    ) -> None:
        """Classic Bananagrams: race to build a crossword from your tiles"""
        await self.open_lobby(interaction, checks=checks, length=length)
