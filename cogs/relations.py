"""/play relations"""

from discord import Interaction, app_commands

from bot.chat.command_options import Text
from bot.chat.variant_cog import CrosswordCog
from bot.games.crossword import moves
from bot.games.text import read_letter


class Relations(CrosswordCog):
    """Relations: words that cross must be related"""

    variant = "relations"
    options = {"stash": "stash"}

    @app_commands.command(description="Take a tile from the stash")
    @app_commands.describe(letter="The tile to take")
    async def take(self, interaction: Interaction, letter: Text) -> None:
        await self.play(interaction, lambda language: moves.Take(read_letter(letter, language)))

    @app_commands.command(description="Put one of its letters back in the stash")
    @app_commands.describe(letter="The tile to put back")
    async def stash(self, interaction: Interaction, letter: Text) -> None:
        await self.play(interaction, lambda language: moves.PutBack(read_letter(letter, language)))
