"""Bringing up a panel, a board or the table."""

from dataclasses import replace
from typing import Literal

from discord import Interaction, app_commands

from bot.chat.audience import PUBLIC
from bot.chat.cog import Choices, Cog, Text, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.screens.players import find_player, player_choices
from bot.screens.replies import Instead, Panel, PublicTable, Reply
from bot.tables.draft import not_seated


class Looking(Cog):
    @app_commands.command(description="Show your private panel")
    @app_commands.describe(view="Switch your panels to text only, or back to pictures")
    async def hand(
        self, interaction: Interaction, view: Literal["pictures", "text"] | None = None
    ) -> None:
        await self.desk.answer(interaction, lambda request: self.show_hand(request, view))

    @app_commands.command(description="Show one player's board, large")
    @app_commands.describe(player="Whose board; yours, if you leave this out")
    async def board(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.desk.answer(interaction, lambda request: self.show_board(request, player))

    @app_commands.command(description="Bring this channel's table down to the latest message")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def table(self, interaction: Interaction) -> None:
        async def show(request: Request) -> Reply:
            table = await request.table(or_latest=True)
            request.hold(table.id, PUBLIC)
            return PublicTable(table)

        await self.desk.answer(interaction, show)

    @app_commands.command(description="Pick which of your games your commands in this DM are for")
    @app_commands.allowed_contexts(guilds=False, dms=True)
    async def switch(self, interaction: Interaction) -> None:
        async def ask(request: Request) -> Reply:
            self.desk.unplaced.pop(request.user_id, None)
            if len(await self.house.hall.of_player(request.user_id)) > 1:
                return await self.desk.game_picker(request)
            return Panel(await request.table())

        await self.desk.answer(interaction, ask)

    @board.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed)

    @control("switch")
    async def picked_game(self, request: Request) -> Reply:
        """The desk has noted the pick. What remains is the command that prompted it, if any."""
        handler = self.desk.unplaced.pop(request.user_id, None) or self.show_hand
        reply = await handler(request)
        return replace(reply, afresh=True) if isinstance(reply, Panel) else reply

    @control("hand")
    async def show_hand(self, request: Request, view: str | None = None) -> Reply:
        if view := view or request.control.argument:
            await self.house.store.preferences.change(request.user_id, text_only=view == "text")
        table = await request.table()
        if request.user_id not in table.people:
            raise Refusal(not_seated(table))
        return Panel(table)

    @control("choose")
    async def choose(self, request: Request) -> Reply:
        return Panel(await request.table(), choice=request.control.argument)

    @control("board")
    async def show_board(self, request: Request, player: str | None = None) -> Reply:
        table = await request.table(or_latest=True)
        if table.state is None:
            raise Refusal("There are no boards until the game starts.")
        if player:
            seat = find_player(table, player)
        else:
            seat = int(request.control.argument or table.people.get(request.user_id, 0))
        screen = self.house.screens.board(table, seat, request.preferences)
        return Instead(screen) if request.control.argument else screen
