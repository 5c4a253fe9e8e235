"""/play made-up"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
)


class MadeUp(VariantCog):
    variant = "made-up"

    @describe_crossword_options(
        calls="Your words for Split, Peel and Dump: Sploof, Plob, Drimp",
        sayable="Refuse the likes of XKQZT (the default)",
    )
    async def open(
        self,
        interaction: Interaction,
        calls: Text | None = None,
        sayable: bool | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Made-up Words: no word may be real"""
        await self.open_lobby(
            interaction, language, calls=calls, sayable=sayable, checks=checks, length=length
        )
