from discord import Interaction, app_commands

from bot.chat.cog import Cog
from bot.screens.handlers import hints


class Hint(Cog):
    @app_commands.command(description="Get a nudge, or more, if the lobby allowed hints")
    @app_commands.describe(step="1 is a nudge, and the last is the move itself")
    async def hint(self, interaction: Interaction, step: app_commands.Range[int, 1, 9] = 1) -> None:
        await self.answer(interaction, hints.give_hint, step)
