"""/play classic"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    describe_crossword_options,
)


class Classic(VariantCog):
    variant = "classic"

    @describe_crossword_options()
    async def open(
        self,
        interaction: Interaction,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Classic Bananagrams: race to build a crossword from your tiles"""
        await self.open_lobby(interaction, language, checks=checks, length=length)
