"""The server's dictionary of made-up words."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.screens.handlers.glossary import GlossaryScreens


class Glossary(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._screens = GlossaryScreens(services.game.store.glossary)
        self.router.handlers.update(self._screens.handlers)

    @app_commands.command(description="The words that this server has made up")
    @app_commands.describe(search="Part of a word, or of its meaning")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def glossary(
        self, interaction: Interaction, search: app_commands.Range[str, 1, 40] | None = None
    ) -> None:
        await self.answer(interaction, self._screens.show, 0, search or "")
