"""/play shape"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
)


class Shape(VariantCog):
    variant = "shape"

    @describe_crossword_options(
        shape="house, flower, bird, cat, fish, rabbit, elephant, or your own for the table to judge"
    )
    async def open(
        self,
        interaction: Interaction,
        shape: Text | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Shape: build a crossword that looks like a house, a bird or a cat"""
        await self.open_lobby(interaction, language, shape=shape, checks=checks, length=length)
