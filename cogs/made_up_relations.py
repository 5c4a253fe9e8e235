"""/play made-up-relations"""

from discord import Interaction

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
)


class MadeUpRelations(VariantCog):
    variant = "made-up-relations"

    @describe_crossword_options(
        calls="Your words for Split, Peel and Dump: Sploof, Plob, Drimp",
        stash="Set the hardest letters aside, for anyone to take or put back",
    )
    async def open(
        self,
        interaction: Interaction,
        calls: Text | None = None,
        stash: bool | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Made-up Words Relations: invented words that cross must be related"""
        await self.open_lobby(
            interaction, language, calls=calls, stash=stash, checks=checks, length=length
        )
