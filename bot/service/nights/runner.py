"""What a night does by itself: it starts on time, opens its tables, and collects their results.

Each step is worked out from what is stored, and does one thing. So a restart at any moment only
takes up the next step, and no result is counted twice.
"""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from bot.games.contract import Refusal
from bot.nights import rounds, schedule
from bot.nights.night import Entrant, GameChoice, Match, Night, Outcome, Phase, Status
from bot.nights.outcomes import lost_its_thread, outcome_of
from bot.service.clock import Clock
from bot.service.ids import Ids
from bot.service.nights.nights import Nights
from bot.service.sleeper import Sleeper
from bot.service.tables import TableNotFound, TableOnHold, TableService
from bot.store.preferences import PreferenceStore
from bot.store.tables import ChannelTaken
from bot.tables import night_tables
from bot.tables.actions import CallTime
from bot.tables.table import AnyTable, Location, NightTable, Person, Player
from bot.text import msg
from bot.words.language import ENGLISH

log = logging.getLogger(__name__)

RETRY_SECONDS = 30
#: The night ends after this many tries in a row at a thread.
MOST_THREAD_FAILURES = 20
#: A round's countdown is corrected when a table's clock has drifted by more than this.
_MOST_DRIFT = 5
#: The time of day can jump, so a long wait is taken in parts.
_LONGEST_SLEEP = 60 * 60

#: The front end's part. It opens a thread of this name in the night's channel, and returns its
#: id, or None if it can't.
OpenThread = Callable[[Night, str], Awaitable[int | None]]


