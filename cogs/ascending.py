"""/play ascending"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import LANGUAGE, LanguageName


class Ascending(VariantCog):
    variant = "ascending"

    @app_commands.describe(
        letters="The length of the winning word: 10, or fewer for a short game",
        language=LANGUAGE,
    )
    async def open(
        self,
        interaction: Interaction,
        letters: app_commands.Range[int, 6, 10] | None = None,
        language: LanguageName | None = None,
    ) -> None:
        """Ascending Setanagrams: call a word of one letter, then two, and so on to ten"""
        await self.open_lobby(interaction, language, winning_length=letters)
