"""Bringing up a panel, a board or the table."""

from typing import Literal

from discord import Interaction, app_commands

from bot.chat.audience import PUBLIC
from bot.chat.cog import Cog, Services
from bot.chat.command_options import Choices, Text, matching_players
from bot.chat.request import ChatRequest
from bot.screens.handlers import looking
from bot.screens.replies import PublicTable, Reply


class Looking(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._preferences = services.game.store.preferences

    @app_commands.command(description="Show your private panel")
    @app_commands.describe(view="Switch your panels to text only, or back to pictures")
    async def hand(
        self, interaction: Interaction, view: Literal["pictures", "text"] | None = None
    ) -> None:
        await self.answer(interaction, looking.show_hand, self._preferences, view)

    @app_commands.command(description="Show one player's board, large")
    @app_commands.describe(player="Whose board; yours, if you leave this out")
    async def board(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.answer(interaction, looking.show_board_of, player)

    @app_commands.command(description="Bring this channel's table down to the latest message")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def table(self, interaction: Interaction) -> None:
        async def show(request: ChatRequest) -> Reply:
            table = await request.table(or_latest=True)
            request.hold_redraws(table.id, PUBLIC)
            return PublicTable(table)

        await self.answer(interaction, show)

    @app_commands.command(description="Pick which of your games your commands in this DM are for")
    @app_commands.allowed_contexts(guilds=False, dms=True, private_channels=False)
    async def switch(self, interaction: Interaction) -> None:
        await self.answer(interaction, self.router.picker.switch)

    @board.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)
