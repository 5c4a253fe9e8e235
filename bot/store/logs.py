"""Each table's log: a row per move, until a finished game's rows are packed into one.

Packing keeps everything but the requests' ids, which only guard a running game against repeats.
"""

import asyncio
import sqlite3
import zlib
from collections.abc import AsyncIterator, Callable, Iterable, Iterator
from contextlib import asynccontextmanager
from itertools import chain, islice
from typing import NamedTuple

import aiosqlite
from msgspec import msgpack

from bot.store.database import Database
from bot.store.people import AT_THEIR_TABLES
from bot.workers.threads import ERASING, in_thread

#: The `version` of the row whose `frame` holds a packed log. A move's is 1 or more.
_PACKED = 0


class Entry(NamedTuple):
    version: int
    at: float
    user_id: int | None
    action: str
    events: str
    frame: bytes | None


Edit = Callable[[list[Entry]], list[Entry]]

_COLUMNS = ", ".join(Entry._fields)
_READ = f"SELECT {_COLUMNS} FROM moves WHERE table_id = ? ORDER BY version"
_DELETE = "DELETE FROM moves WHERE table_id = ?"
_INSERT = f"INSERT INTO moves (table_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
_UPDATE = (
    "UPDATE moves SET user_id = :user_id, action = :action, events = :events, frame = :frame,"
    " interaction_id = iif(:user_id IS NULL, NULL, interaction_id)"
    " WHERE table_id = :table_id AND version = :version"
)
_PACKED_WITH_PERSON = f"FROM moves WHERE version = {_PACKED} AND {AT_THEIR_TABLES}"


class Logs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._packing = asyncio.Lock()

    async def read(self, table_id: int) -> list[Entry]:
        return _entries(await self._database.rows(_READ, table_id))

    async def of_tables_closed_before(self, reading: float) -> list[int]:
        return await self._closed_tables(reading, least_version=_PACKED)

    async def to_pack(self, closed_before: float) -> list[int]:
        return await self._closed_tables(closed_before, least_version=_PACKED + 1)

    async def delete(self, table_id: int) -> None:
        await self._database.write(_DELETE, table_id)

    async def pack(self, table_id: int) -> None:
        async with self._packing, self._database.transaction() as connection:
            if entries := _entries(await connection.execute_fetchall(_READ, [table_id])):
                packed = Entry(_PACKED, entries[-1].at, None, "{}", "[]", _packed(entries))
                await connection.execute(_DELETE, [table_id])
                await connection.execute(_INSERT, [table_id, *packed])

    @asynccontextmanager
    async def erasing(
        self, table_id: int, user_id: int, edit: Edit
    ) -> AsyncIterator[aiosqlite.Connection]:
        """A transaction that takes a person out of a table's log, and that the caller adds to.

        `edit` makes any change to the entries that only their game knows how to.
        """
        async with self._packing:
            rows = await self._database.rows(_READ, table_id)
            changed = await in_thread(ERASING, lambda: _rows_without(user_id, rows, edit))
            async with self._database.transaction() as connection:
                await connection.executemany(
                    _UPDATE, [each._asdict() | {"table_id": table_id} for each in changed]
                )
                yield connection

    async def _closed_tables(self, before: float, least_version: int) -> list[int]:
        return await self._database.column(
            "SELECT id FROM tables WHERE NOT live AND changed_at < ?"
            " AND id IN (SELECT table_id FROM moves WHERE version >= ?)",
            before,
            least_version,
        )


def packed_moves(connection: sqlite3.Connection, user_id: int) -> Iterator[tuple[int, int, str]]:
    """The table, version and action of each of a person's moves that is in a packed log."""
    query = f"SELECT table_id, {_COLUMNS} {_PACKED_WITH_PERSON}"
    for table_id, *row in connection.execute(query, [user_id]):
        for entry in _entries([row]):
            if entry.user_id == user_id:
                yield table_id, entry.version, entry.action


def _rows_without(user_id: int, rows: list[Iterable[object]], edit: Edit) -> list[Entry]:
    """The rows that change when a user is erased. A packed log stays packed."""
    by_row = [_entries([row]) for row in rows]
    cleaned = (_without(user_id, each) for each in edit(list(chain.from_iterable(by_row))))
    changed = []
    for row, before in zip(map(Entry._make, rows), by_row, strict=True):
        if (after := list(islice(cleaned, len(before)))) != before:
            changed += [row._replace(frame=_packed(after))] if row.version == _PACKED else after
    return changed


def _without(user_id: int, entry: Entry) -> Entry:
    """The entry without the user's own move, or any action or events that name them."""
    if entry.user_id == user_id:
        entry = entry._replace(user_id=None, action="{}")
    if str(user_id) in entry.action:
        entry = entry._replace(action="{}")
    return entry._replace(events="[]") if str(user_id) in entry.events else entry


def _packed(entries: list[Entry]) -> bytes:
    """Compress a log column by column, since similar values compress best together."""
    return zlib.compress(msgpack.encode(list(zip(*entries, strict=True))))


def _entries(rows: Iterable[Iterable[object]]) -> list[Entry]:
    entries: list[Entry] = []
    for entry in map(Entry._make, rows):
        if entry.version == _PACKED and entry.frame:
            columns = msgpack.decode(zlib.decompress(entry.frame))
            entries += map(Entry._make, zip(*columns, strict=True))
        elif entry.version != _PACKED:
            entries.append(entry)
    return entries
