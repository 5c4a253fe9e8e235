"""The daily puzzle: one hand for everyone who plays in a language, one try, against the clock."""

import asyncio
from collections.abc import AsyncIterator, Callable, Container
from datetime import date, timedelta
from random import SystemRandom

import msgspec

from bot.games.contract import Refusal
from bot.games.crossword.options import Options
from bot.players.daily import set_puzzle
from bot.service.clock import Clock
from bot.service.sleeper import Sleeper
from bot.service.tables import TableNotFound, TableService
from bot.store.dailies import Dailies, Try
from bot.store.servers import Servers
from bot.tables.actions import Start
from bot.tables.table import AnyTable, Kind, Location, Person, Phase
from bot.text import Text, msg
from bot.words.language import ENGLISH

VARIANT = "daily"

#: A try that is begun in a DM is ranked in the server where its player has played this recently.
_RECENT_SECONDS = 30 * 24 * 60 * 60


class DailyPuzzles:
    def __init__(
        self, tables: TableService, store: Dailies, servers: Servers, clock: Clock
    ) -> None:
        self._tables = tables
        self.store = store
        self._servers = servers
        self._clock = clock

    async def play(
        self, request_id: int, person: Person, guild_id: int | None, channel_id: int | None = None
    ) -> AnyTable:
        """The person's table for today, which may be over. In a DM both ids are None.

        A puzzle that was begun before midnight is finished first, and counts for its own day.
        """
        for table in await self._tables.of_player(person.user_id):
            if table.kind is Kind.DAILY and table.phase is Phase.PLAYING:
                return table
        ranked_in = guild_id or await self.store.last_server(
            person.user_id, since=self._clock.now() - _RECENT_SECONDS
        )
        if self._servers.has_barred(ranked_in, person.user_id):
            ranked_in = None
        day = await self._today_for(person.user_id, ranked_in)
        earlier = await self.store.try_of(person.user_id, day)
        language = earlier.language if earlier else self.language_in(ranked_in)
        # This may be refused, so it comes before their try is spent.
        await self.puzzle(day, language)
        if await self.store.tried_before_erasure(person.user_id, day):
            raise Refusal(msg("You have had today's try. A new puzzle comes tomorrow."))
        new_try = Try(request_id, ranked_in, None, channel_id, language)
        await self.store.claim(person.user_id, person.name, day, new_try)
        attempt = await self.store.try_of(person.user_id, day)
        assert attempt is not None
        options = await self.puzzle(day, attempt.language)
        return await self._table_for(attempt, person, options, guild_id)

    def language_in(self, guild_id: int | None) -> str:
        return self._tables.languages.default_in(guild_id)

    def title_of(self, language: str) -> Text:
        """A language's name, or its code if the host no longer offers it."""
        return self._tables.languages.catalogue.titles.get(language, language)

    async def puzzle(self, day: date, language: str = ENGLISH.code) -> Options:
        """A day's puzzle, which is generated and stored when it is first asked for."""
        while (stored := await self.store.puzzle(day, language)) is None:
            loaded = await self._tables.languages.load(language)
            options = await asyncio.to_thread(set_puzzle, day.toordinal(), SystemRandom(), loaded)
            await self.store.set_puzzle(day, language, msgspec.json.encode(options).decode())
        return msgspec.json.decode(stored, type=Options)

    async def day_of(self, table_id: int) -> date:
        """The day that a table's puzzle is from. For any other id, today."""
        return await self.store.day_of(table_id) or self._clock.today()

    async def latest_day_solved(self, user_id: int) -> date | None:
        """The last day solved, from yesterday on, as a puzzle may be finished near midnight."""
        yesterday = await self._today_for(user_id) - timedelta(1)
        tries = await self.store.history(user_id)
        return next((each.day for each in tries if each.solved and each.day >= yesterday), None)

    def next_puzzle_at(self, guild_id: int | None) -> float:
        return self._clock.next_midnight(self._servers.of(guild_id).time_zone)

    async def tidy(self, today: date) -> None:
        await self.store.forget_spent_tries(before=today - timedelta(1))

    async def streak(self, user_id: int, day: date | None = None) -> int:
        """Days solved in a row, up to `day`. Missing `day` itself doesn't break the streak."""
        tries = await self.store.history(user_id)
        solved = {each.day for each in tries if each.solved}
        servers = map(self._servers.of, {each.guild_id for each in tries})
        excused = {date.fromisoformat(short) for each in servers for short in each.short_days}
        today = day or await self._today_for(user_id)
        # After the clocks are put back, or in another server, they may have solved a later day.
        counting, days = day or max([today, *solved]), 0
        while counting >= today or counting in solved or counting in excused:
            if counting in solved:
                days += 1
            counting -= timedelta(1)
        return days

    async def call_when_announcements_are_due(self, callback: Callable[[], None]) -> None:
        """Call back now, at each server's midnight and when settings change, until cancelled."""
        sleeper = Sleeper(self._clock.source)
        self._servers.watchers.append(sleeper.wake)
        while True:
            zones = {each.time_zone for each in self._servers.known.values() if each.daily_channel}
            midnight = min(map(self._clock.next_midnight, {"UTC", *zones}))
            callback()
            await sleeper.sleep(midnight - self._clock.source.unix_time())

    async def announcements_due(
        self, present: Container[int]
    ) -> AsyncIterator[tuple[int, int, date]]:
        """Each server that the bot is in and that awaits a puzzle, with its channel and date."""
        for guild_id in list(self._servers.known):
            server = self._servers.of(guild_id)
            day = self._clock.today(server.time_zone)
            if server.daily_channel and server.announced < str(day) and guild_id in present:
                # Marked first: a missed announcement is better than a double one.
                await self._servers.change(guild_id, announced=str(day))
                yield guild_id, server.daily_channel, day

    async def stop_announcing(self, guild_id: int) -> None:
        await self._servers.change(guild_id, daily_channel=None)

    async def _today_for(self, user_id: int, guild_id: int | None = None) -> date:
        """Today's date in that server or, with None, where the user last tried a puzzle."""
        if guild_id is None and (tries := await self.store.history(user_id)):
            guild_id = tries[0].guild_id
        return self._clock.today(self._servers.of(guild_id).time_zone)

    async def _table_for(
        self, attempt: Try, person: Person, options: Options, guild_id: int | None
    ) -> AnyTable:
        """Find or open the try's table, and start it. Safe to repeat after a crash."""
        try:
            table = await self._tables.get(attempt.table_id)
        except TableNotFound:
            table = await self._tables.open(
                attempt.table_id,
                person,
                self._tables.variants[VARIANT],
                msgspec.to_builtins(options) | {"language": attempt.language},
                Location(guild_id, None, "", Kind.DAILY),
            )
        if table.phase is Phase.LOBBY:
            table = await self._tables.submit(table.id, person, Start(), None)
        return table
