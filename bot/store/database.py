"""The SQLite connection: opening it, bringing it up to date, and transactions."""

import asyncio
import sqlite3
import stat
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import aiosqlite

from bot.store.formats import FIND_NEWER_GAME

#: The file's `user_version` counts how many of these it has had.
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("*.sql"))
_CHANGES = Path(__file__).with_name("changes.sql")

#: Marks a file as Bunchbot's: "BNCH".
APPLICATION_ID = 0x424E4348

#: Short enough to refuse a move in time when another program has the file locked.
_BUSY_SECONDS = 1.5


class StoreError(Exception):
    """The database can't be opened, read or written. The message is for whoever runs the bot."""


class Database:
    def __init__(
        self, path: Path, connection: aiosqlite.Connection, reader: aiosqlite.Connection
    ) -> None:
        self.path = path
        self._connection = connection
        #: Sees only what is committed, and never waits for a write.
        self._reader = reader
        self._lock = asyncio.Lock()
        #: Whether the latest write failed because of the disk or the file.
        self.failing = False

    @classmethod
    async def open(cls, path: Path, migrations: Sequence[Path] = MIGRATIONS) -> "Database":
        try:
            await asyncio.to_thread(_create_privately, path)
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            try:
                await _prepare(connection, path, migrations)
                reader = await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            except BaseException:
                await connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise StoreError(
                f"database: can't use {path} ({error}). Name a file that the bot may write."
            ) from error
        return cls(Path(path), connection, reader)

    async def close(self) -> None:
        async with self._lock:
            await self._reader.close()
            await self._connection.close()

    async def rows(self, query: str, *values: object) -> list[Any]:
        try:
            return list(await self._reader.execute_fetchall(query, values))
        except sqlite3.Error as error:
            raise StoreError(f"can't read the database: {error}") from error

    async def write(self, statement: str, *values: object) -> None:
        async with self.transaction(one_statement=True) as connection:
            await connection.execute_fetchall(statement, values)

    @asynccontextmanager
    async def transaction(
        self, *, one_statement: bool = False
    ) -> AsyncIterator[aiosqlite.Connection]:
        """All of the block is on disk when it ends, or none of it is.

        One statement is a transaction by itself, which spares two trips to the database's thread.
        """
        async with self._lock:
            try:
                try:
                    if not one_statement:
                        await self._connection.execute_fetchall("BEGIN IMMEDIATE")
                    yield self._connection
                    if not one_statement:
                        await self._connection.commit()
                    self.failing = False
                except BaseException:
                    await self._connection.rollback()
                    raise
            except sqlite3.Error as error:
                self.failing = not isinstance(error, sqlite3.IntegrityError)
                raise StoreError(f"can't write to the database: {error}") from error


def _create_privately(path: Path) -> None:
    """It holds everyone's hands. SQLite gives its side files the same permissions."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)


def side_files(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which are there while the bot runs and after a crash."""
    real = path.resolve()
    return Path(f"{real}-wal"), Path(f"{real}-shm")


def _hide_from_others(path: Path) -> None:
    """The group keeps its rights, which a host may have given to a backup job."""
    for file in path, *side_files(path):
        # Only its owner may change them, and some file systems have none.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & ~stat.S_IRWXO)


async def _prepare(
    connection: aiosqlite.Connection, path: Path, migrations: Sequence[Path]
) -> None:
    [(version, owner, objects)] = await connection.execute_fetchall(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_schema)"
        " FROM pragma_user_version, pragma_application_id"
    )
    if objects and owner != APPLICATION_ID:
        raise StoreError(f"database: {path} belongs to another program. Name a different file.")
    if version > len(migrations) or (
        version and await connection.execute_fetchall(FIND_NEWER_GAME)
    ):
        raise StoreError(f"database: {path} is from a newer Bunchbot. Upgrade the bot to open it.")
    if 0 < version < len(migrations):
        copy = path.with_name(f"{path.name}.v{version}.backup")
        await asyncio.to_thread(_create_privately, copy)
        async with aiosqlite.connect(copy) as backup:
            await connection.backup(backup)

    await asyncio.to_thread(_hide_from_others, path)
    await connection.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;")
    for number, migration in enumerate(migrations[version:], start=version + 1):
        await connection.executescript(
            f"BEGIN; {migration.read_text(encoding='utf-8')}\n"
            f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {number}; COMMIT;"
        )
    changes = _CHANGES.read_text(encoding="utf-8")
    await connection.executescript(
        f"PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY; {changes}"
    )
