"""Stored tables, and the log of their moves."""

import asyncio
import sqlite3
from dataclasses import dataclass
from operator import attrgetter
from typing import NamedTuple

import aiosqlite

from bot.store.database import Database
from bot.store.results import Record, record

_LARGEST_BATCH = 100
#: The columns of the view `changes`, in changes.sql.
_COLUMNS = (
    "id version is_open at wake_at document logged_at user_id request_id action events frame"
).split()
_ROW = f"({', '.join('?' * len(_COLUMNS))})"
_columns = attrgetter(*_COLUMNS)


class ChannelTaken(Exception):
    """The channel already has a live table."""


class Repeated(Exception):
    """This request has been applied before."""


class StoredTable(NamedTuple):
    variant: str
    document: str
    #: False once it has closed or been set aside.
    is_open: bool
    changed_at: float
    #: None if it has closed, is on hold or has been set aside.
    wake_at: float | None


@dataclass(frozen=True)
class Change:
    """A table's next version, and what brought it about."""

    id: int
    guild_id: int | None
    channel_id: int | None
    variant: str
    version: int
    is_open: bool
    #: `at` and `wake_at` are readings of the bot's clock.
    at: float
    wake_at: float | None
    document: str
    #: For the log: the table's `started_at`, plus the real time since then.
    logged_at: float
    #: Who is seated now. None if that hasn't changed.
    seated: frozenset[int] | None
    user_id: int | None
    request_id: int | None
    action: str
    events: str
    frame: bytes | None
    record: Record | None = None
    #: For a new table: those whom it names, so that erasing their data finds it.
    named: frozenset[int] = frozenset()

    @property
    def is_one_statement(self) -> bool:
        """Whether the change touches only its table's row and the log."""
        return self.version > 1 and self.seated is None and self.record is None


