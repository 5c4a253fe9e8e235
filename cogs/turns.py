"""Long games: finding them, pausing them, and taking over a seat."""

from discord import Interaction, app_commands

from bot.games.contract import Refusal
from bot.tables import actions, turns
from bot.tables.table import AnyTable, Pause, Phase, Resume
from bot.ui.cog import Choices, DeskCog, Text, control
from bot.ui.markup import countdown, lines, small
from bot.ui.players import find_player, player_choices
from bot.ui.replies import Instead, Panel, Reply
from bot.ui.screen import Button, Control, Menu, Screen
from bot.ui.visit import Visit

_GAMES_LISTED = 25


class Turns(DeskCog):
    @app_commands.command(description="Your running games, and where it is your turn")
    async def games(self, interaction: Interaction) -> None:
        await self.desk.answer(interaction, self._list_games)

    @app_commands.command(description="Call a vote to pause a game that takes turns")
    async def pause(self, interaction: Interaction) -> None:
        await self._do(interaction, actions.Propose(Pause()))

    @app_commands.command(description="Vote to resume, or take your seat back from the computer")
    async def resume(self, interaction: Interaction) -> None:
        async def resume(visit: Visit) -> Reply:
            paused = (await visit.table()).paused
            return Panel(
                await visit.do(actions.Propose(Resume()) if paused else actions.StillHere())
            )

        await self.desk.answer(interaction, resume)

    @app_commands.command(description="Ask to take over a seat that the computer is playing")
    @app_commands.describe(player="Whose seat")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def substitute(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.desk.answer(interaction, lambda visit: self.volunteer(visit, player))

    @substitute.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Visit(self.house, interaction).peek(), typed, turns.is_open)

    @control("substitute")
    async def volunteer(self, visit: Visit, player: str | None = None) -> Reply:
        table = await visit.table()
        seats = [seat for seat, each in enumerate(table.players) if turns.is_open(each)]
        if player or visit.control.argument:
            seats = [find_player(table, player) if player else int(visit.control.argument)]
        if not seats:
            raise Refusal("Every seat has someone in it. One opens when a player leaves.")
        if len(seats) > 1:
            choices = (
                Button(table.players[seat].name, Control("substitute", table.id, str(seat)))
                for seat in seats
            )
            return Screen.of("Whose seat would you take?", Menu("Seat…", choices))
        table = await visit.do(actions.Volunteer(seats[0]))
        if visit.user_id in table.people:
            return Panel(table)
        return Instead(
            Screen.of("The table is voting on it. If they agree, your panel comes by DM.")
        )

    async def _do(self, interaction: Interaction, action: actions.PersonsAction) -> None:
        async def do(visit: Visit) -> Reply:
            return Panel(await visit.do(action))

        await self.desk.answer(interaction, do)

    async def _list_games(self, visit: Visit) -> Reply:
        tables = await self.house.hall.of_player(visit.user_id)
        if not tables:
            return "You aren't in a game. Open one in a server, with /play."
        tables.sort(key=lambda table: table.people[visit.user_id] not in turns.waiting_for(table))
        shown, title = tables[:_GAMES_LISTED], self.house.screens.title
        rows = [
            f"**{title(table)}** in <#{table.channel_id}> · {self._state(table, visit.user_id)}"
            for table in shown
        ]
        more = small(f"And {len(tables) - len(shown)} more.") * (len(tables) > len(shown))
        panels = (Button(title(t), Control("hand", t.id), detail=t.venue) for t in shown)
        return Screen.of(lines("### Your games", *rows, more), Menu("Open a panel…", panels))

    def _state(self, table: AnyTable, user_id: int) -> str:
        hall, seat = self.house.hall, table.people[user_id]
        if table.phase is Phase.LOBBY:
            return "in the lobby"
        if table.paused:
            return "paused"
        if table.players[seat].automatic:
            return "the computer is playing for you"
        if turn := turns.waiting_for(table).get(seat):
            ends = countdown(hall.clock.unix_time(turns.due(table, turn)))
            return f"🟢 **your turn**, which ends {ends}"
        return "not your turn" if hall.variants[table.variant].game.takes_turns else "under way"
