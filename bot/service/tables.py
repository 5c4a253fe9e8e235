"""All the tables, and the one path that every change to one takes: lock, apply, store, notify."""

import asyncio
import logging
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from bot.games.contract import AnyGame, Context, Refusal, Seat, Tagged
from bot.players.contract import Level, Pacing
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.service.locales import Locales
from bot.service.presence import Presence
from bot.service.races.ghosts import Ghosts
from bot.service.table_clocks import TableClocks
from bot.service.table_writer import TableWriter
from bot.store import Store
from bot.store.errors import StoreError
from bot.store.records import RecordChange
from bot.store.servers import Server
from bot.store.tables import ChannelTaken, Repeated, StoredTable
from bot.tables import actions, handicaps, procedure, seating
from bot.tables.actions import BotsAction, PersonsAction
from bot.tables.documents import decode
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Location, Now, Person, Phase
from bot.tables.variant import Variant
from bot.text import channel, msg, sentences
from bot.words.language import Language
from bot.workers.tasks import uninterrupted
from bot.workers.threads import RULES, in_thread

log = logging.getLogger(__name__)

#: Any other table is read from the store when it is next wanted.
_TABLES_IN_MEMORY = 2000
#: Or a quiet bot would slowly fill that room with games that are over.
_CLOSED_IN_MEMORY = 50


class TableUnavailable(Refusal):
    """A table can't be read, for good or for now."""


class TableNotFound(TableUnavailable):
    def __init__(self) -> None:
        super().__init__(msg("I can't find that game any more. Start another with /play."))


class TableOnHold(TableUnavailable):
    """A lobby or a running game that can't go on just now. Its clock stands still meanwhile."""


class Barred(Refusal):
    def __init__(self) -> None:
        super().__init__(
            msg("A moderator has barred you from this server's games. Ask them about it.")
        )


async def _newcomers_pace(user_id: int, pacing: Pacing) -> float:
    return pacing.newcomer


