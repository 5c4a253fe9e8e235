from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services


class Live(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._entrance = services.live_entrance
        self.router.handlers.update(self._entrance.handlers)

    @app_commands.command(description="Get your private link to this game's touch page")
    async def live(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._entrance.give_link)
