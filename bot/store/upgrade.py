"""Bringing a database file up to date, and the copy that is made of it first."""

import logging
import re
import runpy
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from bot.store.errors import StoreError
from bot.store.formats import FIND_NEWER_GAME

log = logging.getLogger(__name__)

#: The file's `user_version` counts how many of these it has had. Each is SQL, or else Python with
#: a function `migrate(connection)`.
MIGRATIONS = sorted(Path(__file__).with_name("migrations").glob("[0-9]*"))

#: Marks a file as Bunchbot's: "BNCH".
APPLICATION_ID = 0x424E4348

#: The copy holds the data of people who erase theirs afterwards, so it isn't kept for good.
DAYS_A_COPY_IS_KEPT = 7

#: Before this version of the schema, deleted rows weren't overwritten.
_FIRST_WITH_SECURE_DELETE = 8


def upgrade(connection: sqlite3.Connection, path: Path, migrations: Sequence[Path]) -> None:
    """Run pending migrations, blocking. Another program's or a newer file is refused."""
    [(version,)] = connection.execute("PRAGMA user_version")
    if belongs_to_another_program(connection):
        raise StoreError(f"database: {path} belongs to another program. Name a different file.")
    if version > len(migrations) or (version and connection.execute(FIND_NEWER_GAME).fetchall()):
        raise StoreError(f"database: {path} is from a newer Bunchbot. Upgrade the bot to open it.")
    if 0 < version < len(migrations):
        _copy(connection, path.with_name(f"{path.name}.v{version}.backup"))

    connection.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON;")
    if 0 < version < _FIRST_WITH_SECURE_DELETE:
        connection.execute("VACUUM")
    for number, migration in enumerate(migrations[version:], start=version + 1):
        if migration.suffix == ".py":
            connection.execute("BEGIN")
            runpy.run_path(str(migration))["migrate"](connection)
        else:
            connection.executescript(f"BEGIN; {migration.read_text(encoding='utf-8')}")
        connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
        connection.execute(f"PRAGMA user_version = {number}")
        connection.commit()


def belongs_to_another_program(connection: sqlite3.Connection) -> bool:
    [(owner, objects)] = connection.execute(
        "SELECT application_id, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id"
    )
    return bool(objects and owner != APPLICATION_ID)


def copies_of(path: Path) -> list[Path]:
    """The backup copies that `upgrade` has made of a database."""
    pattern = re.compile(re.escape(path.name) + r"\.v\d+\.backup(-wal|-shm)?")
    return [each for each in path.parent.iterdir() if pattern.fullmatch(each.name)]


def _copy(connection: sqlite3.Connection, copy: Path) -> None:
    copy.touch(0o600)  # It holds everyone's hands.
    with closing(sqlite3.connect(copy)) as backup:
        connection.backup(backup)
    log.info("Copied the database to %s, which is deleted in %d days", copy, DAYS_A_COPY_IS_KEPT)
