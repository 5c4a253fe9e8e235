"""/play themed"""

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Text, VariantCog, control, matching
from bot.chat.crossword_options import Checks, Length, describe_options
from bot.chat.request import Request
from bot.games.crossword import moves
from bot.games.crossword.constraints.themed import SURPRISES
from bot.games.crossword.options import LONGEST_THEME, SURPRISE
from bot.screens.blocks import Field, Form
from bot.screens.crossword.presenter import CrosswordPresenter
from bot.screens.crossword.settings import read_theme
from bot.screens.replies import Reply


class Themed(VariantCog):
    variant = "themed"
    presenter = CrosswordPresenter(
        "Every word must fit the theme, plainly or by an excuse that the others accept."
    )

    @describe_options(theme="Any theme; or: surprise me; or: one each")
    async def open(
        self,
        interaction: Interaction,
        theme: Text | None = None,
        checks: Checks = None,
        length: Length = None,
    ) -> None:
        """Themed: every word must fit a theme"""
        await self.open_lobby(interaction, theme=theme, checks=checks, length=length)

    @app_commands.command(description="Change your own theme, while your grid is empty")
    @app_commands.describe(theme="Any theme, or: surprise me")
    async def theme(self, interaction: Interaction, theme: Text) -> None:
        await self.play(interaction, lambda: moves.ChangeTheme(read_theme(theme)))

    @theme.autocomplete("theme")
    async def suggestions(self, interaction: Interaction, typed: str) -> Choices:
        return matching([SURPRISE, *SURPRISES], typed)

    @control("theme")
    async def theme_form(self, request: Request) -> Reply:
        await request.table()
        if request.fields:
            return await request.play(moves.ChangeTheme(read_theme(request.fields["theme"])))
        field = Field("theme", "Your new theme", longest=LONGEST_THEME, value=SURPRISE)
        return Form("Change your theme", request.control, (field,))
