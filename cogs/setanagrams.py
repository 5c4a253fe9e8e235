"""/play setanagrams, and the commands and form that Ascending Setanagrams shares with it."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat import opening
from bot.chat.cog import VariantCog, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.games.setanagrams.moves import Call, Pass
from bot.games.setanagrams.options import MINIMUMS, Size
from bot.games.setanagrams.view import View
from bot.games.text import LONGEST_WORD, read_word
from bot.games.tiles import spaced
from bot.screens.blocks import Field, Form
from bot.screens.replies import Reply
from bot.screens.setanagrams.presenter import CALL, PointsPresenter
from bot.screens.setanagrams.wording import wanted


def choose_grid(minimum: int | None, grid: str | None) -> Size:
    """Either one settles the other."""
    suited = [size for size in Size if minimum in (None, MINIMUMS[size])]
    if grid is not None and grid not in suited:
        raise Refusal(f"A minimum of {minimum} is played on the {' or '.join(suited)} grid.")
    return Size(grid) if grid else suited[0]


class Setanagrams(VariantCog):
    variant = "setanagrams"
    presenter = PointsPresenter()

    @app_commands.describe(
        minimum="The shortest word; a longer one brings a larger grid",
        grid="3x4 for a minimum of 4, 3x5 or 4x4 for 5, and 3x6 for 6",
        scoring="alternate pays less for each length, and is the default at a minimum of 6",
    )
    async def open(
        self,
        interaction: Interaction,
        minimum: app_commands.Range[int, 4, 6] | None = None,
        grid: Literal["3x4", "3x5", "4x4", "3x6"] | None = None,
        scoring: Literal["standard", "alternate"] | None = None,
    ) -> None:
        """Setanagrams: race to spot words in a shared grid"""

        async def open_here(request: Request) -> Reply:
            changes = {"grid": choose_grid(minimum, grid).value}
            changes |= {"scoring": scoring} if scoring else {}
            return await opening.open_here(request, self.variant, changes)

        await self.desk.answer(interaction, open_here)

    @app_commands.command(
        description="Setanagrams: ask for more tiles, or pass if the bag is empty"
    )
    async def more(self, interaction: Interaction) -> None:
        await self.play(interaction, Pass())

    @control(CALL)
    async def call_form(self, request: Request) -> Reply:
        await request.table()
        if request.fields:
            return await request.play(Call(read_word(request.fields["text"])))
        view = await request.own_view()
        if not isinstance(view, View) or view.seat is None:
            raise Refusal("You aren't playing in this game. Open one of your own with /play.")
        # The form covers the grid, so it repeats the tiles.
        tiles = " / ".join(map(spaced, view.grid.lines))
        field = Field("text", wanted(view, view.seat).capitalize(), tiles, longest=2 * LONGEST_WORD)
        return Form("Call a word", request.control, (field,))
