"""/play word-limit"""

from discord import Interaction

from bot.chat.cog import Text, VariantCog
from bot.chat.crossword_options import Checks, Length, describe_options
from bot.screens.crossword.presenter import CrosswordPresenter


class WordLimit(VariantCog):
    variant = "word-limit"
    presenter = CrosswordPresenter(
        "Your crossword may hold only so many words, so make them long ones."
    )

    @describe_options(limit="medium, high, or a number of words")
    async def open(
        self,
        interaction: Interaction,
        limit: Text | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """Word Limit: a crossword may hold only so many words"""
        await self.open_lobby(interaction, word_limit=limit, checks=checks, length=length)
