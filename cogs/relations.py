"""/play relations"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
)
from bot.games.crossword import moves
from bot.games.text import read_letter


class Relations(VariantCog):
    variant = "relations"

    @describe_crossword_options(
        stash="Set the hardest letters aside, for anyone to take or put back"
    )
    async def open(
        self,
        interaction: Interaction,
        stash: bool | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Relations: words that cross must be related"""
        await self.open_lobby(interaction, language, stash=stash, checks=checks, length=length)

    @app_commands.command(description="Take a tile from the stash")
    @app_commands.describe(letter="The tile to take")
    async def take(self, interaction: Interaction, letter: Text) -> None:
        await self.play(interaction, lambda language: moves.Take(read_letter(letter, language)))

    @app_commands.command(description="Put one of its letters back in the stash")
    @app_commands.describe(letter="The tile to put back")
    async def stash(self, interaction: Interaction, letter: Text) -> None:
        await self.play(interaction, lambda language: moves.PutBack(read_letter(letter, language)))
