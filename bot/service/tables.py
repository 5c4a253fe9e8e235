"""All the tables, and the one path that every change to one takes: lock, apply, store, notify."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from bot.games.contract import AnyGame, Context, Refusal, Seat, Tagged
from bot.players.contract import Level
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.store import frames
from bot.store.preferences import PreferenceStore
from bot.store.tables import Change, Repeated, TableStore
from bot.tables import procedure, seating, timing
from bot.tables.actions import BotsAction, Open, PersonsAction, Play, SetOptions, Start
from bot.tables.documents import decode, encode
from bot.tables.draft import Draft
from bot.tables.results import finished
from bot.tables.table import AnyTable, Location, Person, Phase
from bot.tables.variant import Variant
from bot.words.language import Language
from bot.workers.tasks import uninterrupted
from bot.workers.threads import RULES, in_thread

log = logging.getLogger(__name__)

#: Any other table is read from the store when it is next wanted.
_TABLES_IN_MEMORY = 2000


class TableNotFound(Refusal):
    def __init__(
        self, message: str = "I can't find that game any more. Start another with /play."
    ) -> None:
        super().__init__(message)


class TableService:
    def __init__(
        self,
        store: TableStore,
        preferences: PreferenceStore,
        variants: Mapping[str, Variant],
        clock: Clock,
        lexicons: Lexicons,
    ) -> None:
        self.variants = variants
        self.languages = lexicons.languages
        #: Each is called with a table's new version, once that is stored.
        self.watchers: list[Callable[[AnyTable], None]] = []
        self._store = store
        self._preferences = preferences
        self._clock = clock
        self._lexicons = lexicons
        self._tables: LRUCache[int, AnyTable] = LRUCache(_TABLES_IN_MEMORY)
        #: For each channel, the id of the table that was last found there.
        self._latest_in: LRUCache[int, int] = LRUCache(_TABLES_IN_MEMORY)
        #: The state in each game's last frame, encoded. Its next is the difference from this.
        self._states: LRUCache[int, bytes] = LRUCache(_TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def get(self, table_id: int) -> AnyTable:
        if table := self._tables.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    def in_memory(self, table_id: int) -> AnyTable | None:
        """For a caller that can't wait, and can do without."""
        return self._tables.get(table_id)

    async def was_applied(self, table_id: int, user_id: int, request_id: int) -> bool:
        async with self._lock(table_id):
            return await self._store.was_applied(table_id, user_id, request_id)

    async def in_channel(self, channel_id: int) -> AnyTable | None:
        """The channel's lobby or running game."""
        known = self._tables.get(self._latest_in.get(channel_id, 0))
        if known and known.live:
            return known
        if (table_id := await self._store.live_in_channel(channel_id)) is None:
            return None
        self._latest_in[channel_id] = table_id
        return await self.get(table_id)

    async def latest_in_channel(self, guild_id: int, channel_id: int) -> AnyTable | None:
        """The channel's newest table, even if it is over."""
        table_id = await self._store.latest_in_channel(guild_id, channel_id)
        return None if table_id is None else await self.get(table_id)

    async def of_player(self, user_id: int) -> list[AnyTable]:
        """The lobbies and running games in which they have a seat, oldest first."""
        return await self._readable(await self._store.live_with_player(user_id))

    async def in_guild(self, guild_id: int) -> list[AnyTable]:
        """The server's lobbies and running games."""
        return await self._readable(await self._store.live_in_guild(guild_id))

    async def changed_within(self, seconds: float) -> list[AnyTable]:
        return await self._readable(await self._store.changed_since(self._clock.now() - seconds))

    def game(self, table: AnyTable) -> AnyGame:
        return self.variants[table.variant].game

    def context(self, table: AnyTable) -> Context:
        return Context(self._clock.now(), self._lexicons.at(table).allowing(table.allowed_words))

    def language(self, table: AnyTable) -> Language:
        return self.languages.get(table.terms.language)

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
        changes: dict[str, Any],
        location: Location,
        computers: Sequence[Level] = (),
        arrange: Callable[[Draft], None] | None = None,
    ) -> AnyTable:
        """Open a lobby, whose id is the request's. Raises `ChannelTaken` if there is a game.

        `arrange` makes any other change to it, before it is first stored.
        """
        await self.load_language_in(changes)
        table = seating.new_lobby(request_id, host, variant, location, computers, self._clock.now())
        draft = self._draft(table)
        seating.choose(draft, changes)
        if arrange:
            arrange(draft)

        async def store() -> AnyTable:
            async with self._lock(table.id):
                return await self._commit(table, draft, Open(), host, request_id)

        return await uninterrupted(store())

    async def load_language_in(self, changes: Mapping[str, Any]) -> None:
        """Load any language that these options name, or refuse it."""
        if "language" in changes:
            await self.languages.load(changes["language"])

    def try_options(self, variant: Variant, changes: dict[str, Any], guild_id: int) -> AnyTable:
        """A lobby with these options that is never stored. Raises what `open` would of them.

        Call `load_language_in` first.
        """
        draft = self._draft(seating.sample_lobby(variant, {}, guild_id))
        seating.choose(draft, changes)
        return draft.table

    async def submit(
        self, table_id: int, person: Person, action: PersonsAction, request_id: int | None
    ) -> AnyTable:
        """Apply a person's action, or raise its refusal. It is stored when this returns.

        Repeating a request's id, for the same person and table, changes nothing more.
        """
        return await uninterrupted(self._submit(table_id, person, action, request_id))

    async def perform(self, table_id: int, action: BotsAction) -> AnyTable:
        """Apply the bot's own action. A table that has closed ignores it."""
        return await uninterrupted(self._perform(table_id, action))

    async def rewrite(self, table_id: int, edit: Callable[[AnyTable], AnyTable]) -> None:
        """Change a table's document, without making a move of it."""
        await uninterrupted(self._rewrite(table_id, edit))

    async def _submit(
        self, table_id: int, person: Person, action: PersonsAction, request_id: int | None
    ) -> AnyTable:
        async with self._lock(table_id):
            table = await self._load(table_id)
            if isinstance(action, SetOptions) and table.is_managed_by(person):
                await self.load_language_in(action.changes)
            draft = self._draft(table)
            if isinstance(action, Start):
                for user_id, seat in table.people.items():
                    draft.change_player(seat, habits=(await self._preferences.of(user_id)).habits)
            try:
                if isinstance(action, Play) and not draft.game.may_be_slow(action.move):
                    procedure.person_acts(draft, person, action)
                else:
                    await in_thread(RULES, lambda: procedure.person_acts(draft, person, action))
            except Refusal:
                # A move that is delivered twice is often illegal the second time.
                if request_id is not None and await self._store.was_applied(
                    table_id, person.user_id, request_id
                ):
                    return table
                raise
            return await self._commit(table, draft, action, person, request_id)

    async def _perform(self, table_id: int, action: BotsAction) -> AnyTable:
        async with self._lock(table_id):
            table = await self._load(table_id)
            if not table.live:
                return table
            draft = self._draft(table)
            await in_thread(RULES, lambda: procedure.bot_acts(draft, action))
            return await self._commit(table, draft, action, None, None)

    async def _rewrite(self, table_id: int, edit: Callable[[AnyTable], AnyTable]) -> None:
        async with self._lock(table_id):
            table = edit(await self._load(table_id))
            await self._store.rewrite(table_id, encode(table))
            self._tables.pop(table_id, None)
            if table.live:
                self._notify(table)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _draft(self, table: AnyTable) -> Draft:
        variant = self.variants[table.variant]
        return Draft(table, variant, self._clock.now(), self._lexicons.at)

    async def _readable(self, table_ids: list[int]) -> list[AnyTable]:
        tables = []
        for table_id in table_ids:
            with suppress(TableNotFound):
                tables.append(await self.get(table_id))
        return tables

    async def _load(self, table_id: int) -> AnyTable:
        if known := self._tables.get(table_id):
            return known
        if (stored := await self._store.load(table_id)) is None:
            raise TableNotFound
        variant, document = stored
        try:
            table = decode(document, self.variants[variant])
        except (KeyError, msgspec.DecodeError) as error:
            log.error("Table %d can't be read, and is set aside: %r", table_id, error)
            await self._store.set_aside(table_id)
            raise TableNotFound from None
        await self._load_language_of(table)
        self._tables[table_id] = table
        return table

    async def _load_language_of(self, table: AnyTable) -> None:
        """A game waits while its word file is mended. One that is over can do without."""
        code = table.terms.language
        try:
            await self.languages.load(code)
        except Refusal as refusal:
            if not table.live:
                return
            if code in self.languages.catalogue.names:
                raise TableNotFound(str(refusal)) from None
            log.error("Table %d is set aside: the config has no language %s", table.id, code)
            await self._store.set_aside(table.id)
            raise TableNotFound from None

    async def _commit(
        self,
        before: AnyTable,
        draft: Draft,
        action: Tagged,
        person: Person | None,
        request_id: int | None,
    ) -> AnyTable:
        table = draft.table
        # The last state is put back only once this write has worked, so that the next frame is
        # never a difference from a state that wasn't stored.
        previous = state = self._states.pop(table.id, None)
        # A replay shows only the deal and the moves that made an event.
        if table.state is not None and (draft.events or previous is None):
            state = msgspec.json.encode(table.state)
        result = None
        if table.phase is Phase.FINISHED:
            result = finished(table, draft.game, self._clock.unix_time(draft.now))
        change = Change(
            table.id,
            table.guild_id,
            table.channel_id,
            table.variant,
            table.version,
            table.live,
            at=draft.now,
            wake_at=timing.wake_at(table, draft.game),
            document=encode(table),
            seated=None if _seated(before) == _seated(table) else _seated(table),
            user_id=person.user_id if person else None,
            request_id=request_id,
            action=encode(action),
            events=encode(draft.events),
            frame=frames.pack(state, previous) if state and state != previous else None,
            finished=result,
            named=table.named if table.version == 1 else frozenset(),
        )
        try:
            await self._store.save(change)
        except Repeated:
            return await self._load(table.id)
        except BaseException:
            # The write may or may not have got through, so the table must be read again.
            self._tables.pop(table.id, None)
            raise
        self._tables[table.id] = table
        if table.live and state:
            self._states[table.id] = state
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


def _seated(table: AnyTable) -> frozenset[int]:
    """The users who have a row in `seats`. A table at version 0 hasn't been stored yet."""
    return frozenset(table.people if table.live and table.version else ())
