"""All the races. Each change to one is made under its lock, stored, and then announced."""

import asyncio
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from weakref import WeakValueDictionary

import msgspec

from bot.games.contract import Refusal
from bot.races.race import Race
from bot.service.clock import Clock
from bot.store.races import RaceRow, RaceStore
from bot.store.results import FinishedGame
from bot.tables.table import Kind
from bot.text import msg
from bot.workers.tasks import uninterrupted

log = logging.getLogger(__name__)


class RaceNotFound(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("I can't find that race."), in_chat=msg("/race open starts one."))


class RaceDocuments:
    def __init__(self, store: RaceStore, clock: Clock) -> None:
        #: Each is called with a race's new version, once that is stored.
        self.watchers: list[Callable[[Race], None]] = []
        self.store = store
        self._clock = clock
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    def lock(self, race_id: int) -> asyncio.Lock:
        """Locks are taken in this order: a channel's, a person's, a race's, and a table's."""
        return self._locks.setdefault(("race", race_id), asyncio.Lock())

    def lock_person(self, user_id: int) -> asyncio.Lock:
        return self._locks.setdefault(("person", user_id), asyncio.Lock())

    def lock_channel(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(("channel", channel_id), asyncio.Lock())

    async def get(self, race_id: int) -> Race:
        if (race := await self.find(race_id)) is None:
            raise RaceNotFound
        return race

    async def find(self, race_id: int) -> Race | None:
        if (document := await self.store.load(race_id)) is None:
            return None
        try:
            return msgspec.json.decode(document, type=Race)
        except msgspec.DecodeError as error:
            log.error("Race %d can't be read, and is set aside: %r", race_id, error)
            await self.store.set_aside(race_id)
            raise RaceNotFound from None

    async def readable(self, race_ids: Iterable[int]) -> list[Race]:
        races = []
        for race_id in race_ids:
            with suppress(RaceNotFound):
                races.append(await self.get(race_id))
        return races

    async def open_or_changed_within(self, seconds: float) -> list[Race]:
        return await self.readable(
            await self.store.open_or_changed_since(self._clock.now() - seconds)
        )

    @uninterrupted
    async def save(self, race: Race, result: FinishedGame | None = None) -> Race:
        await self.store.save(self.row_of(race), result)
        log.info("Race %d (%s, server %s): %s", race.id, race.kind, race.guild_id, race.phase)
        self.announce(race)
        return race

    def announce(self, race: Race) -> None:
        for watcher in self.watchers:
            try:
                watcher(race)
            except Exception:
                log.exception("A watcher of race %d failed", race.id)

    def row_of(self, race: Race) -> RaceRow:
        return RaceRow(
            race.id,
            race.guild_id,
            race.channel_id,
            race.host.user_id if race.host else None,
            race.rival.user_id if race.rival else None,
            race.rules.key if race.kind is Kind.TIME_TRIAL else None,
            race.closes_at if race.is_open else None,
            self._clock.now(),
            msgspec.json.encode(race).decode(),
        )
