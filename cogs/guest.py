from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.screens.handlers.guests import GuestScreens


class Guest(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._screens = GuestScreens(services.game.guests)

    @app_commands.command(description="Get a link and a QR code that seat someone with no Discord")
    @app_commands.describe(revoke="Stop this lobby's link from working instead")
    async def guest(self, interaction: Interaction, revoke: bool = False) -> None:
        await self.answer(interaction, self._screens.revoke if revoke else self._screens.invite)
