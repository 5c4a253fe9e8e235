"""/play no-es"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    describe_crossword_options,
)


class NoEs(VariantCog):
    variant = "no-es"

    @describe_crossword_options(
        consonants="How many consonants go too; 25 restores the usual share of vowels"
    )
    async def open(
        self,
        interaction: Interaction,
        consonants: app_commands.Range[int, 0, 25] | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """No E's: play without that most common symbol"""
        await self.open_lobby(
            interaction, language, consonants=consonants, checks=checks, length=length
        )
