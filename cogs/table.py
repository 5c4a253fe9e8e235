"""Sitting down at a table, running it, and leaving it."""

from typing import Literal

import discord
import msgspec
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import opening
from bot.chat.cog import Choices, Cog, Text, control
from bot.chat.request import Request
from bot.players.contract import Level
from bot.screens.blocks import Menu, Row, Screen
from bot.screens.markup import escape
from bot.screens.players import find_player, player_choices
from bot.screens.presenter import action_button
from bot.screens.replies import Instead, Panel, Reply
from bot.tables import actions
from bot.tables.actions import PersonsAction
from bot.tables.table import Phase, Stop


async def act(request: Request, action: PersonsAction) -> Reply:
    """Apply an action, and answer with whatever best shows that it worked."""
    before = await request.table()
    table = await request.do(action)
    match action:
        case actions.SetOptions():
            return Instead(request.house.screens.options(table))
        case actions.AddComputer() | actions.SetLevel():
            return None if request.interaction.message else f"{table.players[-1].name} has joined."
        case actions.Leave():
            return Instead(Screen.of("You have left the game."))
        case actions.Remove(key) if before.is_run_by(request.person):
            name = next(player.name for player in before.players if player.key == key)
            return Instead(Screen.of(f"{escape(name)} is no longer in the game."))
        case actions.End():
            return Instead(Screen.of("You ended the game."))
    return Panel(table) if request.user_id in table.people else "Done."


class Table(Cog):
    async def do(self, interaction: Interaction, action: PersonsAction) -> None:
        await self.desk.answer(interaction, lambda request: act(request, action))

    @app_commands.command(description="Take a seat in this channel's lobby")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def join(self, interaction: Interaction) -> None:
        await self.do(interaction, actions.Join())

    @app_commands.command(description="Give a seat in your lobby to a computer player")
    @app_commands.describe(level="How well it plays; medium, if you leave this out")
    async def computer(
        self, interaction: Interaction, level: Literal["easy", "medium", "hard"] = "medium"
    ) -> None:
        await self.do(interaction, actions.AddComputer(Level(level)))

    @app_commands.command(description="Deal, and start your game")
    async def start(self, interaction: Interaction) -> None:
        await self.do(interaction, actions.Start())

    @app_commands.command(description="Leave the game; the others play on")
    async def leave(self, interaction: Interaction) -> None:
        await self.do(interaction, actions.Leave())

    @app_commands.command(description="Host or moderator: end the game, with no result")
    async def end(self, interaction: Interaction) -> None:
        await self.do(interaction, actions.End())

    @app_commands.command(description="Take a player out; if you aren't the host, by a vote")
    @app_commands.describe(player="Who must go")
    async def remove(self, interaction: Interaction, player: Text) -> None:
        async def remove(request: Request) -> Reply:
            table = await request.table()
            return await act(request, actions.Remove(table.players[find_player(table, player)].key))

        await self.desk.answer(interaction, remove)

    @app_commands.command(
        description="Call a vote to end the game, and rank everyone as they stand"
    )
    async def stuck(self, interaction: Interaction) -> None:
        await self.do(interaction, actions.Propose(Stop()))

    @app_commands.command(description="Answer the vote that is waiting for you")
    @app_commands.describe(agree="Do you agree?")
    async def vote(self, interaction: Interaction, agree: bool) -> None:
        await self.do(interaction, actions.CastBallot(None, agree))

    @app_commands.command(description="Play this channel's last game again")
    @app_commands.allowed_contexts(guilds=True, dms=False)
    async def rematch(self, interaction: Interaction) -> None:
        await self.desk.answer(interaction, opening.rematch)

    @remove.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return player_choices(await Request(self.house, interaction).peek(), typed)

    @control("do")
    async def press_action(self, request: Request) -> Reply:
        return await act(request, msgspec.json.decode(request.control.argument, type=PersonsAction))

    @control("move")
    async def press_move(self, request: Request) -> Reply:
        game = self.house.hall.variants[(await request.table()).variant].game
        return await request.play(
            msgspec.json.decode(request.control.argument, type=game.move_type)
        )

    @control("thread")
    async def press_thread(self, request: Request) -> Reply:
        return await opening.open_in_thread(request)

    @control("rematch")
    async def press_rematch(self, request: Request) -> Reply:
        return await opening.rematch(request)

    @control("leave")
    async def confirm_leave(self, request: Request) -> Reply:
        leave = action_button("Leave", (await request.table()).id, actions.Leave()).danger()
        return Screen.of("Leave this game? You can't come back to it.", Row(leave))

    @control("end")
    async def confirm_end(self, request: Request) -> Reply:
        table = await request.table()
        table.require_host(request.person, "end the game")
        end = action_button("End the game", table.id, actions.End()).danger()
        return Screen.of("End this game for everyone, with no result?", Row(end))

    @control("remove")
    async def choose_whom_to_remove(self, request: Request) -> Reply:
        table = await request.table()
        if table.phase is Phase.LOBBY or request.user_id not in table.people:
            table.require_host(request.person, "remove a player")
        players = [
            action_button(player.name, table.id, actions.Remove(player.key))
            for player in table.players
            if not player.left
        ]
        return Screen.of("Who must go?", Menu("Remove…", players))

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self.house.delivery.count_message(message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for channel_id in (channel.id, *threads):
            await self._vacate(channel_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._vacate(event.thread_id)

    async def _vacate(self, channel_id: int) -> None:
        if table := await self.house.hall.in_channel(channel_id):
            await self.house.hall.perform(table.id, actions.Vanish())
