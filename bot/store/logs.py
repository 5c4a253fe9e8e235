"""The log of a table's moves. It has a row for each until it is packed, and then one for them all.

Packing keeps everything but the requests' ids, which only guard a running game against repeats.
"""

import asyncio
import sqlite3
import zlib
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import asynccontextmanager
from typing import NamedTuple

from msgspec import msgpack

from bot.store.database import Database
from bot.store.people import AT_THEIR_TABLES

#: The `version` of the row whose `frame` holds a packed log. A move's is 1 or more.
_PACKED = 0


class Entry(NamedTuple):
    version: int
    at: float
    user_id: int | None
    action: str
    events: str
    frame: bytes | None


_COLUMNS = ", ".join(Entry._fields)
_READ = f"SELECT {_COLUMNS} FROM moves WHERE table_id = ? ORDER BY version"
_DELETE = "DELETE FROM moves WHERE table_id = ?"
_INSERT = f"INSERT INTO moves (table_id, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?)"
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
                # Like values compress best side by side, so it is stored a column at a time.
                columns = zlib.compress(msgpack.encode(list(zip(*entries, strict=True))))
                packed = Entry(_PACKED, entries[-1].at, None, "{}", "[]", columns)
                await connection.execute(_DELETE, [table_id])
                await connection.execute(_INSERT, [table_id, *packed])

    @asynccontextmanager
    async def unpacked_for(self, user_id: int) -> AsyncIterator[None]:
        """Within the block, every move at this person's tables has its row, for SQL to change."""
        async with self._packing:
            query = f"SELECT table_id {_PACKED_WITH_PERSON}"
            for (table_id,) in await self._database.rows(query, user_id):
                async with self._database.transaction() as connection:
                    entries = _entries(await connection.execute_fetchall(_READ, [table_id]))
                    await connection.execute(_DELETE, [table_id])
                    await connection.executemany(_INSERT, [(table_id, *each) for each in entries])
            yield

    async def _closed_tables(self, before: float, least_version: int) -> list[int]:
        rows = await self._database.rows(
            "SELECT id FROM tables WHERE NOT live AND changed_at < ?"
            " AND id IN (SELECT table_id FROM moves WHERE version >= ?)",
            before,
            least_version,
        )
        return [table_id for (table_id,) in rows]


def packed_moves(connection: sqlite3.Connection, user_id: int) -> Iterator[tuple[int, int, str]]:
    """The table, version and action of each of a person's moves that is in a packed log."""
    query = f"SELECT table_id, {_COLUMNS} {_PACKED_WITH_PERSON}"
    for table_id, *row in connection.execute(query, [user_id]):
        for entry in _entries([row]):
            if entry.user_id == user_id:
                yield table_id, entry.version, entry.action


def _entries(rows: Iterable[Iterable[object]]) -> list[Entry]:
    entries: list[Entry] = []
    for entry in map(Entry._make, rows):
        if entry.version == _PACKED and entry.frame:
            columns = msgpack.decode(zlib.decompress(entry.frame))
            entries += map(Entry._make, zip(*columns, strict=True))
        elif entry.version != _PACKED:
            entries.append(entry)
    return entries
