"""The game server, put together. A front end submits actions to it, and watches its tables."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress

from bot.config import Config
from bot.service.admission import Admission
from bot.service.adviser import Adviser
from bot.service.clock import Clock, TimeSource
from bot.service.guests import Guests
from bot.service.housekeeping import Housekeeping
from bot.service.ids import Ids
from bot.service.lexicons import Lexicons
from bot.service.links import Links
from bot.service.lobbies import Lobbies
from bot.service.moderation import Moderation
from bot.service.nights.documents import NightDocuments
from bot.service.nights.nights import Nights
from bot.service.nights.runner import NightRunner
from bot.service.paces import Paces
from bot.service.practice import Practice
from bot.service.presence import Presence
from bot.service.privacy import Privacy
from bot.service.races.services import RaceServices
from bot.service.replays import Replays
from bot.service.scheduler import Scheduler
from bot.service.settings import SettingsService
from bot.service.tables import TableService
from bot.store import Store
from bot.store.database import Database
from bot.store.errors import StoreError
from bot.tables.table import AnyTable, Phase
from bot.tables.variant import Variant
from bot.text import locale_for
from bot.text.locales import locale_codes
from bot.words import load_lexicon


class GameService:
    """Builds and holds the services. Other code is given only the ones that it needs."""

    def __init__(
        self,
        config: Config,
        store: Store,
        variants: Mapping[str, Variant],
        clock: Clock,
        parent_of: Callable[[int], int | None],
    ) -> None:
        self.store = store
        self.clock = clock
        self.ids = Ids(clock)
        self.lexicons = Lexicons(
            store.servers, family_filter=config.family_filter, added=config.languages
        )

        self.presence = Presence()
        self.tables = TableService(store, variants, clock, self.lexicons, self.presence)
        self.locales = self.tables.locales
        self.nights = Nights(NightDocuments(store.nights, clock, self.ids), self.tables, store)
        self.night_runner = NightRunner(
            self.nights, self.tables, store.preferences, clock, self.ids
        )
        self.links = Links(self.tables, self.nights, store.links, clock)
        self.admission = Admission()
        self.scheduler = Scheduler(self.tables, store.tables, self.presence, clock)
        self.adviser = Adviser(self.tables, config.relatedness_model)
        self.lobbies = Lobbies(self.tables, store.servers, parent_of)
        self.races = RaceServices(self.tables, self.lobbies, store, clock, self.ids)
        self.practice = Practice(self.tables, self.lobbies)
        self.replays = Replays(self.tables, store.logs)
        self.paces = Paces(self.tables, self.replays, store.paces)
        self.privacy = Privacy(self.tables, self.nights, self.races, self.links, store, clock)
        self.guests = Guests(
            self.tables, self.links, self.privacy, store.guests, clock, config.page_url
        )
        self.housekeeping = Housekeeping(
            self.tables, store.logs, self.links, self.guests, clock, config.keep_replays_days
        )
        self.settings = SettingsService(self.tables, store.preferences, store.servers)
        self.moderation = Moderation(self.tables, self.nights, self.races, self.links, store)
        self.tables.watchers.append(self._recheck_names)

    @classmethod
    async def open(
        cls,
        config: Config,
        variants: Mapping[str, Variant],
        time: TimeSource,
        parent_of: Callable[[int], int | None] = lambda channel_id: None,
    ) -> "GameService":
        """Open the database and build the services. Timers start only with `run_timers`."""
        await asyncio.to_thread(load_lexicon)
        for code in locale_codes():
            await asyncio.to_thread(locale_for, code)
        store = Store(await Database.open(config.database))
        try:
            await store.servers.load()
            clock = Clock(time, await store.tables.clock_reading())
            service = cls(config, store, variants, clock, parent_of)
            await service.nights.load()
            return service
        except BaseException:
            await store.database.close()
            raise

    async def run_timers(self) -> None:
        """Wake tables and close races, until cancelled."""
        await asyncio.gather(self.scheduler.run(), self.races.closing.run())

    async def fault(self) -> str | None:
        """Why the service is unhealthy, if it is."""
        try:
            await self.store.tables.clock_reading()
        except StoreError:
            return "the database can't be read"
        if self.store.database.failing:
            return "the last write to the database failed"
        return None if self.scheduler.is_healthy else "the timers are held up"

    async def close(self) -> None:
        await self.adviser.close()
        with suppress(StoreError):
            await self.store.tables.save_clock(self.clock.now())
        await self.store.database.close()

    def _recheck_names(self, table: AnyTable) -> None:
        if table.phase is Phase.FINISHED and table.guild_id is not None:
            for player in table.entrants:
                if player.user_id is not None:
                    self.store.names.recheck(table.guild_id, player.user_id)
