"""What people can do to a game night, and what they can ask about it."""

from collections.abc import Callable

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.games.text import means
from bot.nights import entries, rounds, schedule
from bot.nights.erasure import without_person
from bot.nights.night import Match, Night, Phase, Plan, Schedule, Status
from bot.nights.outcomes import has_forfeited
from bot.service.nights.documents import NightDocuments, NightNotFound
from bot.service.nights.plans import Plans
from bot.service.nights.start_times import Start, read_start
from bot.service.tables import TableNotFound, TableOnHold, TableService
from bot.store import Store
from bot.tables.actions import Deal, Unseat
from bot.tables.table import AnyTable, Location, Person
from bot.text import Locale, msg, typed

# Translators: a game night has no start time, and starts when its host says.
_NO_SET_TIME = typed("now, when I say")


class Nights:
    def __init__(self, documents: NightDocuments, tables: TableService, store: Store) -> None:
        self.documents = documents
        self.plans = Plans(tables)
        self._tables = tables
        self._store = store.nights
        self._records = store.records
        self.servers = store.servers
        #: By live night and then by user: the id of the latest table that has opened for them.
        self._latest_tables: dict[int, dict[int, int]] = {}
        tables.watchers.append(self._note_table)
        documents.watchers.append(self._forget_if_over)

    async def load(self) -> None:
        await self.documents.load()
        for night in self.documents.open.values():
            for match in night.matches:
                if table := await self._readable_table(match):
                    self._note_table(table)

    def next_table(self, table: AnyTable, user_id: int) -> int | None:
        """The newest table of the same night at which they have been seated since `table`.

        It knows of a new table by the time that any later watcher of the tables is told of it.
        """
        if table.night is None:
            return None
        latest = self._latest_tables.get(table.night.id, {}).get(user_id, 0)
        return latest if latest > table.id else None

    async def running_tables(self, night: Night) -> list[AnyTable]:
        """The round's tables that are still open, except any on hold."""
        tables = [await self._readable_table(each) for each in night.matches if not each.outcome]
        return [table for table in tables if table and table.is_open]

    async def unseat_withdrawn(self, night: Night, table: AnyTable) -> None:
        """Withdraw a player. A game in which they have moved is still theirs to finish."""
        for user_id, seat in table.people.items():
            entrant = night.entrant(user_id)
            if entrant and entrant.status is not Status.IN and not table.players[seat].moved:
                removed = entrant.status is Status.REMOVED
                await self._tables.perform(table.id, Unseat(user_id, removed))

    async def past(self, guild_id: int, user_id: int, skip: int, most: int) -> list[Night]:
        """Finished nights, the latest first. A `user_id` of 0 means anyone's."""
        found = await self._store.finished(guild_id, user_id, skip, most)
        return await self.documents.readable(found)

    async def last_finished_in(self, guild_id: int, channel_id: int) -> Night | None:
        night_id = await self._store.last_finished_in(guild_id, channel_id)
        return None if night_id is None else await self.documents.get(night_id)

    async def changed_within(self, seconds: float) -> list[Night]:
        since = self.documents.now().reading - seconds
        return await self.documents.readable(await self._store.changed_since(since))

    def zone_of(self, guild_id: int) -> str:
        return self.servers.of(guild_id).time_zone

    def read_start(self, when: str | None, guild_id: int, locale: Locale) -> list[Start]:
        """Each start that the text could mean, in the server's time zone unless it names one."""
        zone = self.zone_of(guild_id)
        if when is None or not when.strip() or means(when, _NO_SET_TIME, locale):
            return [Start(None, zone)]
        return read_start(when, zone, self.documents.now().unix_time, locale)

    async def open(
        self, request_id: int, host: Person, location: Location, plan: Plan, timing: Schedule
    ) -> Night:
        """Open a sign-up, with its host already on it."""
        assert location.guild_id is not None
        assert location.channel_id is not None
        organiser, now = entries.new_entrant(host), self.documents.now().unix_time
        night = Night(
            id=request_id,
            guild_id=location.guild_id,
            channel_id=location.channel_id,
            venue=location.venue,
            organiser=organiser,
            host_id=host.user_id,
            plan=plan,
            opened_at=now,
            entrants=(organiser,),
            invited=True,
        )
        night = await self.documents.add(schedule.with_schedule(night, timing, now))
        if night.id != request_id:
            raise Refusal(
                msg(
                    "This channel has a game night already. /night join signs you up for it, or "
                    "you can open yours in another channel."
                )
            )
        return night

    async def join(self, night_id: int, person: Person) -> Night:
        seen = await self.documents.get(night_id)
        self._tables.require_not_barred(seen.guild_id, person.user_id)
        match = seen.rounds[-1].match_of(person.user_id) if seen.rounds else None
        table = await self._readable_table(match) if match and not match.outcome else None
        forfeited = table is not None and has_forfeited(table, person.user_id)

        def change(night: Night) -> Night:
            is_same_round = len(night.rounds) == len(seen.rounds)
            return entries.join(night, person, has_forfeited=forfeited and is_same_round)

        return await self.documents.change(night_id, change)

    async def leave(self, night_id: int, user_id: int) -> Night:
        return await self._withdraw(night_id, lambda night: entries.leave(night, user_id))

    async def remove(self, night_id: int, person: Person, user_id: int) -> Night:
        return await self._withdraw(night_id, lambda night: entries.remove(night, person, user_id))

    async def expel(self, guild_id: int, moderator: Person, user_id: int) -> list[int]:
        """Take someone out of a server's nights. Returns the channels of those that they opened."""
        channel_ids: list[int] = []
        done: set[int] = set()
        # A weekly night that ends meanwhile passes its organiser on to the next, so look again.
        while nights := [
            night
            for night in self.documents.open.values()
            if night.guild_id == guild_id
            and night.id not in done
            and (night.organiser.user_id == user_id or night.entrant(user_id))
        ]:
            for night in nights:
                done.add(night.id)
                await self._withdraw(night.id, lambda it: entries.expel(it, moderator, user_id))
                if night.organiser.user_id == user_id and night.channel_id not in channel_ids:
                    channel_ids.append(night.channel_id)
        return channel_ids

    async def let_back(self, night_id: int, person: Person, user_id: int) -> Night:
        return await self.documents.change(
            night_id, lambda night: entries.let_back(night, person, user_id)
        )

    async def change_plan(
        self, night_id: int, person: Person, edit: Callable[[Plan], Plan]
    ) -> Night:
        def change(night: Night) -> Night:
            require_sign_up(night, person)
            return replace(night, plan=edit(night.plan))

        return await self.documents.change(night_id, change)

    async def change_schedule(
        self, night_id: int, person: Person, edit: Callable[[Schedule], Schedule]
    ) -> Night:
        now = self.documents.now().unix_time

        def change(night: Night) -> Night:
            require_sign_up(night, person)
            timing = edit(night.schedule)
            if timing.weekly or night.schedule.weekly:
                _require_organiser(night, person)
            return schedule.with_schedule(night, timing, now)

        return await self.documents.change(night_id, change)

    async def move_on(self, seen: Night, person: Person) -> Night:
        """Start the night, end its round, or end its break: whichever it was at when `seen`."""
        ratings, now = await self.ratings(seen), self.documents.now()

        def change(night: Night) -> Night:
            night.require_host(person)
            if night.stage != seen.stage:
                raise MovedOn
            match night.phase:
                case Phase.SIGN_UP:
                    return rounds.start(night, ratings)
                case Phase.BREAK:
                    return rounds.next_round(night, now)
            require_not_on_hold(night)
            return rounds.cut_short(night, person.user_id)

        return await self.documents.change(seen.id, change)

    async def deal_now(self, night: Night, person: Person) -> None:
        night.require_host(person)
        for table in await self.running_tables(night):
            if table.state is None:
                await self._tables.perform(table.id, Deal())

    async def end(self, night_id: int, person: Person, *, for_good: bool) -> Night:
        """A weekly night comes round again, unless it is ended `for_good`."""
        now = self.documents.now()

        def change(night: Night) -> Night:
            night.require_host(person)
            if for_good and night.schedule.weekly:
                _require_organiser(night, person)
            return rounds.end(_not_repeating(night) if for_good else night, now, person.user_id)

        return await self.documents.change(night_id, change)

    async def close_where(self, is_gone: Callable[[Night], bool]) -> None:
        """End for good each night whose channel or server is gone."""
        now = self.documents.now()
        for gone in list(filter(is_gone, self.documents.open.values())):
            await self.documents.change(
                gone.id, lambda it: rounds.end(_not_repeating(it), now) if it.is_open else it
            )

    def is_playing(self, user_id: int) -> bool:
        return any(
            night.rounds and user_id in rounds.contenders(night)
            for night in self.documents.open.values()
        )

    async def erase(self, user_id: int, anonymous_id: Callable[[], int]) -> None:
        # A weekly night that ends meanwhile passes its organiser on to the next, so look again.
        done: set[int] = set()
        while night_ids := set(await self._store.naming(user_id)) - done:
            done |= night_ids
            for night_id in night_ids:
                try:
                    await self.documents.change(
                        night_id, lambda it: without_person(it, user_id, anonymous_id())
                    )
                except NightNotFound:
                    await self._store.erase_unreadable(night_id, user_id)
        for latest in self._latest_tables.values():
            latest.pop(user_id, None)

    async def ratings(self, night: Night) -> dict[int, float]:
        return await self._records.ratings(night.guild_id, night.present)

    async def _withdraw(self, night_id: int, edit: Callable[[Night], Night]) -> Night:
        now = self.documents.now()
        night = await self.documents.change(
            night_id, lambda it: rounds.end_if_deserted(edit(it), now)
        )
        # The runner would do this too, but perhaps only after they had been told to come back.
        for table in await self.running_tables(night):
            await self.unseat_withdrawn(night, table)
        return night

    async def _readable_table(self, match: Match) -> AnyTable | None:
        try:
            return None if match.table_id is None else await self._tables.get(match.table_id)
        except (TableNotFound, TableOnHold):
            return None

    def _note_table(self, table: AnyTable) -> None:
        if table.night and table.night.id in self.documents.open:
            latest = self._latest_tables.setdefault(table.night.id, {})
            for user_id in table.people:
                latest[user_id] = max(table.id, latest.get(user_id, 0))

    def _forget_if_over(self, night: Night) -> None:
        if not night.is_open:
            self._latest_tables.pop(night.id, None)


class MovedOn(Refusal):
    def __init__(self) -> None:
        super().__init__(msg("The night has moved on since then, so I did nothing."))


def require_sign_up(night: Night, person: Person) -> None:
    night.require_host(person)
    if night.phase is not Phase.SIGN_UP:
        raise Refusal(msg("A game night's options are chosen before it starts."))


def require_not_on_hold(night: Night) -> None:
    if night.on_hold:
        raise Refusal(
            msg("This round is on hold until I can read its words, so it can't be ranked.")
        )


def _require_organiser(night: Night, person: Person) -> None:
    if not (person.moderator or person.user_id == night.organiser.user_id):
        raise Refusal(
            msg("Only whoever opened it, or a moderator, can change a weekly night's series.")
        )


def _not_repeating(night: Night) -> Night:
    return replace(night, schedule=replace(night.schedule, weekly=False))
