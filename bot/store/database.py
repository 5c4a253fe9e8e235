"""The SQLite connection: opening it, and transactions."""

import asyncio
import sqlite3
import stat
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

import aiosqlite

from bot.store.errors import StoreError, raise_if_disk_is_full
from bot.store.upgrade import MIGRATIONS, upgrade

T = TypeVar("T")

_CHANGES = Path(__file__).with_name("changes.sql")

_SETTINGS = """
    PRAGMA synchronous = FULL; PRAGMA secure_delete = ON;
    PRAGMA foreign_keys = ON; PRAGMA temp_store = MEMORY;
"""

#: Run in an erasure's transaction, so that the files are scrubbed afterwards. See `scrub.py`.
REQUEST_SCRUB = "INSERT INTO scrubs_due VALUES (NULL)"

#: Short enough to refuse a move in time when another program has the file locked.
_BUSY_SECONDS = 1.5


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
            await asyncio.to_thread(_prepare_file, path, migrations)
            connection = await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            try:
                await connection.executescript(_SETTINGS + _CHANGES.read_text(encoding="utf-8"))
                reader = await aiosqlite.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)
            except BaseException:
                await connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            raise_if_disk_is_full(error, path)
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

    async def column(self, query: str, *values: object) -> list[Any]:
        """The first column of every row."""
        return [row[0] for row in await self.rows(query, *values)]

    async def value(self, kind: type[T], query: str, *values: object) -> T | None:
        """The first row's first column, or None. `kind` only informs the type checker."""
        found: list[T | None] = await self.column(query, *values)
        return found[0] if found else None

    async def is_scrub_due(self) -> bool:
        return bool(await self.rows("SELECT 1 FROM scrubs_due LIMIT 1"))

    async def write(self, statement: str, *values: object) -> None:
        async with self.transaction(one_statement=True) as connection:
            await connection.execute_fetchall(statement, values)

    @asynccontextmanager
    async def transaction(
        self, *, one_statement: bool = False
    ) -> AsyncIterator[aiosqlite.Connection]:
        """Commit the block's writes when it ends, or roll them all back.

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
                raise_if_disk_is_full(error, self.path)
                raise StoreError(f"can't write to the database: {error}") from error


def _create_privately(path: Path) -> None:
    """Create the file for its owner only, as it holds hands. SQLite's side files match it."""
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(0o600)


def side_files(path: Path) -> tuple[Path, Path]:
    """The write-ahead log and its index, which are there while the bot runs and after a crash."""
    real = path.resolve()
    return Path(f"{real}-wal"), Path(f"{real}-shm")


def _hide_from_others(path: Path) -> None:
    """Remove other users' access. The group keeps its own, which a backup job may need."""
    for file in path, *side_files(path):
        # Only a file's owner may change its permissions, and some file systems have none.
        with suppress(OSError):
            file.chmod(file.stat().st_mode & ~stat.S_IRWXO)


def _prepare_file(path: Path, migrations: Sequence[Path]) -> None:
    _create_privately(path)
    with closing(sqlite3.connect(path, isolation_level=None, timeout=_BUSY_SECONDS)) as connection:
        upgrade(connection, path, migrations)
        _hide_from_others(path)
