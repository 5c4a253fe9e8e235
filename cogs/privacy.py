"""A person's own data, and a server's once the bot has been removed from it."""

import gzip
from datetime import date
from typing import Literal

import discord
import msgspec
from discord import Interaction, app_commands
from discord.ext import commands

from bot.chat.cog import Cog, control
from bot.chat.request import Request
from bot.games.contract import Refusal
from bot.screens.blocks import Button, Control, Row, Screen
from bot.screens.replies import Download, Instead, Reply
from bot.store.servers import GRACE_SECONDS
from bot.tables.actions import Vanish

#: Well under Discord's limit on a file.
_LARGEST_UNPACKED = 4_000_000

_STORED = (
    "### Your data\nI store your Discord id and display name, your moves, results and ratings, "
    "your daily puzzle times, the words that you define, and your settings. I read no messages."
)
_WARNING = (
    "Erase your ratings, records, streak, definitions and settings, in every server? Your past "
    "games stay for the others, with your seat under no name. This can't be undone."
)


class Privacy(Cog):
    @app_commands.command(description="See, export or erase what I store about you")
    @app_commands.describe(action="You are asked to confirm before anything is erased")
    async def privacy(
        self, interaction: Interaction, action: Literal["export", "erase"] | None = None
    ) -> None:
        await self.desk.answer(interaction, lambda request: self.act(request, action or ""))

    @control("privacy")
    async def act(self, request: Request, action: str = "") -> Reply:
        def button(label: str, following: str) -> Button:
            return Button(label, Control("privacy", 0, following))

        match action or request.control.argument:
            case "export":
                data = {
                    "user_id": request.user_id,
                    **await self.house.store.people.export(request.user_id),
                }
                name, text = "bunchbot-data.json", msgspec.json.format(msgspec.json.encode(data))
                if len(text) > _LARGEST_UNPACKED:
                    name, text = f"{name}.gz", gzip.compress(text)
                return Download("All that I store about you:", name, text)
            case "erase":
                return Screen.of(_WARNING, Row(button("Erase my data", "confirmed").danger()))
            case "confirmed":
                await self._erase(request.user_id)
                return Instead(Screen.of("Your data is erased."))
        return Screen.of(_STORED, Row(button("Export", "export"), button("Erase…", "erase")))

    async def _erase(self, user_id: int) -> None:
        hall, store = self.house.hall, self.house.store
        if await hall.of_player(user_id):
            raise Refusal("Finish or /leave your games first. /games lists them.")
        for table_id in await store.people.tables_visited(user_id):
            await hall.forget(table_id, user_id)
        await store.people.erase(user_id)
        store.preferences.forget(user_id)

    @commands.Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._removed_from(guild.id)

    @commands.Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.house.store.servers.change(guild.id, removed_at=None)

    @commands.Cog.listener()
    async def on_new_day(self, day: date, present: frozenset[int]) -> None:
        """This also catches removals and invitations that happened while the bot was down."""
        servers, now = self.house.store.servers, discord.utils.utcnow().timestamp()
        for guild_id in await servers.with_data():
            removed_at = servers.of(guild_id).removed_at
            if guild_id in present:
                await servers.change(guild_id, removed_at=None)
            elif removed_at is None:
                await self._removed_from(guild_id)
            elif now - removed_at >= GRACE_SECONDS:
                await servers.erase(guild_id)

    async def _removed_from(self, guild_id: int) -> None:
        now = discord.utils.utcnow().timestamp()
        await self.house.store.servers.change(guild_id, removed_at=now)
        for table_id in await self.house.store.tables.live_in_guild(guild_id):
            await self.house.hall.perform(table_id, Vanish())
