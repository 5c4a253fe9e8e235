"""All the tables, and the one path that every change to one takes: lock, apply, store, tell."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache

from bot.games.contract import AnyGame, Context, Refusal, Seat, Tagged
from bot.players.contract import Level
from bot.service.clock import Clock
from bot.service.lexicons import Lexicons
from bot.store import frames
from bot.store.tables import Change, Repeated, TableStore
from bot.tables import procedure, seating, timing
from bot.tables.actions import BotsAction, Open, PersonsAction
from bot.tables.draft import Draft
from bot.tables.erasure import without_person
from bot.tables.finishing import finished
from bot.tables.table import AnyTable, Person, Phase, Player, Table
from bot.tables.variant import Variant
from bot.workers.threads import RULES, off_loop

log = logging.getLogger(__name__)

#: Tables kept in memory. Any other is read from the store when it is next wanted.
_TABLES_IN_MEMORY = 2000


class TableNotFound(Refusal):
    def __init__(self) -> None:
        super().__init__("I can't find that game any more. Start another with /play.")


class TableService:
    def __init__(
        self, store: TableStore, variants: Mapping[str, Variant], clock: Clock, lexicons: Lexicons
    ) -> None:
        self.store = store
        self.variants = variants
        self.clock = clock
        self.lexicons = lexicons
        #: Each is called with a table's new version, once that is stored.
        self.watchers: list[Callable[[AnyTable], None]] = []
        self._tables: LRUCache[int, AnyTable] = LRUCache(_TABLES_IN_MEMORY)
        self._latest_in: LRUCache[int, int] = LRUCache(_TABLES_IN_MEMORY)
        #: Each game's state as it is in its latest frame.
        self._states: LRUCache[int, bytes] = LRUCache(_TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def table(self, table_id: int) -> AnyTable:
        if table := self._tables.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> AnyTable | None:
        known = self._tables.get(self._latest_in.get(channel_id, 0))
        if known and known.live:
            return known
        if (table_id := await self.store.live_in_channel(channel_id)) is None:
            return None
        self._latest_in[channel_id] = table_id
        return await self.table(table_id)

    async def of_player(self, user_id: int) -> list[AnyTable]:
        tables = []
        for table_id in await self.store.live_with_player(user_id):
            with suppress(TableNotFound):
                tables.append(await self.table(table_id))
        return tables

    def context(self, table: AnyTable) -> Context:
        return Context(
            self.clock.now(), self.lexicons.of(table.guild_id).allowing(table.allowed_words)
        )

    def view(self, table: AnyTable, seat: Seat | None) -> Any:
        return self.variants[table.variant].game.view(table.state, seat, self.context(table))

    async def open(
        self,
        interaction_id: int,
        host: Person,
        variant: Variant,
        changes: dict[str, Any],
        *,
        guild_id: int,
        channel_id: int,
        venue: str,
        computers: Sequence[Level] = (),
    ) -> AnyTable:
        """Open a lobby, which takes the interaction's id. Raises `ChannelTaken` if there is one."""
        players: tuple[Player[Any], ...] = (Player(host.name, host.user_id, habits=host.habits),)
        for level in computers:
            players += (seating.new_computer(players, level),)
        table: AnyTable = Table(
            id=interaction_id,
            guild_id=guild_id,
            channel_id=channel_id,
            venue=venue,
            variant=variant.name,
            host_id=host.user_id,
            options=variant.defaults,
            players=players,
            active_at=self.clock.now(),
        )
        draft = self._draft(table)
        seating.choose(draft, changes)
        async with self._lock(table.id):
            return await self._commit(table, draft, Open(), host, interaction_id)

    async def submit(
        self, table_id: int, person: Person, action: PersonsAction, interaction_id: int | None
    ) -> AnyTable:
        """Apply a person's action, or raise its refusal. It is stored when this returns."""
        async with self._lock(table_id):
            table = await self._load(table_id)
            draft = self._draft(table)
            try:
                await off_loop(RULES, lambda: procedure.person_acts(draft, person, action))
            except Refusal:
                # A move that is delivered twice is often illegal the second time.
                if interaction_id and await self.store.was_applied(interaction_id):
                    return table
                raise
            return await self._commit(table, draft, action, person, interaction_id)

    async def perform(self, table_id: int, action: BotsAction) -> AnyTable:
        """Apply the bot's own action, which a table that has closed ignores."""
        async with self._lock(table_id):
            table = await self._load(table_id)
            if not table.live:
                return table
            draft = self._draft(table)
            await off_loop(RULES, lambda: procedure.bot_acts(draft, action))
            return await self._commit(table, draft, action, None, None)

    async def forget(self, table_id: int, user_id: int) -> None:
        """Take a person's name and id out of a table that they are no longer playing at."""
        async with self._lock(table_id):
            with suppress(TableNotFound):
                table = without_person(await self._load(table_id), user_id)
                await self.store.rewrite(table_id, _encode(table))
                del self._tables[table_id]

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _draft(self, table: AnyTable) -> Draft:
        return Draft(
            table, self.variants[table.variant], self.clock.now(), self.lexicons.of(table.guild_id)
        )

    async def _load(self, table_id: int) -> AnyTable:
        if known := self._tables.get(table_id):
            return known
        if (stored := await self.store.load(table_id)) is None:
            raise TableNotFound
        variant, document = stored
        try:
            table = decode(document, self.variants[variant])
        except (KeyError, msgspec.DecodeError) as error:
            log.error("Table %d can't be read, and is set aside: %r", table_id, error)
            await self.store.shelve(table_id)
            raise TableNotFound from None
        self._tables[table_id] = table
        return table

    async def _commit(
        self,
        before: AnyTable,
        draft: Draft,
        action: Tagged,
        person: Person | None,
        interaction_id: int | None,
    ) -> AnyTable:
        table = draft.table
        # Taken out until the write is known to have worked: a frame must follow the one stored.
        previous, state = self._states.pop(table.id, None), msgspec.json.encode(table.state)
        unchanged = table.state is None or state == previous
        change = Change(
            table.id,
            table.guild_id,
            table.channel_id or None,
            table.variant,
            table.version,
            table.live,
            at=draft.now,
            wake_at=timing.wake_at(table, draft.game),
            document=_encode(table),
            seated=None if _seated(before) == _seated(table) else _seated(table),
            user_id=person.user_id if person else None,
            interaction_id=interaction_id,
            action=_encode(action),
            events=_encode(draft.events),
            frame=None if unchanged else frames.pack(state, previous),
            finished=finished(table, draft.game, self.clock.unix_time(draft.now))
            if table.phase is Phase.FINISHED
            else None,
        )
        try:
            await self.store.save(change)
        except Repeated:
            return await self._load(table.id)
        except BaseException:
            # Whether or not the write got through, the store is right.
            self._tables.pop(table.id, None)
            raise
        self._tables[table.id] = table
        if table.live and table.state is not None:
            self._states[table.id] = state
        if table.phase is not before.phase or table.version == 1:
            log.info(
                "Table %d (%s, server %d): %s", table.id, table.variant, table.guild_id, table.phase
            )
        for watcher in self.watchers:
            watcher(table)
        return table


@cache
def _decoder(game: AnyGame) -> msgspec.json.Decoder[AnyTable]:
    generic: Any = Table
    return msgspec.json.Decoder(
        generic[game.options_type, game.state_type, game.move_type, game.event_type]
    )


def decode(document: str, variant: Variant) -> AnyTable:
    return _decoder(variant.game).decode(document)


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _seated(table: AnyTable) -> frozenset[int]:
    return frozenset(table.people if table.live and table.version else ())
