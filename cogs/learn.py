"""/learn, and the buttons that start a game."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.opening import Opener
from bot.screens.handlers.practice import PracticeScreens


class Learn(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._screens = PracticeScreens(services.game.practice)
        self.router.handlers.update(self._screens.handlers)
        self.router.handlers.update(Opener(services.game.lobbies, services.game.practice).handlers)

    @app_commands.command(description="Learn to play, in a private game of two minutes")
    async def learn(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._screens.learn)
