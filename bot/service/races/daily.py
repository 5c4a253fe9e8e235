"""The daily puzzle: a race with no bunch, for each day and language, that every server shares."""

from collections.abc import Awaitable, Callable, Iterable
from datetime import date, timedelta
from functools import partial
from random import SystemRandom
from typing import NamedTuple

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.players.dealing import deal_puzzle, solve_puzzle
from bot.races.race import Race, daily_race_id
from bot.races.streaks import streak
from bot.service.clock import Clock
from bot.service.races.documents import RaceDocuments
from bot.service.races.runs import Runs
from bot.service.sleeper import Sleeper
from bot.service.tables import TableService
from bot.store import Store
from bot.tables.table import AnyTable, Kind, Person, Phase, Run, SharedOptions
from bot.text import msg
from bot.words import load_lexicon
from bot.words.lexicon import EDITION
from bot.workers.threads import THINKING, in_thread

VARIANT = "daily"
#: How far back a past day may be.
MOST_DAYS_AGO = 730
#: A try that is begun in a DM is ranked in the server where its player has played this recently.
_RECENT_SECONDS = 30 * 24 * 60 * 60


class Asker(NamedTuple):
    """Who wants the puzzle, and where they are. In a DM both ids are None."""

    person: Person
    guild_id: int | None = None
    channel_id: int | None = None


