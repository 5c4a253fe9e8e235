"""Following a table as one person."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncGenerator, Iterator
from contextlib import contextmanager
from typing import Any

from msgspec import Struct

from bot.games.contract import Refusal, Result, Seat
from bot.service.tables import TableService
from bot.tables import votes
from bot.tables.results import standings
from bot.tables.table import AnyTable, Asked, Kind, Motion, Phase


class PlayerView(Struct, frozen=True):
    name: str
    is_computer: bool
    is_host: bool
    left: bool


class VoteView(Struct, frozen=True):
    number: int
    motion: Motion | Asked
    #: A reading of the tables' clock.
    closes_at: float
    #: Whether the reader has yet to cast their ballot.
    awaits_reader: bool


class TableView(Struct, frozen=True):
    """All that one person may know of a table. It encodes as JSON."""

    id: int
    version: int
    variant: str
    kind: Kind
    phase: Phase
    paused: bool
    #: By seat, and then anyone who ranks although a substitute has replaced them.
    players: tuple[PlayerView, ...]
    #: The reader's own. None for a spectator.
    seat: Seat | None
    #: The game's view for that seat. None until the start.
    game: Any
    votes: tuple[VoteView, ...]
    #: The latest public events, oldest first.
    recent: tuple[Any, ...]
    result: Result | None


class Subscriptions:
    def __init__(self, tables: TableService) -> None:
        self._tables = tables
        #: By table: a flag for each subscriber, which is set when the table changes.
        self._flags: defaultdict[int, set[asyncio.Event]] = defaultdict(set)
        tables.watchers.append(self._flag)

    async def subscribe(self, table_id: int, user_id: int) -> AsyncGenerator[TableView, None]:
        """The view now, and after each change, until the table closes.

        Nothing is queued, so a slow subscriber holds nobody up. It just skips to the newest view.
        """
        changed = asyncio.Event()
        with self.waking(table_id, changed):
            while True:
                changed.clear()
                table = await self._tables.get(table_id)
                yield self.view(table, user_id)
                if not table.live:
                    return
                await changed.wait()

    @contextmanager
    def waking(self, table_id: int, flag: asyncio.Event) -> Iterator[None]:
        """Set `flag` at each change to the table, for a front end that makes its own view."""
        self._flags[table_id].add(flag)
        try:
            yield
        finally:
            self._flags[table_id].remove(flag)
            if not self._flags[table_id]:
                del self._flags[table_id]

    def view(self, table: AnyTable, user_id: int) -> TableView:
        # A daily puzzle's grid would give the answer away.
        if table.private and all(player.user_id != user_id for player in table.players):
            raise Refusal("That game is private.")
        seat = table.people.get(user_id)
        awaited = [] if seat is None else votes.awaiting(table, seat)
        finished = table.phase is Phase.FINISHED
        return TableView(
            table.id,
            table.version,
            table.variant,
            table.kind,
            table.phase,
            table.paused,
            tuple(
                PlayerView(name, each.user_id is None, each.user_id == table.host_id, each.left)
                for each, name in zip(table.entrants, table.names, strict=True)
            ),
            seat,
            game=None if table.state is None else self._tables.view(table, seat),
            votes=tuple(
                VoteView(vote.number, vote.motion, vote.closes_at, vote in awaited)
                for vote in table.votes
            ),
            recent=table.recent,
            result=standings(table, self._tables.game(table)) if finished else None,
        )

    def _flag(self, table: AnyTable) -> None:
        for changed in self._flags.get(table.id, ()):
            changed.set()
