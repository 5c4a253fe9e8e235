"""/play themed"""

from discord import Interaction, app_commands

from bot.chat.command_options import Choices, Text, matching
from bot.chat.variant_cog import CrosswordCog
from bot.games.crossword import moves
from bot.games.crossword.themes import SURPRISES
from bot.screens.crossword.constraints.themed import SURPRISE_ME, read_theme


class Themed(CrosswordCog):
    """Themed: every word must fit a theme"""

    variant = "themed"
    options = {"theme": "theme"}

    @app_commands.command(description="Change your own theme, while your grid is empty")
    @app_commands.describe(theme="Any theme, or: surprise me")
    async def theme(self, interaction: Interaction, theme: Text) -> None:
        await self.play(interaction, lambda _: moves.ChangeTheme(read_theme(theme)))

    @theme.autocomplete("theme")
    async def suggestions(self, interaction: Interaction, typed: str) -> Choices:
        request = await self.router.request_for(interaction)
        return matching(map(request.locale.plain, [SURPRISE_ME, *SURPRISES.values()]), typed)
