"""Look into the database from outside the bot, which may be running, without changing it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.database import side_files
from bot.store.errors import StoreError, raise_if_disk_is_full
from bot.store.upgrade import belongs_to_another_program


class Inspection:
    """The database as it was at one moment. The bot's moves don't wait for it."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        self.connection = connection

    def schema_version(self) -> int:
        version: int = self.connection.execute("PRAGMA user_version").fetchone()[0]
        return version

    def damage(self) -> str | None:
        """The first fault that SQLite finds, on one line."""
        [(verdict,)] = self.connection.execute("PRAGMA integrity_check(1)")
        return None if verdict == "ok" else str(verdict).splitlines()[-1]

    def tables(self) -> Iterator[tuple[int, bool, str, bytes]]:
        """Each table's id, whether it is open, its variant and its document."""
        return self.connection.execute(
            "SELECT id, live, variant, CAST(document AS BLOB) FROM tables"
        )


@contextmanager
def inspect(path: Path) -> Iterator[Inspection]:
    # On closing, a writer would fold a crashed bot's log into the file, and a reader would leave
    # behind the empty log that it had made. Neither mode creates a database.
    mode = "ro" if side_files(path)[0].exists() else "rw"
    uri = f"{path.resolve().as_uri()}?mode={mode}"
    try:
        with closing(sqlite3.connect(uri, uri=True, isolation_level=None)) as connection:
            connection.executescript("PRAGMA query_only = ON; BEGIN")
            if belongs_to_another_program(connection):
                raise StoreError(f"{path} belongs to another program. Name a different file.")
            yield Inspection(connection)
    except sqlite3.Error as error:
        raise_if_disk_is_full(error, path)
        raise StoreError(f"can't read {path} ({error}). {_remedy(error)}") from error


def _remedy(error: sqlite3.Error) -> str:
    name = getattr(error, "sqlite_errorname", "")
    if name.startswith(("SQLITE_BUSY", "SQLITE_LOCKED")):
        return "Close the program that has it locked."
    if name.startswith(("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_PERM")):
        return "Run this as the bot's user, who must be able to write the file and its folder."
    return "If it is the right file, restore a backup."
