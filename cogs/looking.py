"""Bringing up a panel, a board or the table."""

from dataclasses import replace
from typing import Literal

from discord import Interaction, app_commands

from bot.games.contract import Refusal
from bot.tables.draft import not_seated
from bot.ui.audience import PUBLIC
from bot.ui.cog import Choices, DeskCog, Text, control
from bot.ui.players import find_player, player_choices
from bot.ui.replies import Instead, Panel, PublicTable, Reply
from bot.ui.visit import Visit


class Looking(DeskCog):
    @app_commands.command(description="Show your private panel")
    @app_commands.describe(view="Switch your panels to text only, or back to pictures")
    async def hand(
        self, interaction: Interaction, view: Literal["pictures", "text"] | None = None
    ) -> None:
        await self.desk.answer(interaction, lambda visit: self.show_hand(visit, view))

    @app_commands.command(description="Show one player's board, large")
    @app_commands.describe(player="Whose board; yours, if you leave this out")
    async def board(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.desk.answer(interaction, lambda visit: self.show_board(visit, player))

    @app_commands.command(description="Bring this channel's table down to the latest message")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def table(self, interaction: Interaction) -> None:
        async def show(visit: Visit) -> Reply:
            table = await visit.table(or_latest=True)
            visit.hold(table.id, PUBLIC)
            return PublicTable(table)

        await self.desk.answer(interaction, show)

    @app_commands.command(description="Pick which of your games your commands in this DM are for")
    @app_commands.allowed_contexts(guilds=False, dms=True)
    async def switch(self, interaction: Interaction) -> None:
        async def ask(visit: Visit) -> Reply:
            self.desk.unplaced.pop(visit.user_id, None)
            if len(await self.house.hall.of_player(visit.user_id)) > 1:
                return await self.desk.game_picker(visit)
            return Panel(await visit.table())

        await self.desk.answer(interaction, ask)

    @board.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Visit(self.house, interaction).peek(), typed)

    @control("switch")
    async def picked_game(self, visit: Visit) -> Reply:
        """The desk has noted the pick. What remains is the command that prompted it, if any."""
        handler = self.desk.unplaced.pop(visit.user_id, None) or self.show_hand
        reply = await handler(visit)
        return replace(reply, afresh=True) if isinstance(reply, Panel) else reply

    @control("hand")
    async def show_hand(self, visit: Visit, view: str | None = None) -> Reply:
        if view := view or visit.control.argument:
            await self.house.store.preferences.change(visit.user_id, text_only=view == "text")
        table = await visit.table()
        if visit.user_id not in table.people:
            raise Refusal(not_seated(table))
        return Panel(table)

    @control("choose")
    async def choose(self, visit: Visit) -> Reply:
        return Panel(await visit.table(), choice=visit.control.argument)

    @control("board")
    async def show_board(self, visit: Visit, player: str | None = None) -> Reply:
        table = await visit.table(or_latest=True)
        if table.state is None:
            raise Refusal("There are no boards until the game starts.")
        if player:
            seat = find_player(table, player)
        else:
            seat = int(visit.control.argument or table.people.get(visit.user_id, 0))
        screen = self.house.screens.board(table, seat, visit.preferences)
        return Instead(screen) if visit.control.argument else screen