class TableStore:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._queued: list[tuple[Change, asyncio.Future[None]]] = []
        self._writer: asyncio.Task[None] | None = None

    async def save(self, change: Change) -> None:
        """Store the table, the move and any result, together or not at all.

        Changes that arrive while a commit is under way share the next one.
        """
        stored = asyncio.get_running_loop().create_future()
        self._queued.append((change, stored))
        if self._writer is None or self._writer.done():
            self._writer = asyncio.create_task(self._write_queued())
        await stored

    async def _write_queued(self) -> None:
        while batch := self._queued[:_LARGEST_BATCH]:
            del self._queued[:_LARGEST_BATCH]
            await self._write(batch)

    async def _write(self, batch: list[tuple[Change, asyncio.Future[None]]]) -> None:
        changes = [change for change, _ in batch]
        failure: Exception | None = None
        try:
            one_statement = all(change.is_one_statement for change in changes)
            async with self._database.transaction(one_statement=one_statement) as connection:
                await _store(connection, changes)
        except Exception as error:
            failure = error
        if failure and len(batch) > 1 and not self._database.failing:
            # One of them is at fault, and mustn't take the others with it.
            for each in batch:
                await self._write([each])
            return
        for _, stored in batch:
            if stored.done():
                continue
            if failure:
                stored.set_exception(failure)
            else:
                stored.set_result(None)

    async def load(self, table_id: int) -> StoredTable | None:
        rows = await self._database.rows(
            "SELECT variant, document, live, changed_at, wake_at FROM tables WHERE id = ?", table_id
        )
        return StoredTable(*rows[0]) if rows else None

    async def hold(self, table_id: int) -> None:
        """Stop waking a table, until its next change. It keeps its channel and its players."""
        await self._database.write("UPDATE tables SET wake_at = NULL WHERE id = ?", table_id)

    async def set_aside(self, table_id: int) -> None:
        """Free the channel and the players of a table that can't be read. Its document stays."""
        async with self._database.transaction() as connection:
            await connection.execute(
                "UPDATE tables SET live = 0, wake_at = NULL WHERE id = ?", [table_id]
            )
            await connection.execute("DELETE FROM seats WHERE table_id = ?", [table_id])

    async def on_hold(self) -> list[int]:
        return await self._database.column("SELECT id FROM tables WHERE live AND wake_at IS NULL")

    async def open_in_channel(self, channel_id: int) -> int | None:
        query = "SELECT id FROM tables WHERE channel_id = ? AND live"
        return await self._database.value(int, query, channel_id)

    async def latest_in_channel(self, guild_id: int, channel_id: int) -> int | None:
        query = "SELECT max(id) FROM tables WHERE guild_id = ? AND channel_id = ?"
        return await self._database.value(int, query, guild_id, channel_id)

    async def latest_few_in_channel(self, guild_id: int, channel_id: int, most: int) -> list[int]:
        query = (
            "SELECT id FROM tables WHERE guild_id = ? AND channel_id = ? ORDER BY id DESC LIMIT ?"
        )
        return await self._database.column(query, guild_id, channel_id, most)

    async def open_in_guild(self, guild_id: int) -> list[int]:
        query = "SELECT id FROM tables WHERE guild_id = ? AND live"
        return await self._database.column(query, guild_id)

    async def open_with_player(self, user_id: int) -> list[int]:
        query = "SELECT table_id FROM seats WHERE user_id = ? ORDER BY table_id"
        return await self._database.column(query, user_id)

    async def closed_lately_with(self, user_id: int) -> list[int]:
        """The last few closed tables that a user was at, the latest first."""
        return await self._database.column(
            "SELECT id FROM visits JOIN tables ON id = table_id WHERE user_id = ? AND NOT live"
            " AND json_valid(document) AND json_extract(document, '$.state') IS NOT NULL"
            " ORDER BY changed_at DESC, id DESC LIMIT 20",
            user_id,
        )

    async def changed_since(self, reading: float) -> list[int]:
        return await self._database.column("SELECT id FROM tables WHERE changed_at >= ?", reading)

    async def due(self, reading: float) -> list[int]:
        return await self._database.column("SELECT id FROM tables WHERE wake_at <= ?", reading)

    async def next_wake(self, after: float) -> float | None:
        query = "SELECT min(wake_at) FROM tables WHERE wake_at > ?"
        return await self._database.value(float, query, after)

    async def clock_reading(self) -> float | None:
        """The clock's reading at the last clean stop or the last move, whichever is later."""
        query = "SELECT reading FROM clock UNION ALL SELECT max(changed_at) FROM tables"
        return await self._database.value(float, f"SELECT max(reading) FROM ({query})")

    async def count_live(self) -> int:
        return await self._database.value(int, "SELECT count(*) FROM tables WHERE live") or 0

    async def was_applied(self, table_id: int, user_id: int, request_id: int) -> bool:
        query = "SELECT 1 FROM moves WHERE table_id = ? AND user_id = ? AND interaction_id = ?"
        return bool(await self._database.column(query, table_id, user_id, request_id))

    async def save_clock(self, reading: float) -> None:
        await self._database.write("REPLACE INTO clock VALUES (1, ?)", reading)


async def _store(connection: aiosqlite.Connection, changes: list[Change]) -> None:
    """Write a batch. Ordinary moves share one statement, as each is a trip to a thread."""
    for change in changes:
        if change.version == 1:
            await _insert(connection, change)
    rows = ", ".join([_ROW] * len(changes))
    try:
        await connection.execute_fetchall(
            f"INSERT INTO changes VALUES {rows}",
            [value for change in changes for value in _columns(change)],
        )
    except sqlite3.IntegrityError as error:
        if "moves.interaction_id" in str(error):
            raise Repeated from None
        if "tables.channel_id" in str(error):
            raise ChannelTaken from None
        raise
    for change in changes:
        if change.seated is not None:
            await connection.execute("DELETE FROM seats WHERE table_id = ?", [change.id])
            await connection.executemany(
                "INSERT INTO seats VALUES (?, ?)", [(user, change.id) for user in change.seated]
            )
        if change.record:
            await record(connection, change.record)


async def _insert(connection: aiosqlite.Connection, change: Change) -> None:
    if await connection.execute_fetchall("SELECT 1 FROM tables WHERE id = ?", [change.id]):
        raise Repeated
    cursor = await connection.execute(
        "INSERT INTO tables VALUES"
        " (:id, :guild_id, :channel_id, :variant, :version, :is_open, :at, :wake_at, :document)"
        " ON CONFLICT (channel_id) WHERE live DO NOTHING",
        vars(change),
    )
    if not cursor.rowcount:
        raise ChannelTaken
    await connection.executemany(
        "INSERT INTO visits VALUES (?, ?)", [(user_id, change.id) for user_id in change.named]
    )