class DailyPuzzles:
    def __init__(
        self, races: RaceDocuments, runs: Runs, tables: TableService, store: Store, clock: Clock
    ) -> None:
        self.store = store.dailies
        #: Each is called with a server and a day, when a try has been added to its ranking.
        self.watchers: list[Callable[[int, date], None]] = []
        #: Whether a user is still in a server, as (guild id, user id). Only the chat can tell.
        self.is_member: Callable[[int, int], Awaitable[bool]] | None = None
        self._races = races
        self._runs = runs
        self._tables = tables
        self._servers = store.servers
        self._reminders = store.reminders
        self._clock = clock

    async def wanted_by(self, asker: Asker, day: date | None, language: str | None) -> Race:
        """A day's puzzle: by default today's, in the language that they tried or their server's.

        A try that was begun before midnight is finished first, and counts for its own day.
        """
        user_id = asker.person.user_id
        for table in await self._tables.of_player(user_id):
            run = table.run
            if run and run.is_ranked and table.phase is Phase.PLAYING and not (day or language):
                return await self._races.get(run.race_id)
        today = await self.today_for(user_id, asker.guild_id)
        day = day or today
        if day > today:
            raise Refusal(msg("That day hasn't begun here, so its puzzle is still a secret."))
        if (today - day).days > MOST_DAYS_AGO:
            raise Refusal(msg("Past puzzles go back {most} days.", most=MOST_DAYS_AGO))
        earlier = await self._runs.store.ranked_try(user_id, str(day))
        usual = self.language_in(await self.home_of(user_id, asker.guild_id))
        return await self.puzzle(day, language or (earlier.language if earlier else usual))

    async def enter(self, asker: Asker, puzzle: Race) -> AnyTable:
        """Their table for a puzzle: running, or waiting for Start. May raise `AlreadyRun`."""
        user_id, day = asker.person.user_id, puzzle.day
        assert day is not None
        home = await self.home_of(user_id, asker.guild_id)
        has_run = await self._runs.store.of_person(puzzle.id, user_id) is not None
        if day > self.today_in(home) and not has_run:
            raise Refusal(msg("That day hasn't begun here, so its puzzle is still a secret."))
        if await self.store.tried_before_erasure(user_id, day):
            raise Refusal(msg("You have had today's try. A new puzzle comes tomorrow."))
        is_ranked = await self._runs.may_be_ranked(user_id, day, home)
        run = Run(puzzle.id, puzzle.seconds_allowed, home, asker.channel_id, str(day), is_ranked)
        return await self._runs.enter(asker.person, puzzle, run, asker.guild_id)

    async def puzzle(self, day: date, language: str) -> Race:
        """A day's puzzle, which is dealt and stored when it is first asked for."""
        race_id = daily_race_id(day, language)
        if stored := await self._races.find(race_id):
            return stored
        async with self._races.lock(race_id):
            if stored := await self._races.find(race_id):
                return stored
            lexicon = load_lexicon(await self._tables.languages.load(language))
            deal = await in_thread(
                THINKING, partial(deal_puzzle, day.toordinal(), SystemRandom(), lexicon)
            )
            shared = SharedOptions(language=language)
            return await self._races.save(
                Race(
                    race_id,
                    Kind.DAILY,
                    VARIANT,
                    deal.options,
                    shared,
                    deal.solution,
                    day=day,
                    edition=EDITION,
                )
            )

    async def with_solution(self, puzzle: Race) -> Race:
        """Solve a puzzle that release 0.2.0 stored, if its language can still be read."""
        language = puzzle.shared_options.language
        if puzzle.solution or language not in self._tables.languages.catalogue.names:
            return puzzle
        lexicon = load_lexicon(await self._tables.languages.load(language))
        deal = await in_thread(
            THINKING, partial(solve_puzzle, puzzle.options, SystemRandom(), lexicon)
        )
        return await self._races.save(replace(puzzle, solution=deal.solution)) if deal else puzzle

    async def list_in_server(self, person: Person, guild_id: int) -> None:
        """Add today's try to this server's ranking, unless it is in another's."""
        day = self.today_in(guild_id)
        attempt = await self._runs.store.ranked_try(person.user_id, str(day))
        if attempt and attempt.guild_id is None:
            await self.store.list_in_server(person.user_id, day, guild_id, person.name)
            for watcher in self.watchers:
                watcher(guild_id, day)

    async def home_of(self, user_id: int, guild_id: int | None) -> int | None:
        """Where a try would be ranked. From a DM: the server of their reminder or last game."""
        guild_id = guild_id or await self._usual_server(user_id)
        return None if self._servers.has_barred(guild_id, user_id) else guild_id

    async def _usual_server(self, user_id: int) -> int | None:
        reminder, since = await self._reminders.of(user_id), self._clock.now() - _RECENT_SECONDS
        for guild_id in (
            reminder and reminder.guild_id,
            await self.store.last_server(user_id, since),
        ):
            # Where the bot is no member, it can't tell who has left.
            if not guild_id or not self._servers.of(guild_id).can_post:
                continue
            if self.is_member is None or await self.is_member(guild_id, user_id):
                return guild_id
        return None

    def language_in(self, guild_id: int | None) -> str:
        return self._tables.languages.default_in(guild_id)

    def today_in(self, guild_id: int | None) -> date:
        return self._clock.today(self._servers.of(guild_id).time_zone)

    async def today_for(self, user_id: int, guild_id: int | None) -> date:
        return self.today_in(await self.home_of(user_id, guild_id))

    def next_puzzle_at(self, guild_id: int | None) -> float:
        return self._clock.next_midnight(self._servers.of(guild_id).time_zone)

    async def is_over_everywhere(self, puzzle: Race, guild_ids: Iterable[int]) -> bool:
        """Whether its day has ended in DMs and all these servers, and nobody is on their try."""
        assert puzzle.day is not None
        zones = {self._servers.of(each).time_zone for each in (None, *guild_ids)}
        has_ended = all(self._clock.today(zone) > puzzle.day for zone in zones)
        return has_ended and not await self.store.is_being_tried(puzzle.id)

    async def streak(self, user_id: int) -> int:
        """A person's days solved in a row, wherever they solved them."""
        tries = await self.store.history(user_id)
        solved = {each.day for each in tries if each.seconds is not None}
        today = self.today_in(tries[0].guild_id if tries else None)
        return streak(solved, today, self._short_days({each.guild_id for each in tries}))

    async def streak_of_server(self, guild_id: int, today: date) -> int:
        excused = self._short_days([guild_id])
        solved = await self.store.days_solved(guild_id, longest_gap=len(excused))
        return streak({day for day in solved if day <= today}, today, excused)

    async def tidy(self, today: date) -> None:
        await self.store.forget_spent_tries(before=today - timedelta(1))

    async def call_at_each_midnight(self, callback: Callable[[], None]) -> None:
        """Call back now, at each server's midnight and when settings change, until cancelled."""
        sleeper = Sleeper(self._clock.source)
        self._servers.watchers.append(sleeper.wake)
        while True:
            zones = {each.time_zone for each in self._servers.known.values() if each.daily_channel}
            midnight = min(map(self._clock.next_midnight, {"UTC", *zones}))
            callback()
            await sleeper.sleep(midnight - self._clock.source.unix_time())

    def _short_days(self, guild_ids: Iterable[int | None]) -> set[date]:
        servers = map(self._servers.of, guild_ids)
        return {date.fromisoformat(day) for each in servers for day in each.short_days}
