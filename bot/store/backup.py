"""Copy the database while games go on."""

import os
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.errors import StoreError, raise_if_disk_is_full
from bot.store.inspection import Inspection, inspect


def back_up(database: Path, destination: Path | None = None) -> Path:
    """Write a checked copy, and return its path. In a folder, it is named for the time."""
    if not database.exists():
        raise StoreError(f"there is no database at {database}. Name the bot's config with -c.")
    target = destination or database.parent
    if target.is_dir():
        target /= f"{database.stem}-{datetime.now(UTC):%Y%m%d-%H%M%S}.db"
    _require_free(target)
    try:
        with TemporaryDirectory(prefix=".unfinished-backup-", dir=target.parent) as folder:
            draft = Path(folder, "copy")
            _copy(database, draft)
            _publish(draft, target)
    except OSError as error:
        raise_if_disk_is_full(error, target)
        raise StoreError(
            f"can't write {target} ({error.strerror}). Name a file in a folder that you may write."
        ) from error
    return target


def _copy(database: Path, draft: Path) -> None:
    draft.touch(0o600)  # It holds everyone's hands.
    with inspect(database) as original:
        try:
            with closing(sqlite3.connect(draft)) as copy:
                original.connection.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
                damage = Inspection(copy).damage()
        except sqlite3.Error as error:
            raise_if_disk_is_full(error, draft)
            raise StoreError(
                f"can't copy {database} ({error}). Check for free space, and run: bunchbot doctor"
            ) from error
    if damage:
        raise StoreError(f"{database} is damaged ({damage}). Keep your older backups.")


def _publish(draft: Path, target: Path) -> None:
    try:
        # Unlike a rename, a link can't replace a file that has appeared meanwhile.
        target.hardlink_to(draft)
    except OSError:
        _require_free(target)
        draft.rename(target)  # FAT and some network drives have no links.
    if os.name == "posix":
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def _require_free(target: Path) -> None:
    if os.path.lexists(target):
        raise StoreError(f"{target} exists, and a backup never overwrites. Name another file.")
