"""/play themed"""

from discord import Interaction, app_commands

from bot.chat.cog import VariantCog
from bot.chat.command_options import (
    Checks,
    Choices,
    LanguageName,
    Length,
    Text,
    describe_crossword_options,
    matching,
)
from bot.games.crossword import moves
from bot.games.crossword.constraints.themed import SURPRISES
from bot.games.crossword.options import SURPRISE
from bot.screens.crossword.settings import read_theme


class Themed(VariantCog):
    variant = "themed"

    @describe_crossword_options(theme="Any theme; or: surprise me; or: one each")
    async def open(
        self,
        interaction: Interaction,
        theme: Text | None = None,
        checks: Checks = None,
        length: Length = None,
        language: LanguageName | None = None,
    ) -> None:
        """Themed: every word must fit a theme"""
        await self.open_lobby(interaction, language, theme=theme, checks=checks, length=length)

    @app_commands.command(description="Change your own theme, while your grid is empty")
    @app_commands.describe(theme="Any theme, or: surprise me")
    async def theme(self, interaction: Interaction, theme: Text) -> None:
        await self.play(interaction, lambda _: moves.ChangeTheme(read_theme(theme)))

    @theme.autocomplete("theme")
    async def suggestions(self, interaction: Interaction, typed: str) -> Choices:
        return matching([SURPRISE, *SURPRISES], typed)
