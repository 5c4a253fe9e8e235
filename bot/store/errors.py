"""What the store raises."""

import errno
import shutil
import sqlite3
from pathlib import Path

#: With less than this free, a failure to read or write is put down to a full disk.
_LEAST_FREE_BYTES = 1_000_000


class StoreError(Exception):
    """The database can't be opened, read or written. The message is for whoever runs the bot."""


class DiskFull(StoreError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"the disk that holds {path} is out of space. Free some, and try again.")


def raise_if_disk_is_full(error: OSError | sqlite3.Error, path: Path) -> None:
    """Raise `DiskFull` if that is the cause. SQLite may report only a vague I/O error."""
    if isinstance(error, OSError):
        is_full = error.errno in (errno.ENOSPC, errno.EDQUOT)
    else:
        name = getattr(error, "sqlite_errorname", "")
        is_vague = name.startswith(("SQLITE_IOERR", "SQLITE_CANTOPEN")) and path.parent.is_dir()
        is_full = name == "SQLITE_FULL" or (
            is_vague and shutil.disk_usage(path.parent).free < _LEAST_FREE_BYTES
        )
    if is_full:
        raise DiskFull(path) from error
