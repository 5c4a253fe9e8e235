"""/play shape"""

from discord import Interaction

from bot.chat.cog import Text, VariantCog
from bot.chat.crossword_options import Checks, Length, describe_options
from bot.screens.crossword.presenter import CrosswordPresenter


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
