"""/learn, /practice, and the buttons that start a game."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import VariantName
from bot.chat.opening import StartButtons
from bot.screens.handlers.practice import PracticeScreens


class Learn(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._screens = PracticeScreens(services.game.practice)
        self.router.handlers.update(StartButtons(services.game.lobbies, self._screens).handlers)

    @app_commands.command(description="Learn to play, in a private game of two minutes")
    async def learn(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._screens.learn)

    @app_commands.command(description="Play a private game against the computer, for no record")
    @app_commands.describe(game="Classic, if you leave this out")
    async def practice(self, interaction: Interaction, game: VariantName | None = None) -> None:
        await self.answer(interaction, self._screens.open, game or "classic")
