"""Long games: finding them, pausing them, and taking over a seat."""

from discord import Interaction, app_commands

from bot.chat.cog import Choices, Cog, Text, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control, Menu, Screen
from bot.screens.markup import countdown, lines, small
from bot.screens.players import find_player, player_choices
from bot.screens.replies import Instead, Panel, Reply
from bot.tables import actions, turns
from bot.tables.table import AnyTable, Pause, Phase, Resume

_GAMES_LISTED = 25


class Turns(Cog):
    @app_commands.command(description="Your running games, and where it is your turn")
    async def games(self, interaction: Interaction) -> None:
        await self.desk.answer(interaction, self._list_games)

    @app_commands.command(description="Call a vote to pause a game that takes turns")
    async def pause(self, interaction: Interaction) -> None:
        await self._do(interaction, actions.Propose(Pause()))

    @app_commands.command(description="Vote to resume, or take your seat back from the computer")
    async def resume(self, interaction: Interaction) -> None:
        async def resume(request: Request) -> Reply:
            paused = (await request.table()).paused
            return Panel(
                await request.do(actions.Propose(Resume()) if paused else actions.StillHere())
            )

        await self.desk.answer(interaction, resume)

    @app_commands.command(description="Ask to take over a seat that the computer is playing")
    @app_commands.describe(player="Whose seat")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def substitute(self, interaction: Interaction, player: Text | None = None) -> None:
        await self.desk.answer(interaction, lambda request: self.volunteer(request, player))

    @substitute.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed, turns.is_open)

    @control("substitute")
    async def volunteer(self, request: Request, player: str | None = None) -> Reply:
        table = await request.table()
        seats = [seat for seat, each in enumerate(table.players) if turns.is_open(each)]
        if player or request.control.argument:
            seats = [find_player(table, player) if player else int(request.control.argument)]
        if not seats:
            raise Refusal("Every seat has someone in it. One opens when a player leaves.")
        if len(seats) > 1:
            choices = (
                Button(table.players[seat].name, Control("substitute", table.id, str(seat)))
                for seat in seats
            )
            return Screen.of("Whose seat would you take?", Menu("Seat…", choices))
        table = await request.do(actions.Volunteer(seats[0]))
        if request.user_id in table.people:
            return Panel(table)
        return Instead(
            Screen.of("The table is voting on it. If they agree, your panel comes by DM.")
        )

    async def _do(self, interaction: Interaction, action: actions.PersonsAction) -> None:
        async def do(request: Request) -> Reply:
            return Panel(await request.do(action))

        await self.desk.answer(interaction, do)

    async def _list_games(self, request: Request) -> Reply:
        tables = await self.house.hall.of_player(request.user_id)
        if not tables:
            return "You aren't in a game. Open one in a server, with /play."
        tables.sort(key=lambda table: table.people[request.user_id] not in turns.waiting_for(table))
        shown, title = tables[:_GAMES_LISTED], self.house.screens.title
        rows = [
            f"**{title(table)}** in <#{table.channel_id}> · {self._state(table, request.user_id)}"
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
