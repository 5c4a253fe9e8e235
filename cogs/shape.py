"""/play shape"""

from discord import Interaction

from bot.ui.cog import Text, VariantCog
from bot.ui.crossword.cog import Checks, Length, describe_options
from bot.ui.crossword.presenter import CrosswordPresenter


class Shape(VariantCog):
    variant = "shape"
    presenter = CrosswordPresenter("At every peel, your crossword must look like the shape.")

    @describe_options(
        shape="house, flower, bird, cat, fish, rabbit, elephant, or your own for the table to judge"
    )
    async def open(
        self,
        interaction: Interaction,
        shape: Text | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """Shape: build a crossword that looks like a house, a bird or a cat"""
        await self.open_lobby(interaction, shape=shape, checks=checks, length=length)
