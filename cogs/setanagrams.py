"""/play setanagrams, and the command that Ascending Setanagrams shares with it."""

from discord import Interaction, app_commands

from bot.chat.variant_cog import VariantCog
from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Pass
from bot.games.setanagrams.options import MINIMUMS, Size
from bot.screens.options import Choice, Setting
from bot.text import listed, msg
from bot.words.language import Language

#: An option of the command only, and not of the lobby: another way to pick the grid.
_MINIMUM = Setting(
    "minimum",
    msg("Minimum"),
    tuple(Choice(letters, str(letters)) for letters in set(MINIMUMS.values())),
    description="The shortest word; a longer one brings a larger grid",
)


def choose_grid(minimum: object, grid: object) -> Size:
    """The grid that suits the chosen minimum and grid, either of which may be None."""
    suited = [size for size in Size if minimum in (None, MINIMUMS[size])]
    if grid is not None and grid not in suited:
        raise Refusal(
            msg(
                "A minimum of {minimum} is played on the {sizes} grid.",
                minimum=str(minimum),
                sizes=listed(suited, "or"),
            )
        )
    return Size(str(grid)) if grid else suited[0]


class Setanagrams(VariantCog):
    """Setanagrams: race to spot words in a shared grid"""

    variant = "setanagrams"
    options = {"grid": "grid", "scoring": "scoring"}

    def settings(self, language: Language) -> dict[str, Setting]:
        return {"minimum": _MINIMUM} | super().settings(language)

    def lobby_options(self, chosen: dict[str, object]) -> dict[str, object]:
        grid = choose_grid(chosen.pop("minimum", None), chosen.get("grid"))
        return chosen | {"grid": grid.value}

    @app_commands.command(
        description="Setanagrams: ask for more tiles, or pass if the bag is empty"
    )
    async def more(self, interaction: Interaction) -> None:
        await self.play(interaction, Pass())
