"""/help and /rules"""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import VariantName
from bot.screens.handlers import guide


class Guide(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.router.handlers.update(guide.HANDLERS)

    @app_commands.command(description="How to get a game going, in a minute")
    async def help(self, interaction: Interaction) -> None:
        await self.answer(interaction, guide.show_help)

    @app_commands.command(description="The rules of a game")
    @app_commands.describe(game="The game here, if you leave this out")
    async def rules(self, interaction: Interaction, game: VariantName | None = None) -> None:
        await self.answer(interaction, guide.show_rules, game)