class TableService:
    def __init__(
        self,
        store: Store,
        variants: Mapping[str, Variant],
        clock: Clock,
        lexicons: Lexicons,
        presence: Presence,
    ) -> None:
        self.variants = variants
        self.locales = Locales(store.preferences, store.servers)
        self.languages = lexicons.languages
        self.clocks = TableClocks(clock, presence)
        self.ghosts = Ghosts(store.runs, store.logs, _TABLES_IN_MEMORY)
        #: Each is called with a table's new version, once that is stored.
        self.watchers: list[Callable[[AnyTable], None]] = [self.clocks.follow, presence.wake_pages]
        #: Finds a user's recent pace. Until `Paces` replaces it, everyone is a newcomer.
        self.pace_of: Callable[[int, Pacing], Awaitable[float]] = _newcomers_pace
        self._records = store.records
        #: By finished table. Each is loaded with its table, so that any screen can show it.
        self._record_changes: LRUCache[int, dict[int, RecordChange]] = LRUCache(_TABLES_IN_MEMORY)
        self._store = store.tables
        self._writer = TableWriter(store.tables)
        self._preferences = store.preferences
        self.servers = store.servers
        self._clock = clock
        self._lexicons = lexicons
        self._tables: LRUCache[int, AnyTable] = LRUCache(_TABLES_IN_MEMORY)
        #: The ids of the closed tables among them, oldest first.
        self._closed: deque[int] = deque()
        #: For each channel, the id of the table that was last found there.
        self._latest_in: LRUCache[int, int] = LRUCache(_TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        presence.watchers.append(self._presence_changed)

    async def get(self, table_id: int) -> AnyTable:
        if table := self._tables.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    def in_memory(self, table_id: int) -> AnyTable | None:
        """The table if it is cached. Never reads the store."""
        return self._tables.get(table_id)

    async def was_applied(self, table_id: int, user_id: int, request_id: int) -> bool:
        async with self._lock(table_id):
            return await self._store.was_applied(table_id, user_id, request_id)

    async def in_channel(self, channel_id: int) -> AnyTable | None:
        """The channel's lobby or running game."""
        known = self._tables.get(self._latest_in.get(channel_id, 0))
        if known and known.is_open:
            return known
        if (table_id := await self._store.open_in_channel(channel_id)) is None:
            return None
        self._latest_in[channel_id] = table_id
        return await self.get(table_id)

    async def latest_in_channel(self, guild_id: int, channel_id: int) -> AnyTable | None:
        """The channel's newest table, even if it is over."""
        table_id = await self._store.latest_in_channel(guild_id, channel_id)
        return None if table_id is None else await self.get(table_id)

    async def latest_few_in_channel(
        self, guild_id: int, channel_id: int, most: int
    ) -> list[AnyTable]:
        return await self._readable(
            await self._store.latest_few_in_channel(guild_id, channel_id, most)
        )

    async def of_player(self, user_id: int) -> list[AnyTable]:
        """The lobbies and running games in which a user has a seat, oldest first."""
        return await self._readable(await self._store.open_with_player(user_id))

    async def on_hold_with(self, user_id: int) -> list[AnyTable]:
        """A user's tables that are on hold. They have no dictionary, so can't be shown."""
        theirs = set(await self._store.open_with_player(user_id))
        held = [await self._as_stored(each) for each in theirs & set(await self._store.on_hold())]
        return [table for table in held if table]

    async def to_choose_from(self, user_id: int, used_last: int | None) -> list[AnyTable]:
        """Like `of_player`, but raises `TableOnHold` if `used_last` or every table is on hold."""
        table_ids = await self._store.open_with_player(user_id)
        tables = await self._readable(table_ids)
        for table_id in set(table_ids).difference(table.id for table in tables):
            if table_id == used_last or not tables:
                with suppress(TableNotFound):
                    await self.get(table_id)
        return tables

    async def in_guild(self, guild_id: int) -> list[AnyTable]:
        """The server's lobbies and running games."""
        return await self._readable(await self._store.open_in_guild(guild_id))

    async def changed_within(self, seconds: float) -> list[AnyTable]:
        return await self._readable(await self._store.changed_since(self._clock.now() - seconds))

    async def reopen_those_on_hold(self) -> None:
        await self._readable(await self._store.on_hold())

    def require_not_barred(self, guild_id: int | None, user_id: int) -> None:
        if self.servers.has_barred(guild_id, user_id):
            raise Barred

    def record_changes(self, table: AnyTable) -> dict[int, RecordChange]:
        """What a finished game did to each user's rating and personal bests."""
        return self._record_changes.get(table.id, {})

    def server(self, table: AnyTable) -> Server:
        return self.servers.of(table.guild_id)

    def now(self, table: AnyTable) -> Now:
        return self.clocks.now(table)

    def unix_time(self, table: AnyTable, reading: float) -> float:
        return self.clocks.unix_time(table, reading)

    def game(self, table: AnyTable) -> AnyGame:
        return self.variants[table.variant].game

    def context(self, table: AnyTable) -> Context:
        lexicon = self._lexicons.at(table).allowing(table.words.allowed)
        return Context(self._clock.now() + self.clocks.lead(table), lexicon)

    def language(self, table: AnyTable) -> Language:
        return self._lexicons.language_at(table)

    def view(self, table: AnyTable, seat: Seat | None) -> Any:
        return self.game(table).view(table.state, seat, self.context(table))

    async def allows(self, table: AnyTable, seat: Seat, move: Tagged) -> bool:
        """Whether the rules would take this move now. Nothing is changed."""
        game, context = self.game(table), self.context(table)
        try:
            await in_thread(RULES, lambda: game.apply(table.state, seat, move, context))
        except Refusal:
            return False
        return True

    async def open(
        self,
        request_id: int,
        host: Person,
        variant: Variant,
        changes: Mapping[str, object],
        location: Location,
        computers: Sequence[Level] = (),
        arrange: Callable[[Draft], None] | None = None,
    ) -> AnyTable:
        """Open a lobby, whose id is the request's. Raises `ChannelTaken` if there is a game.

        `arrange` makes any other change to it, before it is first stored.
        """
        self.require_not_barred(location.guild_id, host.user_id)
        await self.load_language_in(changes)
        table = seating.new_lobby(request_id, host, variant, location, computers, self._clock.now())
        draft = self._draft(table)
        seating.apply_options(draft, changes)
        if arrange:
            arrange(draft)
        if draft.table.is_evened:
            await self._load_paces(draft, host)
            handicaps.settle(draft)

        @uninterrupted
        async def store() -> AnyTable:
            async with self._lock(table.id):
                return await self._commit(table, draft, actions.Open(), host, request_id)

        return await store()

    async def load_language_in(self, changes: Mapping[str, object]) -> None:
        """Load any language that these options name, or refuse it."""
        if "language" in changes:
            await self.languages.load(changes["language"])

    def try_options(
        self, variant: Variant, changes: Mapping[str, object], guild_id: int
    ) -> AnyTable:
        """Check options as `open` does, and return a lobby that is never stored.

        Call `load_language_in` first.
        """
        draft = self._draft(seating.sample_lobby(variant, {}, guild_id))
        seating.apply_options(draft, changes)
        return draft.table

    @uninterrupted
    async def submit(
        self, table_id: int, person: Person, action: PersonsAction, request_id: int | None
    ) -> AnyTable:
        """Apply a person's action, or raise its refusal. It is stored when this returns.

        Repeating a request's id, for the same person and table, changes nothing more.
        """
        async with self._lock(table_id):
            table = await self._load(table_id)
            self.require_not_barred(table.guild_id, person.user_id)
            if isinstance(action, actions.SetOptions) and table.is_managed_by(person):
                await self.load_language_in(action.changes)
            draft = await self._draft_with_habits(table)
            is_lobby = table.phase is Phase.LOBBY
            if is_lobby and (isinstance(action, actions.EvenItUp) or handicaps.needs_paces(table)):
                await self._load_paces(draft, person)
            try:
                if isinstance(action, actions.Play) and not draft.game.may_be_slow(action.move):
                    procedure.person_acts(draft, person, action)
                else:
                    await in_thread(RULES, partial(procedure.person_acts, draft, person, action))
            except Refusal:
                # A move that is delivered twice is often illegal the second time.
                if request_id is not None and await self._store.was_applied(
                    table_id, person.user_id, request_id
                ):
                    return table
                raise
            return await self._commit(table, draft, action, person, request_id)

    @uninterrupted
    async def perform(self, table_id: int, action: BotsAction) -> AnyTable:
        """Apply the bot's own action. A table that has closed ignores it."""
        async with self._lock(table_id):
            table = await self._load(table_id)
            if not table.is_open:
                return table
            draft = await self._draft_with_habits(table)
            await in_thread(RULES, lambda: procedure.bot_acts(draft, action))
            return await self._commit(table, draft, action, None, None)

    @uninterrupted
    async def call_off(self, table_id: int) -> None:
        """Close a table with no result. This works even on a table that is on hold."""
        async with self._lock(table_id):
            if (table := await self._as_stored(table_id)) and table.is_open:
                draft = self._draft(table)
                draft.close(Phase.ENDED)
                await self._commit(table, draft, actions.CallOff(), None, None)

    @uninterrupted
    async def words_changed(self, table_id: int, before: Server) -> None:
        """Tell a table that its server has changed which words count."""
        async with self._lock(table_id):
            if (table := await self._load(table_id)).is_open:
                draft = self._draft(table)
                procedure.words_changed(draft, self._lexicons.at(table, before))
                await self._commit(table, draft, actions.WordsChanged(), None, None)

    @asynccontextmanager
    async def rewriting(self, table_id: int) -> AsyncIterator[AnyTable | None]:
        """The table as stored, even if it is on hold, or None if it can't be read.

        Within the block it takes no move, so its document may be changed. Afterwards it is read
        afresh, and its watchers aren't told.
        """
        async with self._lock(table_id):
            try:
                yield await self._as_stored(table_id)
            finally:
                self._tables.pop(table_id, None)
                self._writer.forget(table_id)

    async def announce(self, table_id: int) -> None:
        """Tell the watchers of a table that has been rewritten."""
        with suppress(TableUnavailable):
            self._notify(await self.get(table_id))

    def _keep(self, table: AnyTable) -> None:
        self._tables[table.id] = table
        if not table.is_open and table.id not in self._closed:
            self._closed.append(table.id)
            if len(self._closed) > _CLOSED_IN_MEMORY:
                self._tables.pop(self._closed.popleft(), None)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _draft(self, table: AnyTable) -> Draft:
        draft = Draft(table, self.variants[table.variant], self.now(table), self._lexicons.at)
        if (lead := self.clocks.lead(table)) != table.times.clock_lead:
            draft.change_times(clock_lead=lead)
        return draft

    async def _draft_with_habits(self, table: AnyTable) -> Draft:
        """A draft with each player's habits up to date, since any lobby action may deal."""
        draft = self._draft(table)
        if table.phase is Phase.LOBBY:
            for user_id, seat in table.people.items():
                draft.change_player(seat, habits=(await self._preferences.of(user_id)).habits)
            if handicaps.needs_paces(table):
                await self._load_paces(draft)
        return draft

    async def _load_paces(self, draft: Draft, *others: Person) -> None:
        """For those who are seated, and any who may be about to join."""
        if pacing := draft.variant.pacing:
            wanted = {*draft.table.people, *(each.user_id for each in others)}
            for user_id in wanted - draft.paces.keys():
                draft.paces[user_id] = await self.pace_of(user_id, pacing)

    async def _load_record_changes(self, table: AnyTable) -> None:
        if table.phase is Phase.FINISHED and not table.private:
            # The game is stored, so its result is still shown if this can't be read.
            with suppress(StoreError):
                self._record_changes[table.id] = await self._records.changes(table.id)

    def _presence_changed(self, table_id: int) -> None:
        if table := self.in_memory(table_id):
            self.clocks.follow(table)

    async def _readable(self, table_ids: list[int]) -> list[AnyTable]:
        tables = []
        for table_id in table_ids:
            with suppress(TableUnavailable):
                tables.append(await self.get(table_id))
        return tables

    async def _load(self, table_id: int) -> AnyTable:
        if known := self._tables.get(table_id):
            return known
        if (stored := await self._store.load(table_id)) is None:
            raise TableNotFound
        if (table := self._decode(table_id, stored)) is None:
            await self._store.set_aside(table_id)
            raise TableNotFound
        await self._load_language_of(table, stored)
        await self.ghosts.load(table)
        await self._load_record_changes(table)
        if table.is_open and stored.wake_at is None:
            table = await self._reopen(table, stored)
        self._keep(table)
        self.clocks.follow(table)
        return await self._expel_barred(table)

    async def _expel_barred(self, table: AnyTable) -> AnyTable:
        """Remove players who were barred while the table was on hold, or just before a crash."""
        for user_id in (*table.people, *table.origin.invited):
            if table.is_open and self.servers.has_barred(table.guild_id, user_id):
                draft = await self._draft_with_habits(table)
                await in_thread(RULES, partial(procedure.bot_acts, draft, actions.Expel(user_id)))
                table = await self._commit(table, draft, actions.Expel(user_id), None, None)
        return table

    async def _as_stored(self, table_id: int) -> AnyTable | None:
        """The table from the store, even if it is on hold. None if it can't be read."""
        stored = await self._store.load(table_id)
        return self._decode(table_id, stored) if stored else None

    def _decode(self, table_id: int, stored: StoredTable) -> AnyTable | None:
        try:
            return decode(stored.document, self.variants[stored.variant])
        except (KeyError, msgspec.DecodeError) as error:
            log.error("Table %d can't be read, and is set aside: %r", table_id, error)
            return None

    async def _load_language_of(self, table: AnyTable, stored: StoredTable) -> None:
        """Load the table's language. If that fails, an open table is put on hold."""
        code = table.shared_options.language
        try:
            await self.languages.load(code)
        except Refusal as refusal:
            if not table.is_open:
                return
            if code in self.languages.catalogue.names:
                if stored.wake_at is not None:
                    await self._store.hold(table.id)
                raise TableOnHold(
                    sentences(refusal.text, msg("This game waits until then."))
                ) from None
            if stored.is_open:
                # The language may never come back, so its channel and its players are freed.
                log.error("Table %d is set aside: the config has no language %s", table.id, code)
                await self._store.set_aside(table.id)
            raise TableOnHold(
                msg(
                    "Whoever runs this bot has taken this game's language away. If they put it "
                    "back, press this again, and the game goes on."
                )
            ) from None

    async def _reopen(self, table: AnyTable, stored: StoredTable) -> AnyTable:
        """Take a table off hold. Its clock resumes from its last change, to favour the players."""
        seconds_held = self._clock.now() - stored.changed_at
        times = replace(table.times, clock_lead=table.times.clock_lead - seconds_held)
        draft = self._draft(replace(table, times=times))
        procedure.bot_acts(draft, actions.Reopen())
        try:
            return await self._commit(table, draft, actions.Reopen(), None, None)
        except ChannelTaken:
            raise TableOnHold(
                msg(
                    "That game can go on once the one that is now in {channel} is over.",
                    channel=channel(table.channel_id),
                )
            ) from None

    async def _commit(
        self,
        before: AnyTable,
        draft: Draft,
        action: Tagged,
        person: Person | None,
        request_id: int | None,
    ) -> AnyTable:
        table, user_id = draft.table, person.user_id if person else None
        try:
            await self._writer.save(before, draft, action, user_id, request_id)
        except Repeated:
            return await self._load(table.id)
        except BaseException:
            # The write may or may not have got through, so the table must be read again.
            self._tables.pop(table.id, None)
            raise
        await self._load_record_changes(table)
        self._keep(table)
        if table.phase is not before.phase or table.version == 1:
            log.info(
                "Table %d (%s, server %s): %s", table.id, table.variant, table.guild_id, table.phase
            )
        self._notify(table)
        return table

    def _notify(self, table: AnyTable) -> None:
        for watcher in self.watchers:
            try:
                watcher(table)
            except Exception:
                log.exception("A watcher of table %d failed", table.id)
