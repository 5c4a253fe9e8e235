"""All the nights, and the one path that every change to one takes: lock, apply, store, notify."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from weakref import WeakValueDictionary

import msgspec

from bot.games.contract import Refusal
from bot.nights import schedule
from bot.nights.night import Night, Phase
from bot.nights.rounds import Now
from bot.nights.standings import counts_in_records, standings, took_part, winners
from bot.service.clock import Clock
from bot.service.ids import Ids
from bot.store.nights import Entry, NightRow, NightStore
from bot.text import msg
from bot.workers.tasks import uninterrupted
from bot.workers.threads import RULES, in_thread

log = logging.getLogger(__name__)


class NightNotFound(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("I can't find that game night any more. /night open starts another."))


class NightDocuments:
    def __init__(self, store: NightStore, clock: Clock, ids: Ids) -> None:
        #: Every night that isn't over, by id. A channel has one at most, so they are few.
        self.open: dict[int, Night] = {}
        #: Each is called with a night's new version, once that is stored.
        self.watchers: list[Callable[[Night], None]] = []
        self._store = store
        self._clock = clock
        self._ids = ids
        #: By channel, which also keeps two nights from opening there at once.
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def load(self) -> None:
        self.open = {night.id: night for night in await self.readable(await self._store.live())}

    def now(self) -> Now:
        return Now(self._clock.now(), self._clock.source.unix_time())

    def in_channel(self, channel_id: int | None) -> Night | None:
        return next((each for each in self.open.values() if each.channel_id == channel_id), None)

    async def get(self, night_id: int) -> Night:
        if night := self.open.get(night_id):
            return night
        if (document := await self._store.load(night_id)) is None:
            raise NightNotFound
        try:
            return msgspec.json.decode(document, type=Night)
        except msgspec.DecodeError as error:
            log.error("Night %d can't be read, and is set aside: %r", night_id, error)
            await self._store.set_aside(night_id)
            raise NightNotFound from None

    async def readable(self, night_ids: list[int]) -> list[Night]:
        nights = []
        for night_id in night_ids:
            with suppress(NightNotFound):
                nights.append(await self.get(night_id))
        return nights

    async def add(self, night: Night) -> Night:
        """Store a new night and return it. If its channel has an open one, return that instead."""

        @uninterrupted
        async def store() -> Night:
            async with self._lock(night.channel_id):
                if existing := self.in_channel(night.channel_id):
                    return existing
                await self._commit(night)
                return night

        return await store()

    async def change(self, night_id: int, edit: Callable[[Night], Night]) -> Night:
        """Apply a pure edit, or raise its refusal. It is stored when this returns."""
        return await self._change(night_id, edit)

    @uninterrupted
    async def _change(self, night_id: int, edit: Callable[[Night], Night]) -> Night:
        async with self._lock((await self.get(night_id)).channel_id):
            before = await self.get(night_id)
            # Seating a round is a search.
            night = await in_thread(RULES, partial(edit, before))
            if night == before:
                return before
            if not before.is_open:
                # An erasure is no news, so a podium of long ago isn't posted again.
                await self._store.save(_row(night, self._clock.now()))
                return night
            following = None
            if not night.is_open:
                following = schedule.next_week(night, self._ids.new(), self.now().unix_time)
            await self._commit(night, *filter(None, [following]))
            if night.phase is not before.phase:
                log.info("Night %d (server %d): %s", night.id, night.guild_id, night.phase)
            return night

    async def _commit(self, *nights: Night) -> None:
        await self._store.save(*(_row(night, self._clock.now()) for night in nights))
        for night in nights:
            if night.is_open:
                self.open[night.id] = night
            else:
                self.open.pop(night.id, None)
            for watcher in self.watchers:
                try:
                    watcher(night)
                except Exception:
                    log.exception("A watcher of night %d failed", night.id)

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())


def _row(night: Night, reading: float) -> NightRow:
    named = (night.organiser, *night.entrants)
    entries = {each.user_id: Entry(each.user_id, each.name) for each in named}
    if counts_in_records(night):
        players, won = took_part(night), winners(night)
        for place, user_id, points, *_ in standings(night):
            if user_id in players or user_id in won:
                name = entries[user_id].name
                entries[user_id] = Entry(user_id, name, float(points), place, user_id in won)
    return NightRow(
        night.id,
        night.guild_id,
        night.channel_id,
        night.is_open,
        reading,
        night.closed_at if night.phase is Phase.FINISHED else None,
        msgspec.json.encode(night).decode(),
        list(entries.values()),
    )
