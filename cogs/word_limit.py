"""/play word-limit"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
)


class WordLimit(VariantCog):
    variant = "word-limit"

    @describe_crossword_options(limit="medium, high, or a number of words")
    async def open(
        self,
        interaction: Interaction,
        limit: Text | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Word Limit: a crossword may hold only so many words"""
        await self.open_lobby(interaction, language, word_limit=limit, checks=checks, length=length)
