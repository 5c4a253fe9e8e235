"""/play no-es"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.crossword_options import Checks, Length, describe_options
from bot.screens.crossword.presenter import CrosswordPresenter


class NoEs(VariantCog):
    variant = "no-es"
    presenter = CrosswordPresenter(
        "Build your crossword without our most common symbol. It is missing from this blurb, too."
    )

    @describe_options(
        consonants="How many consonants go too; 25 restores the usual share of vowels"
    )
    async def open(
        self,
        interaction: Interaction,
        consonants: app_commands.Range[int, 0, 25] | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """No E's: play without that most common symbol"""
        await self.open_lobby(interaction, consonants=consonants, checks=checks, length=length)
