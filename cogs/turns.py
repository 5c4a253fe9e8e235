"""Long games: finding them, pausing them, and taking over a seat."""

from discord import Interaction, app_commands

from bot.chat.cog import Cog, Services
from bot.chat.command_options import Choices, Text, matching_players
from bot.screens.handlers import games, seating
from bot.tables import actions, turns
from bot.tables.table import Pause


class Turns(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._nights = services.game.nights
        self._races = services.races.records

    @app_commands.command(
        description="Your games, what waits for you, and this server's tables to join or watch"
    )
    async def games(self, interaction: Interaction) -> None:
        await self.answer(interaction, games.list_games, self._nights, self._races)

    @app_commands.command(description="Call a vote to pause a game that takes turns")
    async def pause(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.act, actions.Propose(Pause()))

    @app_commands.command(description="Vote to resume, or take your seat back from the computer")
    async def resume(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.resume)

    @app_commands.command(description="Ask to take over a seat that the computer is playing")
    @app_commands.describe(player="Whose seat")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def substitute(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.answer(interaction, seating.volunteer_for, player)

    @substitute.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(
            await self.router.request_for(interaction), typed, turns.takes_a_substitute
        )
