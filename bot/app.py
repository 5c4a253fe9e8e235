"""Wire the bot together: the game service, with Discord and the live table as its front ends."""

import asyncio
import importlib
import inspect
import pkgutil
from collections.abc import Iterator
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass
from datetime import date

import aiohttp
import discord
from discord import app_commands
from discord.ext import commands

import cogs
from bot.chat.activity import ActivitySignIn
from bot.chat.audience import ScreenCache
from bot.chat.cog import Cog, Services
from bot.chat.delivery import Delivery
from bot.chat.global_limit import GlobalLimit
from bot.chat.membership import Membership
from bot.chat.message_router import MessageRouter
from bot.chat.night_channel import NightChannels
from bot.chat.night_messages import NightMessages
from bot.chat.race_messages import RaceMessages
from bot.chat.reminder_messages import ReminderMessages
from bot.chat.rendering import MessageRenderer
from bot.chat.responding import Responder
from bot.chat.router import InteractionRouter
from bot.chat.sync import sync_commands
from bot.chat.time_source import DiscordTime
from bot.chat.token_channels import TokenChannels
from bot.chat.uploads import Uploads
from bot.chat.variant_cog import VariantCog
from bot.config import Config
from bot.render.renderer import Renderer
from bot.screens.handlers.at_table import table_handlers
from bot.screens.handlers.live import LiveEntrance
from bot.screens.night.board import Board
from bot.screens.night.wording import GameNames
from bot.screens.races.screens import RaceScreens
from bot.screens.request import Handlers
from bot.screens.table import TableScreens
from bot.service import throttle
from bot.service.game_service import GameService
from bot.store.errors import StoreError
from bot.variants import GAME_HANDLERS, HOSTED, PRESENTERS
from bot.web.activity import Activity
from bot.web.server import WebServer
from bot.words.wordnet import WordNet

#: A table that changed this shortly before the bot stopped may not have been redrawn.
_UNDELIVERED_SECONDS = 60
_SECONDS_TO_FINISH = 5
#: Discord allows 50, not counting what goes through an interaction.
_SENDS_A_SECOND = 45


@dataclass(frozen=True)
class RunOptions:
    #: With False, pictures are drawn in a thread.
    drawing_process: bool = True


