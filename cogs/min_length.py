"""/play min-length"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    describe_crossword_options,
)


class MinLength(VariantCog):
    variant = "min-length"

    @describe_crossword_options(
        letters="The shortest word: 5 is a short game, 6 a hard one, 7 a very long one"
    )
    async def open(
        self,
        interaction: Interaction,
        letters: app_commands.Range[int, 3, 8] | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Minimum Word Length: no short words"""
        await self.open_lobby(
            interaction, language, min_length=letters, checks=checks, length=length
        )
