"""Entering a race: a private table that waits for Start, and then the person's one run."""

from datetime import date

import msgspec
from msgspec.structs import asdict

from bot.games.contract import Refusal
from bot.races import ghosts
from bot.races.race import MOST_RUNNERS, Race
from bot.service.clock import Clock
from bot.service.ids import Ids
from bot.service.races.documents import RaceDocuments
from bot.service.tables import TableService
from bot.store import Store
from bot.store.runs import StoredRun
from bot.tables.actions import StartRun
from bot.tables.table import AnyTable, Kind, Location, Person, Run
from bot.text import msg

#: A person's usual time is taken from this many of their runs.
_RECENT_RUNS = 10


class AlreadyRun(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("You have had your run of that deal."))


class RankedTryPassed(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg("That puzzle can't be your ranked try any more, so I didn't start it.")
        )


class Runs:
    def __init__(
        self, races: RaceDocuments, tables: TableService, store: Store, clock: Clock, ids: Ids
    ) -> None:
        self.store = store.runs
        self._races = races
        self._tables = tables
        self._servers = store.servers
        self._clock = clock
        self._ids = ids

    async def enter(
        self, person: Person, race: Race, run: Run | None = None, begun_in: int | None = None
    ) -> AnyTable:
        """The person's table in this race: running, or waiting for Start. May raise `AlreadyRun`.

        The daily puzzle gives its own `run`, and the server that it is `begun_in`.
        """
        run = run or Run(race.id, race.seconds_allowed, race.guild_id, race.channel_id)
        async with self._races.lock_person(person.user_id):
            if running := await self._running(person, race):
                return running
            await self._require_may_start(person, race)
            for table in await self._tables.of_player(person.user_id):
                if table.awaits_start and table.run == run:
                    return table
            await self.close_waiting(person.user_id)
            return await self._tables.open(
                self._ids.new(),
                person,
                self._tables.variants[race.variant],
                msgspec.to_builtins(asdict(race.options) | asdict(race.shared_options)),
                Location(race.guild_id or begun_in, None, "", race.kind),
                arrange=lambda draft: draft.change(run=run),
            )

    async def waiting_table(self, user_id: int, race_id: int) -> AnyTable | None:
        tables = await self._tables.of_player(user_id)
        return next(
            (t for t in tables if t.awaits_start and t.run and t.run.race_id == race_id), None
        )

    async def close_waiting(self, user_id: int) -> None:
        """Close a person's table that waits for Start. They have one at most."""
        for table in await self._tables.of_player(user_id):
            if table.awaits_start:
                await self._tables.call_off(table.id)

    async def start(self, person: Person, table: AnyTable) -> AnyTable:
        """Deal, and start the clock. A second press changes nothing."""
        run = table.run
        assert run is not None
        async with self._races.lock_person(person.user_id), self._races.lock(run.race_id):
            race = await self._races.get(run.race_id)
            if running := await self._running(person, race):
                return running
            await self._require_may_start(person, race)
            self._tables.require_not_barred(run.guild_id, person.user_id)
            if run.is_ranked and not await self.may_be_ranked(
                person.user_id, race.day, run.guild_id
            ):
                raise RankedTryPassed
            chosen = await self._ghosts_for(person.user_id, race, run)
            shown = await self._tables.ghosts.prepare(table.id, chosen)
            return await self._tables.perform(table.id, StartRun(shown, race.edition))

    async def may_be_ranked(self, user_id: int, day: date | None, guild_id: int | None) -> bool:
        """Whether it is that day in that server, and the person hasn't had their try."""
        is_today = day == self._clock.today(self._servers.of(guild_id).time_zone)
        return is_today and await self.store.ranked_try(user_id, str(day)) is None

    async def waiting_for(self, user_id: int, guild_id: int | None) -> list[Race]:
        """A person's duels anywhere, and a server's open races, that they could yet start."""
        race_ids = await self._races.store.open_with(user_id)
        race_ids += await self._races.store.open_in_guild(guild_id) if guild_id else []
        return [
            race
            for race in await self._races.readable(sorted(set(race_ids), reverse=True))
            if race.is_duel_of(user_id) or (race.kind is Kind.RACE and race.guild_id == guild_id)
            if race.takes_runs(self._clock.now())
            if await self.store.of_person(race.id, user_id) is None
        ]

    async def _running(self, person: Person, race: Race) -> AnyTable | None:
        if (earlier := await self.store.of_person(race.id, person.user_id)) is None:
            return None
        if not earlier.is_running:
            raise AlreadyRun
        return await self._tables.get(earlier.table_id)

    async def _require_may_start(self, person: Person, race: Race) -> None:
        if race.rival and not race.is_duel_of(person.user_id):
            raise Refusal(
                msg("That duel is for those two."),
                in_chat=msg("/race open starts a race of your own."),
            )
        if race.kind is Kind.TIME_TRIAL and race.host and race.host.user_id != person.user_id:
            raise Refusal(msg("That game is private."))
        if not race.takes_runs(self._clock.now()):
            raise Refusal(msg("That race has closed."), in_chat=msg("/race open starts another."))
        if race.kind is not Kind.RACE:
            return
        if await self._races.store.ran_before_erasure(race.id, person.user_id):
            raise Refusal(AlreadyRun().text)
        if await self.store.count(race.id) >= MOST_RUNNERS:
            raise Refusal(
                msg("That race is full, with {most} runners.", most=MOST_RUNNERS),
                in_chat=msg("/race open starts another."),
            )

    async def _ghosts_for(self, user_id: int, race: Race, run: Run) -> list[StoredRun]:
        if race.kind is Kind.TIME_TRIAL:
            best = await self.store.best_time_trial(user_id, race.rules.key)
            return [best] if best else []
        if run.guild_id is None:
            return []
        field = await self.store.of_race(race.id, run.guild_id)
        return ghosts.choose(race, field, await self.store.recent_paces(user_id, _RECENT_RUNS))
