"""/play amarillo, and its moves."""

from discord import Interaction, app_commands

from bot.chat.command_options import Text
from bot.chat.variant_cog import VariantCog
from bot.games.amarillo.moves import Place
from bot.games.text import read_letter
from bot.screens.amarillo import handlers
from bot.screens.amarillo.handlers import read_column


class Amarillo(VariantCog):
    """Amarillo: take turns to draft letters into words, and score them on a grid"""

    variant = "amarillo"
    options = {"pace": "pace", "groups": "groups"}

    @app_commands.command(description="Amarillo: take a group of tiles")
    @app_commands.describe(
        source="A tree's number, or: harvest",
        letter="Any letter of the group",
        line="The conga line to put them in, or 0 for the compost",
        compost="Tiles to compost, in order",
        anyway="Go ahead even if the line would be full and no word",
    )
    async def draft(
        self,
        interaction: Interaction,
        source: Text,
        letter: Text,
        line: app_commands.Range[int, 0, 5],
        compost: Text | None = None,
        anyway: bool = False,
    ) -> None:
        await self.answer(interaction, handlers.draft, source, letter, line, compost, anyway)

    @app_commands.command(description="Amarillo: score your top full line")
    @app_commands.describe(letter="The letter to keep", column="Where it goes in its row: A to E")
    async def score(self, interaction: Interaction, letter: Text, column: Text) -> None:
        await self.play(
            interaction, lambda language: Place(read_letter(letter, language), read_column(column))
        )
