"""/play classic"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.crossword_options import Checks, Length, describe_options
from bot.screens.crossword.presenter import CrosswordPresenter


class Classic(VariantCog):
    variant = "classic"
    presenter = CrosswordPresenter(
        "Race to build a crossword from all your tiles. Finish, and everyone draws another."
    )

    @describe_options()
    async def open(
        self, interaction: Interaction, checks: Checks = None, length: Length = None
    ) -> None:
        """Classic Bananagrams: race to build a crossword from your tiles"""
        await self.open_lobby(interaction, checks=checks, length=length)
