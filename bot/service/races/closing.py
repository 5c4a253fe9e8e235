"""Closing a race: when its runs are over or its time is up, or because someone backs out."""

import logging
from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.text import FORMER_PLAYER
from bot.races import closing
from bot.races.race import HOUR, Entrant, Race, RacePhase
from bot.service.clock import Clock
from bot.service.races.documents import RaceDocuments, RaceNotFound
from bot.service.sleeper import Sleeper
from bot.service.tables import TableService
from bot.store import Store
from bot.store.runs import StoredRun
from bot.tables.table import AnyTable, Kind, Phase
from bot.text import msg
from bot.workers.tasks import uninterrupted

log = logging.getLogger(__name__)

_RETRY_SECONDS = 30
_LONGEST_SLEEP = 24 * HOUR


class RaceClosing:
    def __init__(
        self, races: RaceDocuments, tables: TableService, store: Store, clock: Clock
    ) -> None:
        self._races = races
        self._ghosts = tables.ghosts
        self._runs = store.runs
        self._erasure = store.erasure
        self._clock = clock
        self._sleeper = Sleeper(clock.source)
        #: The race of each table whose run has ended since the timer last woke.
        self._ended: dict[int, int] = {}
        tables.watchers.append(self._watch)
        races.watchers.append(lambda race: self._sleeper.wake())

    async def run(self) -> None:
        """Close races as they fall due, until cancelled. Failures are logged and retried."""
        has_caught_up = False
        while True:
            try:
                seconds = await self.close_those_due(check_all=not has_caught_up)
                has_caught_up = True
            except Exception:
                log.exception("Races couldn't be closed")
                has_caught_up, seconds = False, _RETRY_SECONDS
            await self._sleeper.sleep(seconds)

    async def close_those_due(self, *, check_all: bool = False) -> float:
        """Returns the seconds until the next closes. After a restart, use `check_all`."""
        store, now = self._races.store, self._clock.now()
        ended, self._ended = self._ended, {}
        due = await (store.open_ids() if check_all else store.due(now))
        for race_id in sorted({*due, *ended.values()}):
            with suppress(RaceNotFound):
                await self.settle(race_id)
        for table_id in ended:
            # The host may keep logs for less time than this run is wanted as a ghost.
            await self._ghosts.keep_trace(table_id)
        if (closes_at := await store.next_close(after=now)) is None:
            return _LONGEST_SLEEP
        # The clock may be standing still.
        return min(max(closes_at - self._clock.now(), 1), _LONGEST_SLEEP)

    async def settle(self, race_id: int) -> Race:
        """The race, closed if it should be."""
        async with self._races.lock(race_id):
            race = await self._races.get(race_id)
            if not race.is_open or race.day:
                return race
            runs = await self._runs.of_race(race.id, race.guild_id)
            phase = closing.next_phase(race, runs, self._clock.now())
            return race if phase is RacePhase.OPEN else await self._close(race, phase, runs)

    async def decline(self, user_id: int, race_id: int) -> None:
        async with self._races.lock(race_id):
            race = await self._open_duel(race_id)
            if race.rival is None or race.rival.user_id != user_id:
                raise Refusal(msg("Only the person who was challenged can decline."))
            if await self._runs.of_person(race.id, user_id):
                raise Refusal(msg("You have begun your run, so the duel stands."))
            await self._close(race, RacePhase.DECLINED, [])

    async def withdraw(self, user_id: int, race_id: int) -> None:
        async with self._races.lock(race_id):
            race = await self._open_duel(race_id)
            if race.host is None or race.host.user_id != user_id:
                raise Refusal(msg("Only the challenger can withdraw."))
            if await self._runs.count(race.id):
                raise Refusal(msg("One of you has begun a run, so the duel stands."))
            await self._close(race, RacePhase.WITHDRAWN, [])

    async def duels_begun(self, user_id: int) -> list[Race]:
        """A person's open duels in which either side has started."""
        races = await self._races.readable(await self._races.store.open_with(user_id))
        return [each for each in races if each.rival and await self._runs.count(each.id)]

    async def back_out(self, user_id: int, guild_id: int | None = None) -> None:
        """Decline or withdraw a person's duels, in one server or all, where the rules allow it."""
        for race in await self._races.readable(await self._races.store.open_with(user_id)):
            if race.rival and guild_id in (None, race.guild_id):
                way_out = self.decline if race.rival.user_id == user_id else self.withdraw
                with suppress(Refusal):
                    await way_out(user_id, race.id)

    @uninterrupted
    async def strike(self, race_id: int) -> None:
        async with self._races.lock(race_id):
            race = replace(await self._races.get(race_id), struck=True)
            await self._races.store.strike(self._races.row_of(race))
            self._races.announce(race)

    async def erase(self, user_id: int, new_anonymous_id: Callable[[], int]) -> None:
        """Take a person out of every race. A duel that they can't back out of is still rated."""
        await self.back_out(user_id)
        for race_id in await self._races.store.naming(user_id):
            await self._erase_from(race_id, user_id, new_anonymous_id())

    @uninterrupted
    async def _erase_from(self, race_id: int, user_id: int, anonymous_id: int) -> None:
        def cleaned(entrant: Entrant | None) -> Entrant | None:
            is_theirs = entrant and entrant.user_id == user_id
            return Entrant(anonymous_id, FORMER_PLAYER) if is_theirs else entrant

        async with self._races.lock(race_id):
            race = next(iter(await self._races.readable([race_id])), None)
            if race is None or race.guild_id is None:
                # A name can't be picked out of a damaged document, which nobody can open anyway.
                await self._races.store.delete(race_id)
                return
            if race.is_open and race.rival:
                await self._erasure.copy_ratings(user_id, anonymous_id, race.guild_id, race.kind)
            race = replace(race, host=cleaned(race.host), rival=cleaned(race.rival))
            await self._races.store.erase_from(self._races.row_of(race), user_id, anonymous_id)
            if race.is_open:
                self._races.announce(race)

    async def _open_duel(self, race_id: int) -> Race:
        if not (race := await self._races.get(race_id)).is_open:
            raise Refusal(msg("That duel is over."))
        return race

    async def _close(self, race: Race, phase: RacePhase, runs: list[StoredRun]) -> Race:
        closed = replace(race, phase=phase, ended_at=self._clock.real_time())
        return await self._races.save(closed, closing.result(closed, runs))

    def _watch(self, table: AnyTable) -> None:
        if table.run and table.phase is Phase.FINISHED and table.kind is not Kind.DAILY:
            self._ended[table.id] = table.run.race_id
            self._sleeper.wake()
