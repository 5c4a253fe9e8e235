"""/play setanagrams, and the command that Ascending Setanagrams shares with it."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat import opening
from bot.chat.cog import VariantCog
from bot.chat.command_options import LANGUAGE, LanguageName
from bot.chat.request import ChatRequest
from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Pass
from bot.games.setanagrams.options import MINIMUMS, Size
from bot.screens.replies import Reply


def choose_grid(minimum: int | None, grid: str | None) -> Size:
    """Either one settles the other."""
    suited = [size for size in Size if minimum in (None, MINIMUMS[size])]
    if grid is not None and grid not in suited:
        raise Refusal(f"A minimum of {minimum} is played on the {' or '.join(suited)} grid.")
    return Size(grid) if grid else suited[0]


class Setanagrams(VariantCog):
    variant = "setanagrams"

    @app_commands.describe(
        minimum="The shortest word; a longer one brings a larger grid",
        grid="3x4 for a minimum of 4, 3x5 or 4x4 for 5, and 3x6 for 6",
        scoring="alternate pays less for each length, and is the default at a minimum of 6",
        language=LANGUAGE,
    )
    async def open(
        self,
        interaction: Interaction,
        minimum: app_commands.Range[int, 4, 6] | None = None,
        grid: Literal["3x4", "3x5", "4x4", "3x6"] | None = None,
        scoring: Literal["standard", "alternate"] | None = None,
        language: LanguageName | None = None,
    ) -> None:
        """Setanagrams: race to spot words in a shared grid"""

        async def open_here(request: ChatRequest) -> Reply:
            changes = {"grid": choose_grid(minimum, grid).value}
            changes |= {"scoring": scoring} if scoring else {}
            changes |= {"language": request.tables.languages.read(language)} if language else {}
            return await opening.open_here(request, self.lobbies, self.variant, changes)

        await self.answer(interaction, open_here)

    @app_commands.command(
        description="Setanagrams: ask for more tiles, or pass if the bag is empty"
    )
    async def more(self, interaction: Interaction) -> None:
        await self.play(interaction, Pass())
