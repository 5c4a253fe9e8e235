"""Sitting down at a table, running it, and leaving it."""

from contextlib import suppress
from functools import partial
from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import opening
from bot.chat.cog import Cog, Services
from bot.chat.command_options import Choices, Text, matching_players
from bot.chat.ping_role import PingRole
from bot.players.contract import Level
from bot.screens import controls
from bot.screens.controls import routes
from bot.screens.handlers import seating
from bot.service.tables import TableUnavailable
from bot.tables import actions


class Table(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tables = services.game.tables
        self._lobbies = services.game.lobbies
        self._delivery = services.delivery
        self._runs = services.races.playing
        self.router.handlers.update(
            PingRole(services.game.store.servers, services.game.clock).handlers
        )
        self.router.handlers.update(
            routes(
                controls.OPEN_IN_THREAD.to(partial(opening.open_in_thread, lobbies=self._lobbies)),
                controls.SECOND_TABLE.to(partial(opening.second_table, lobbies=self._lobbies)),
            )
        )

    @app_commands.command(description="Take a seat in this channel's lobby")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def join(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.act, actions.Join())

    @app_commands.command(description="Give a seat in your lobby to a computer player")
    @app_commands.describe(
        level="How well it plays; match keeps to your own pace; medium, if you leave this out"
    )
    async def computer(
        self, interaction: Interaction, level: Literal["easy", "medium", "hard", "match"] = "medium"
    ) -> None:
        await self.answer(interaction, seating.act, actions.AddComputer(Level(level)))

    @app_commands.command(description="Deal, and start your game")
    async def start(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._runs.start_whatever_waits)

    @app_commands.command(description="Leave the game, which is resigning; the others play on")
    async def leave(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.leave)

    @app_commands.command(
        description="Host or moderator: end the game with no result, or call a vote to"
    )
    async def end(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.end)

    @app_commands.command(description="Take a player out, or call a vote to")
    @app_commands.describe(player="Who must go")
    async def remove(self, interaction: Interaction, player: Text) -> None:
        await self.answer(interaction, seating.remove, player)

    @app_commands.command(
        description="Call a vote to end the game, and rank everyone as they stand"
    )
    async def stuck(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.stop)

    @app_commands.command(description="Answer the vote that is waiting for you")
    @app_commands.describe(agree="Do you agree?")
    async def vote(self, interaction: Interaction, agree: bool) -> None:
        await self.answer(interaction, seating.act, actions.CastBallot(None, agree))

    @app_commands.command(description="Play this channel's last game again")
    @app_commands.allowed_contexts(guilds=True, dms=False, private_channels=True)
    async def rematch(self, interaction: Interaction) -> None:
        await self.answer(interaction, seating.rematch, self._lobbies)

    @remove.autocomplete("player")
    async def players(self, interaction: Interaction, typed: str) -> Choices:
        return await matching_players(await self.router.request_for(interaction), typed)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self._delivery.count_message(message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        threads = [thread.id for thread in channel.guild.threads if thread.parent_id == channel.id]
        for channel_id in (channel.id, *threads):
            await self._close_table_in(channel_id)

    @commands.Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_table_in(event.thread_id)

    async def _close_table_in(self, channel_id: int) -> None:
        # A table that can't be loaded now is closed when it next tries to post.
        with suppress(TableUnavailable):
            if table := await self._tables.in_channel(channel_id):
                await self._tables.perform(table.id, actions.Vanish())
