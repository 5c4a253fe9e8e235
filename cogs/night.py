"""/night"""

from typing import Literal

import discord
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat import opening
from bot.chat.cog import Cog, Services
from bot.chat.command_options import LanguageName, VariantName
from bot.chat.ping_role import require_pingable
from bot.chat.request import ChatRequest
from bot.nights.night import FEWEST_MINUTES, MOST_MINUTES, MOST_ROUNDS, Schedule
from bot.screens.night.hosting import NightHosts
from bot.screens.night.playing import NightPlayers
from bot.screens.night.setup import NightSetup, Wishes
from bot.screens.replies import Reply
from bot.service.nights.plans import EVENINGS
from bot.text import labelled

_EVENINGS = [
    app_commands.Choice(name=str(labelled(each.title, each.detail)), value=name)
    for name, each in EVENINGS.items()
]


class Night(Cog):
    night = app_commands.Group(
        name="night",
        description="Game night: several tables, over several rounds",
        allowed_contexts=app_commands.AppCommandContext(
            guild=True, dm_channel=False, private_channel=False
        ),
        allowed_installs=app_commands.AppInstallationType(guild=True, user=False),
    )

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._nights = services.game.nights
        self._lobbies = services.game.lobbies
        self._messages = services.night_messages
        self._setup = NightSetup(self._nights, self._messages.board)
        self._hosts = NightHosts(self._nights, self._setup)
        self._players = NightPlayers(self._nights, self._messages.board)
        for screens in (self._setup, self._hosts, self._players):
            self.router.handlers.update(screens.handlers)

    @night.command(description="Post a sign-up for a game night in this channel")
    @app_commands.describe(
        when="Such as 8pm, Friday 19:30 or in 30 minutes; when you say, if you leave this out",
        weekly="Repeat it at that time every week",
        evening="A ready-made plan, which the other options change",
        format="Swiss, where everyone plays every round, if you leave this out",
        game="For every round; quick Classic, if you leave this out",
        rounds="Of a Swiss night; 3, if you leave this out",
        minutes="The time limit of a round; 15, if you leave this out",
        pairs="Play one against one, and not at tables of about four",
        role="A role to invite with a ping",
        language="Of its words and tiles; the server's, if you leave this out",
        remind="Ping those who signed up 15 minutes before; on, if you leave this out",
    )
    @app_commands.choices(evening=_EVENINGS)
    async def open(
        self,
        interaction: Interaction,
        when: app_commands.Range[str, 1, 60] | None = None,
        weekly: bool = False,
        evening: str | None = None,
        format: Literal["swiss", "knockout"] | None = None,
        game: VariantName | None = None,
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] | None = None,
        minutes: app_commands.Range[int, FEWEST_MINUTES, MOST_MINUTES] | None = None,
        pairs: bool | None = None,
        role: discord.Role | None = None,
        remind: bool = True,
        language: LanguageName | None = None,
    ) -> None:
        async def open_here(request: ChatRequest) -> Reply:
            location = opening.night_location(request)
            self._lobbies.require_allowed_channel(request.require_server(), request.channel_id or 0)
            if role:
                require_pingable(request, role)
            timing = Schedule(weekly=weekly, remind=remind, role_id=role.id if role else None)
            wishes = Wishes(evening, format, game, rounds, minutes, pairs, language)
            return await self._setup.open(request, location, wishes, timing, when)

        await self.answer(interaction, open_here)

    @night.command(description="Sign up for the game night, or come back to it")
    async def join(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._players.join, None)

    @night.command(description="Withdraw from the game night; a game that you have begun stands")
    async def leave(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._players.leave, None)

    @night.command(description="The game night's standings, and your place")
    async def standings(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._players.standings, None, None)

    @night.command(description="Host or moderator: start the night, or its next round early")
    async def start(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._hosts.start, None, None, None)

    @night.command(description="Host or moderator: menus for the night's games, rounds and time")
    async def options(self, interaction: Interaction) -> None:
        await self.answer(interaction, self._hosts.show_controls, None)

    @night.command(description="Host or moderator: take someone out of the game night")
    @app_commands.describe(player="Who must go; a menu, if you leave this out")
    async def remove(self, interaction: Interaction, player: discord.User | None = None) -> None:
        if player is None:
            await self.answer(interaction, self._hosts.people, None)
        else:
            await self.answer(interaction, self._hosts.remove, None, player.id, None)

    @night.command(description="Host or moderator: end the game night as it stands")
    @app_commands.describe(for_good="For a weekly night: stop it from repeating")
    async def end(self, interaction: Interaction, for_good: bool | None = None) -> None:
        await self.answer(interaction, self._hosts.ask_to_end, None, for_good)

    @commands.Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self._messages.count_message(message)

    @commands.Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._nights.close_where(lambda night: night.channel_id == channel.id)
