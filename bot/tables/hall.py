"""All the tables, and the one path that every change to one takes: lock, apply, store, tell."""

import asyncio
import logging
from collections.abc import Callable, Mapping
from typing import Any
from weakref import WeakValueDictionary

import msgspec
from cachetools import LRUCache
from msgspec.structs import replace

from bot.games.contract import AnyGame, Context, Refusal, Result, Seat, Tagged, ranks
from bot.games.text import counted
from bot.store.records import FinishedGame, Finisher
from bot.store.tables import Change, Repeated, TableStore
from bot.tables import procedure, seating, timing
from bot.tables.actions import BotsAction, Open, PersonsAction
from bot.tables.clock import Clock
from bot.tables.draft import Draft
from bot.tables.table import AnyTable, Person, Phase, Player, Table
from bot.tables.variant import Variant
from bot.words import Lexicon

log = logging.getLogger(__name__)

#: Tables kept in memory. Any other is read from the store when it is next wanted.
_TABLES_IN_MEMORY = 2000


class Lost(Refusal):
    def __init__(self) -> None:
        super().__init__("I can't find that game any more. Start another with /play.")


class Hall:
    def __init__(
        self, store: TableStore, variants: Mapping[str, Variant], clock: Clock, lexicon: Lexicon
    ) -> None:
        self.store = store
        self.variants = variants
        self.clock = clock
        self.lexicon = lexicon
        #: Each is called with a table's new version, once that is stored.
        self.watchers: list[Callable[[AnyTable], None]] = []
        self._tables: LRUCache[int, AnyTable] = LRUCache(_TABLES_IN_MEMORY)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def table(self, table_id: int) -> AnyTable:
        if table := self._tables.get(table_id):
            return table
        async with self._lock(table_id):
            return await self._load(table_id)

    async def in_channel(self, channel_id: int) -> AnyTable | None:
        table_id = await self.store.live_in_channel(channel_id)
        return None if table_id is None else await self.table(table_id)

    async def of_player(self, user_id: int) -> list[AnyTable]:
        return [await self.table(each) for each in await self.store.live_with_player(user_id)]

    def context(self, table: AnyTable) -> Context:
        return Context(self.clock.now(), self.lexicon.allowing(table.allowed_words))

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
        computers: int = 0,
    ) -> AnyTable:
        """Open a lobby, which takes the interaction's id. Raises `ChannelTaken` if there is one."""
        players: tuple[Player[Any], ...] = (Player(host.name, host.user_id),)
        for _ in range(computers):
            players += (seating.new_computer(players),)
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
        self, table_id: int, person: Person, action: PersonsAction, interaction_id: int
    ) -> AnyTable:
        """Apply a person's action, or raise its refusal. It is stored when this returns."""
        async with self._lock(table_id):
            table = await self._load(table_id)
            draft = self._draft(table)
            await asyncio.to_thread(procedure.person_acts, draft, person, action)
            return await self._commit(table, draft, action, person, interaction_id)

    async def perform(self, table_id: int, action: BotsAction) -> AnyTable:
        """Apply the bot's own action, which a table that has closed ignores."""
        async with self._lock(table_id):
            table = await self._load(table_id)
            if not table.live:
                return table
            draft = self._draft(table)
            await asyncio.to_thread(procedure.bot_acts, draft, action)
            return await self._commit(table, draft, action, None, None)

    def _lock(self, table_id: int) -> asyncio.Lock:
        return self._locks.setdefault(table_id, asyncio.Lock())

    def _draft(self, table: AnyTable) -> Draft:
        return Draft(table, self.variants[table.variant], self.clock.now(), self.lexicon)

    async def _load(self, table_id: int) -> AnyTable:
        if known := self._tables.get(table_id):
            return known
        if (stored := await self.store.load(table_id)) is None:
            raise Lost
        variant, document = stored
        try:
            table = decode(document, self.variants[variant])
        except (KeyError, msgspec.DecodeError) as error:
            log.error("Table %d can't be read, and is set aside: %r", table_id, error)
            await self.store.shelve(table_id)
            raise Lost from None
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
        change = Change(
            table.id,
            table.guild_id,
            table.channel_id,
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
            finished=self._finished(draft) if table.phase is Phase.FINISHED else None,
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
        for watcher in self.watchers:
            watcher(table)
        return table

    def _finished(self, draft: Draft) -> FinishedGame:
        table = draft.table
        result = standings(table, draft.game)
        return FinishedGame(
            table.id,
            table.guild_id,
            table.variant,
            finished_at=self.clock.unix_time(draft.now),
            seconds=table.seconds_played,
            team_event=_team_event(table, draft.game.team_event(table.options)),
            people=tuple(
                Finisher(
                    player.user_id, player.name, standing, rated=table.rated and not player.unrated
                )
                for player, standing in zip(table.players, result, strict=True)
                if player.user_id is not None
            ),
        )


def decode(document: str, variant: Variant) -> AnyTable:
    game = variant.game
    generic: Any = Table
    shape = generic[game.options_type, game.state_type, game.move_type, game.event_type]
    table: AnyTable = msgspec.json.decode(document, type=shape)
    return table


def standings(table: AnyTable, game: AnyGame) -> Result:
    """The game's result, except that someone who left is last, however well their stand-in did."""
    result = game.result(table.state) or ()
    merits = [(not p.left, -each.rank) for p, each in zip(table.players, result, strict=True)]
    return tuple(
        replace(standing, rank=rank, won=standing.won and not player.left)
        for player, standing, rank in zip(table.players, result, ranks(merits), strict=True)
    )


def _team_event(table: AnyTable, event: str | None) -> str | None:
    """Only like teams are compared. Words that someone allowed themselves set no record."""
    people = sum(player.user_id is not None for player in table.players)
    if event is None or (people < 2 and table.allowed_words):
        return None
    computers = " with computers" * (people < len(table.players))
    return f"{event}, {counted(len(table.players), 'player')}{computers}"


def _encode(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _seated(table: AnyTable) -> frozenset[int]:
    return frozenset(table.people if table.live and table.version else ())
