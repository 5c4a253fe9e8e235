"""Wire the bot together."""

import asyncio
import importlib
import inspect
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta

import discord
from discord import app_commands
from discord.ext import commands

import cogs
from bot.chat.cog import Cog, VariantCog
from bot.chat.delivery import Delivery
from bot.chat.rendering import Studio
from bot.chat.request import House
from bot.chat.router import InteractionRouter
from bot.chat.sync import sync_commands
from bot.config import Config
from bot.screens.table import TableScreens
from bot.service.adviser import Adviser
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.service.scheduler import Scheduler
from bot.service.tables import TableNotFound, TableService
from bot.service.throttle import Throttle
from bot.store import Store
from bot.store.database import Database, StoreError
from bot.variants import HOSTED
from bot.words import load_lexicon
from bot.words.wordnet import WordNet

#: A table that changed this shortly before the bot stopped may not have been redrawn.
_UNDELIVERED_SECONDS = 60
_SECONDS_TO_FINISH = 5
_LONGEST_SLEEP = 24 * 60 * 60


class Bunchbot(commands.AutoShardedBot):
    def __init__(self, config: Config, *, online: bool = False) -> None:
        """An `online` bot paces its requests, slows floods, and draws in a second process.

        Each of those needs a real clock, so a simulation goes without.
        """
        super().__init__(
            command_prefix=(),
            help_command=None,
            # Messages are only counted, to tell when chat has buried a table.
            intents=discord.Intents(guilds=True, guild_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
            max_messages=None,
            shard_count=1,
        )
        self.config = config
        self._online = online
        self._studio = Studio(apart=online)
        self.desk: InteractionRouter
        self._running: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await asyncio.to_thread(load_lexicon)
        store = Store(await Database.open(self.config.database))
        try:
            reading = await store.tables.clock_reading()
            clock = Clock(lambda: discord.utils.utcnow().timestamp(), reading)
            await store.servers.load()
            lexicons = Lexicons(store.servers, family_filter=self.config.family_filter)
            hall = TableService(store.tables, HOSTED, clock, lexicons)
            screens = TableScreens(hall, Adviser(self.config.relatedness_model or None))
            delivery = Delivery(self, hall, store, screens, self._studio, paced=self._online)
            self.desk = InteractionRouter(
                House(
                    hall, store, screens, self._studio, delivery, WordNet.find(self.config.wordnet)
                ),
                Throttle() if self._online else None,
            )
            await self._add_cogs()
            await sync_commands(self)
        except BaseException:
            await store.database.close()
            raise
        self._running = asyncio.create_task(self._run(self.desk.house))

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.desk.route(interaction)

    async def on_message(self, message: discord.Message) -> None:
        """There are no prefix commands to look for."""

    async def close(self) -> None:
        if running := self._running:
            self._running = None
            await self.desk.drain(_SECONDS_TO_FINISH)
            await self.desk.house.delivery.finish(_SECONDS_TO_FINISH)
            running.cancel()
            await asyncio.wait([running])
        await self._studio.close()
        await super().close()

    async def _add_cogs(self) -> None:
        play = app_commands.Group(
            name="play",
            description="Open a lobby",
            allowed_contexts=app_commands.AppCommandContext(guild=True, dm_channel=False),
        )
        for kind in _discover_cogs():
            cog = kind(self.desk)
            await self.add_cog(cog, override=True)
            if isinstance(cog, VariantCog):
                play.add_command(cog.subcommand())
        self.tree.add_command(play, override=True)

    async def _run(self, house: House) -> None:
        """Keep the tables' time until cancelled, and then put the database away."""
        hall = house.hall
        alarm = Scheduler(hall, on_sooner=lambda: self.dispatch("alarm_moved"))
        calendar = asyncio.create_task(self._keep_days())
        try:
            for table_id in await hall.store.changed_since(hall.clock.now() - _UNDELIVERED_SECONDS):
                with suppress(TableNotFound):
                    house.delivery.refresh(await hall.table(table_id))
            while True:
                if (seconds := alarm.seconds_left()) <= 0:
                    await alarm.ring()
                    continue
                with suppress(TimeoutError):
                    await self.wait_for("alarm_moved", timeout=min(seconds, _LONGEST_SLEEP))
        finally:
            calendar.cancel()
            await alarm.stop()
            with suppress(StoreError):
                await hall.store.save_clock(hall.clock.now())
            await house.store.database.close()

    async def _keep_days(self) -> None:
        """At the start and each midnight, tell the cogs the date and the bot's servers."""
        await self.wait_until_ready()
        while True:
            day = discord.utils.utcnow().date()
            self.dispatch("new_day", day, frozenset(guild.id for guild in self.guilds))
            midnight = datetime.combine(day + timedelta(1), time(), UTC)
            while (seconds := (midnight - discord.utils.utcnow()).total_seconds()) > 0:
                with suppress(TimeoutError):
                    await self.wait_for("never", timeout=seconds)


def create_bot(config: Config) -> Bunchbot:
    """The bot, unconnected. It opens its database when it logs in."""
    return Bunchbot(config)


def _discover_cogs() -> Iterator[type[Cog]]:
    for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
        for _, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            if issubclass(kind, Cog) and kind.__module__ == found.name:
                yield kind
