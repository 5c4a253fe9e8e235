from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.screens.handlers.review import Reviews


class Review(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._reviews = Reviews(services.game)
        # In place of the live table's, so that the command and its buttons share their work.
        self.router.handlers.update(self._reviews.handlers)

    @app_commands.command(description="What would have worked, in the last game that you finished")
    async def review(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._reviews.latest)