class Bunchbot(commands.AutoShardedBot):
    #: `setup_hook` makes all of these, when the bot logs in.
    service: GameService
    screens: TableScreens
    delivery: Delivery
    night_messages: NightMessages
    race_messages: RaceMessages
    router: InteractionRouter
    messages: MessageRouter
    renderer: Renderer
    #: None unless the live table is switched on.
    web: WebServer | None = None

    def __init__(self, config: Config, options: RunOptions) -> None:
        trace = aiohttp.TraceConfig()
        # In this order, so that the limit is the last thing that a request waits for.
        self._uploads = Uploads(trace)
        self._global_limit = GlobalLimit(trace)
        super().__init__(
            command_prefix=(),
            help_command=None,
            # A server's messages come with no text. They are counted, to tell when chat has
            # buried a table. Only a DM to the bot is read.
            intents=discord.Intents(guilds=True, guild_messages=True, dm_messages=True),
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=True, private_channel=True
            ),
            allowed_installs=app_commands.AppInstallationType(guild=True, user=True),
            max_messages=None,
            shard_count=1,
            http_trace=trace,
        )
        self.config = config
        self._options = options
        self._running: asyncio.Task[None] | None = None
        self._shards_down: set[int] = set()

    async def setup_hook(self) -> None:
        self.service = await GameService.open(
            self.config, HOSTED, DiscordTime(self), self._parent_of
        )
        try:
            wordnet = WordNet.find(self.config.wordnet)
            handlers = {**table_handlers(self.service, wordnet), **GAME_HANDLERS}
            services = self._build_chat(handlers, wordnet)
            await self._add_cogs(services)
            await sync_commands(self)
            await self._serve_page(handlers, services.live_entrance)
        except BaseException:
            await self.service.close()
            raise
        self._running = asyncio.create_task(self._run())
        # Let the task start, so that cancelling it always closes the database.
        await asyncio.sleep(0)

    async def connect(self, *, reconnect: bool = True) -> None:
        # Let Discord say how many shards this many servers need.
        self.shard_count = None  # type: ignore[assignment]
        # Rate limits start only now. A simulator never connects, and as its clock stands still,
        # any limit would block it for good.
        self.service.admission.throttle = throttle.Throttle()
        self.delivery.limit_rate(_SENDS_A_SECOND)
        self._uploads.assume_slow_link()
        self.service.clock.set_running(False)
        skipping_stalls = asyncio.create_task(self.service.clock.skip_stalls())
        try:
            await super().connect(reconnect=reconnect)
        finally:
            skipping_stalls.cancel()

    async def close(self) -> None:
        if running := self._running:
            self._running = None
            await self.service.admission.drain(_SECONDS_TO_FINISH)
            await self._close_page()
            await self._token_channels.catching_up.finish(1)
            await asyncio.gather(
                self.delivery.finish(_SECONDS_TO_FINISH),
                self.messages.finish(_SECONDS_TO_FINISH),
                self.night_messages.finish(_SECONDS_TO_FINISH),
                self.race_messages.finish(_SECONDS_TO_FINISH),
            )
            running.cancel()
            await asyncio.wait([running])
        await super().close()

    async def fault(self) -> str | None:
        """Why the bot is unhealthy, if it is."""
        if fault := await self.service.fault():
            return fault
        if not self.is_ready() or any(shard.is_closed() for shard in self.shards.values()):
            return "not connected to Discord"
        return None if await self.renderer.is_working() else "the drawing process didn't answer"

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        await self.router.answer_press(interaction)

    async def on_message(self, message: discord.Message) -> None:
        await self.messages.answer(message)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        """Stop the game clock, so that nobody loses a turn while they can't reach the bot."""
        self._shards_down.add(shard_id)
        self.service.clock.set_running(False)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._shards_down.discard(shard_id)
        self.service.clock.set_running(not self._shards_down)

    on_shard_resumed = on_shard_connect

    def _build_chat(self, handlers: Handlers, wordnet: WordNet | None) -> Services:
        service = self.service
        tables, preferences = service.tables, service.store.preferences
        presence = service.presence if self.config.page_url else None
        self.renderer = Renderer(own_process=self._options.drawing_process)
        self.screens = TableScreens(tables, PRESENTERS, service.adviser, presence)
        cache = ScreenCache(tables, preferences, service.locales, service.replays, self.screens)
        renderer = MessageRenderer(self.renderer, service.store.servers, service.clock.source)
        self._token_channels = tokens = TokenChannels(renderer)
        self.delivery = Delivery(
            self,
            tables,
            service.presence,
            service.store.messages,
            preferences,
            cache,
            renderer,
            self._global_limit,
            tokens,
            service.admission.is_busy,
        )
        service.adviser.watchers.append(self.delivery.refresh)
        service.settings.watchers.append(self.delivery.refresh)
        races = RaceScreens(service)
        service.races.daily.is_member = Membership(self).is_member
        self.race_messages = RaceMessages(self, service, races, self.delivery, renderer, tokens)
        responder = Responder(
            self.delivery, self.race_messages, renderer, self._uploads, service.locales, tokens
        )
        self.router = InteractionRouter(
            tables,
            preferences,
            service.locales,
            service.store.names,
            service.admission,
            self.screens,
            self.delivery,
            responder,
            tokens,
        )
        self.router.handlers.update(handlers)
        self.messages = MessageRouter(
            tables,
            preferences,
            service.admission,
            self.screens,
            self.delivery,
            self.router.picker,
            self.router.observers,
        )
        entrance = LiveEntrance(
            service.links, self.config.page_url, has_activity=bool(self.config.client_secret)
        )
        self._night_channels = NightChannels(self, service.nights, self.delivery.queue)
        self.night_messages = NightMessages(
            self,
            service.nights,
            service.store.messages,
            Board(GameNames(tables, self.screens), service.clock),
            self._night_channels,
            self.delivery,
            renderer,
            service.locales,
        )
        return Services(
            service,
            self.router,
            self.delivery,
            wordnet,
            entrance,
            self.night_messages,
            races,
            self.race_messages,
        )

    async def _serve_page(self, handlers: Handlers, entrance: LiveEntrance) -> None:
        config, service = self.config, self.service
        if config.page_url is None or config.web_port is None:
            return
        activity = None
        if config.client_secret and self.application_id:
            sign_in = ActivitySignIn(self, config.client_secret)
            activity = Activity(self.application_id, sign_in, entrance.pressed_at_table)
        server = WebServer(
            service, self.screens, self.renderer, handlers, config.page_url, activity
        )
        # In a context of its own, or a simulator would wait for every open page to close.
        await Context().run(asyncio.create_task, server.start(config.web_host, config.web_port))
        self.web = server

    async def _add_cogs(self, services: Services) -> None:
        play = app_commands.Group(
            name="play",
            description="Open a lobby",
            allowed_contexts=app_commands.AppCommandContext(
                guild=True, dm_channel=False, private_channel=True
            ),
        )
        for kind in _discover_cogs():
            cog = kind(services)
            await self.add_cog(cog, override=True)
            if isinstance(cog, VariantCog):
                play.add_command(cog.subcommand())
        self.tree.add_command(play, override=True)

    def _parent_of(self, channel_id: int) -> int | None:
        channel = self.get_channel(channel_id)
        return channel.parent_id if isinstance(channel, discord.Thread) else None

    async def _run(self) -> None:
        """Run the timers until cancelled, and then close everything that `setup_hook` opened."""
        try:
            # A table whose people are all live needs its timers even if Discord never answers.
            await asyncio.gather(
                self.service.run_timers(),
                self.service.tables.languages.check_added(),
                self._run_once_connected(),
            )
        finally:
            await self._close_page()
            await self.renderer.close()
            await self.service.close()

    async def _run_once_connected(self) -> None:
        await self.wait_until_ready()
        with suppress(StoreError):
            for table in await self.service.tables.changed_within(_UNDELIVERED_SECONDS):
                self.delivery.refresh(table)
                self.race_messages.follow_run(table)
            await self.race_messages.catch_up(_UNDELIVERED_SECONDS)
            await self.night_messages.catch_up(_UNDELIVERED_SECONDS)
        await asyncio.gather(
            self.service.night_runner.run(self._night_channels.open_thread),
            self.service.clock.call_daily(self._announce_day),
            self.service.races.daily.call_at_each_midnight(self.race_messages.post_daily_puzzles),
            ReminderMessages(self.service, self.delivery).run(),
            self.service.housekeeping.run(),
            self.service.privacy.scrubber.run(),
        )

    async def _close_page(self) -> None:
        if server := self.web:
            self.web = None
            await server.close()

    def _announce_day(self, day: date) -> None:
        """Tell the cogs the date, and which servers the bot is in."""
        self.dispatch("new_day", day, frozenset(guild.id for guild in self.guilds))


def create_bot(config: Config, options: RunOptions | None = None) -> Bunchbot:
    """The bot that `bunchbot run` runs, unconnected. It opens its database when it logs in."""
    return Bunchbot(config, options or RunOptions())


def _discover_cogs() -> Iterator[type[Cog]]:
    for found in pkgutil.iter_modules(cogs.__path__, "cogs."):
        for _, kind in inspect.getmembers(importlib.import_module(found.name), inspect.isclass):
            if issubclass(kind, Cog) and kind.__module__ == found.name:
                yield kind