class NightRunner:
    def __init__(
        self,
        nights: Nights,
        tables: TableService,
        preferences: PreferenceStore,
        clock: Clock,
        ids: Ids,
    ) -> None:
        self._nights = nights
        self._documents = nights.documents
        self._tables = tables
        self._preferences = preferences
        self._clock = clock
        self._ids = ids
        #: Wakes `run`, to give a new night a task.
        self._sleeper = Sleeper(clock.source)
        #: By night.
        self._sleepers: dict[int, Sleeper] = {}
        self._next_thread_try: dict[int, float] = {}
        self._documents.watchers.append(lambda night: self._wake(night.id))
        tables.watchers.append(self._table_changed)

    async def run(self, open_thread: OpenThread) -> None:
        """Run until cancelled, with a task for each night, so that no night holds up another."""
        async with asyncio.TaskGroup() as tasks:
            while True:
                for night_id in self._documents.open.keys() - self._sleepers.keys():
                    self._sleepers[night_id] = Sleeper(self._clock.source)
                    tasks.create_task(self._run_night(night_id, open_thread))
                await self._sleeper.sleep(24 * _LONGEST_SLEEP)

    def _wake(self, night_id: int) -> None:
        self._sleepers.get(night_id, self._sleeper).wake()

    def _table_changed(self, table: AnyTable) -> None:
        if table.night and not table.is_open:
            self._wake(table.night.id)

    async def _run_night(self, night_id: int, open_thread: OpenThread) -> None:
        try:
            while night := self._documents.open.get(night_id):
                try:
                    # While Discord can't be reached, nobody could be told of a round.
                    seconds = await self._step(night, open_thread) if self._clock.running else 1
                except Exception:
                    log.exception("Night %d is held up", night_id)
                    seconds = RETRY_SECONDS
                await self._sleepers[night_id].sleep(min(seconds, _LONGEST_SLEEP))
        finally:
            del self._sleepers[night_id]
            self._next_thread_try.pop(night_id, None)

    async def _step(self, night: Night, open_thread: OpenThread) -> float:
        """Returns how long to wait. Any change to the night, or a table's end, cuts that short."""
        now = self._documents.now()
        if night.phase is Phase.PLAYING:
            return await self._run_round(night, open_thread)
        if night.resumes_at is None:
            seconds = schedule.next_deadline(night) - now.unix_time
        else:
            seconds = night.resumes_at - now.reading
        if seconds <= 0:
            ratings = await self._nights.ratings(night)
            await self._documents.change(night.id, lambda it: _on_time(it, ratings, now))
        return max(seconds, 0)

    async def _run_round(self, night: Night, open_thread: OpenThread) -> float:
        playing = night.rounds[-1]
        unopened = []
        #: The id of each table that is on hold, by its number.
        held: dict[int, int] = {}
        for number, match in enumerate(playing.matches):
            if match.outcome is not None:
                continue
            try:
                table = await self._table_of(match)
            except TableOnHold:
                assert match.table_id is not None
                held[number] = match.table_id
                continue
            if table is not None:
                await self._follow(night, number, table)
            elif playing.cut_short or match.ends_at is not None:
                # Either it never opened, or it can't be read any more.
                await self._record(night, number, Outcome({}))
            else:
                unopened.append(number)
        on_hold = bool(held) or (bool(unopened) and not await self._has_words(playing.game))
        if on_hold != night.on_hold:
            await self._documents.change(night.id, lambda it: replace(it, on_hold=on_hold))
        if night.ending:
            # The words may never come back, so a night that has been ended doesn't wait for them.
            for number, table_id in held.items():
                await self._tables.call_off(table_id)
                await self._record(night, number, Outcome({}, dealt=False))
        if unopened and not on_hold:
            return await self._open(night, unopened[0], open_thread)
        # Nothing announces that a table can be read again, or that its clock has stood still.
        return RETRY_SECONDS

    async def _follow(self, night: Night, number: int, table: AnyTable) -> None:
        playing = night.rounds[-1]
        match, ends_at = playing.matches[number], self._ends_at(table)
        if match.ends_at is None or (table.is_open and abs(ends_at - match.ends_at) > _MOST_DRIFT):
            await self._change_match(night, number, ends_at=ends_at)
        if lost_its_thread(table):
            await self._change_match(night, number, channel_id=None, table_id=None, ends_at=None)
        elif not table.is_open:
            now = self._documents.now()
            await self._documents.change(night.id, lambda it: _with_result(it, number, table, now))
        elif playing.cut_short:
            await self._tables.perform(table.id, CallTime(match.cut_by_its_player))
        else:
            await self._nights.unseat_withdrawn(self._documents.open[night.id], table)

    def _ends_at(self, table: AnyTable) -> float:
        """The table's time limit, as a reading of the bot's clock."""
        assert table.night is not None
        limit = table.night.ends_at
        return limit + self._tables.unix_time(table, limit) - self._clock.unix_time(limit)

    async def _open(self, night: Night, number: int, open_thread: OpenThread) -> float:
        match = night.rounds[-1].matches[number]
        entrants = [each for each in night.entrants if each.user_id in match.players]
        if present := [each for each in entrants if each.status is Status.IN]:
            if match.channel_id is None:
                return await self._open_thread(night, number, open_thread)
            await self._open_table(night, number, present)
        else:
            await self._record(night, number, Outcome({}))
        return 0

    async def _open_thread(self, night: Night, number: int, open_thread: OpenThread) -> float:
        if (wait := self._next_thread_try.get(night.id, 0) - self._clock.now()) > 0:
            return wait
        channel_id, now = await open_thread(night, self._name(night, number)), self._documents.now()
        if channel_id is None:
            self._next_thread_try[night.id] = now.reading + RETRY_SECONDS
            await self._documents.change(night.id, lambda it: _thread_failed(it, now))
            return RETRY_SECONDS
        place = {"channel_id": channel_id, "table_id": self._ids.new()}
        await self._documents.change(
            night.id, lambda it: rounds.with_match(replace(it, thread_failures=0), number, **place)
        )
        return 0

    async def _open_table(self, night: Night, number: int, entrants: list[Entrant]) -> None:
        playing = night.rounds[-1]
        match, deals_at = playing.matches[number], self._clock.now() + rounds.READY_SECONDS
        assert match.table_id is not None
        ends_at = deals_at + 60 * night.plan.minutes
        part = NightTable(
            night.id, night.channel_id, len(night.rounds), deals_at, ends_at, number + 1
        )
        players = [await self._player(each) for each in entrants]

        try:
            await self._tables.open(
                match.table_id,
                Person(entrants[0].user_id, entrants[0].name),
                self._tables.variants[playing.game.variant],
                playing.game.options,
                Location(night.guild_id, match.channel_id, night.venue),
                arrange=partial(night_tables.seat_everyone, night=part, players=players),
            )
        except ChannelTaken:
            # Somebody was quick to /play in the new thread.
            await self._change_match(night, number, channel_id=None, table_id=None)
        except Refusal as refusal:
            # The server may have banned a theme's word, for one.
            log.info("Night %d plays a game's usual options: %s", night.id, type(refusal).__name__)
            language = playing.game.options.get("language", ENGLISH.code)
            game = self._nights.plans.short_game(playing.game.variant, night.guild_id, language)
            if game == playing.game:
                raise
            await self._documents.change(night.id, lambda it: rounds.with_round(it, game=game))

    async def _has_words(self, game: GameChoice) -> bool:
        try:
            await self._tables.load_language_in(game.options)
        except Refusal:
            return False
        return True

    async def _player(self, entrant: Entrant) -> Player[Any]:
        habits = (await self._preferences.of(entrant.user_id)).habits
        return Player(entrant.name, entrant.user_id, entrant.username, habits=habits)

    def _name(self, night: Night, number: int) -> str:
        """A thread's name, in its server's language."""
        title = self._tables.variants[night.rounds[-1].game.variant].title
        if night.is_knockout and night.in_last_round:
            name = msg("Final · {game}", game=title)
        else:
            name = msg(
                "Round {round} · Table {table} · {game}",
                round=len(night.rounds),
                table=number + 1,
                game=title,
            )
        return self._tables.locales.of_server(night.guild_id).plain(name)

    async def _table_of(self, match: Match) -> AnyTable | None:
        try:
            return None if match.table_id is None else await self._tables.get(match.table_id)
        except TableNotFound:
            return None

    async def _record(self, night: Night, number: int, outcome: Outcome) -> None:
        now = self._documents.now()
        await self._documents.change(night.id, lambda it: rounds.record(it, number, outcome, now))

    async def _change_match(self, night: Night, number: int, **changes: object) -> None:
        await self._documents.change(night.id, lambda it: rounds.with_match(it, number, **changes))


def _on_time(night: Night, ratings: dict[int, float], now: rounds.Now) -> Night:
    """A host may have moved the night on since its deadline was seen."""
    if night.resumes_at is not None:
        return rounds.next_round(night, now) if night.resumes_at <= now.reading else night
    if night.phase is not Phase.SIGN_UP:
        return night
    if schedule.is_due_to_start(night, now.unix_time):
        return rounds.start(night, ratings)
    if schedule.closes_at(night) <= now.unix_time:
        return rounds.end(night, now)
    return schedule.tick(night, now.unix_time)


def _with_result(night: Night, number: int, table: AnyTable, now: rounds.Now) -> Night:
    """The outcome is read under the night's lock, so it can't name someone who was just erased."""
    return rounds.record(night, number, outcome_of(table, night.rounds[-1].matches[number]), now)


def _thread_failed(night: Night, now: rounds.Now) -> Night:
    night = replace(night, thread_failures=night.thread_failures + 1)
    return rounds.end(night, now) if night.thread_failures >= MOST_THREAD_FAILURES else night
