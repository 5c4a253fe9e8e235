"""Take erased bytes out of the database's files, while the bot runs: `python scrub.py DATABASE`.

With `secure_delete`, SQLite overwrites a row that is deleted. Older copies of it stay in two
places: the write-ahead log, and the unused middle of any page on which SQLite has moved that row.
This empties the log, and zeroes each such gap. VACUUM would too, but it stops every game meanwhile.

SQLite never reads a gap, and one is written only under the write lock, with the log copied into the
file. The layout of a page is fixed by SQLite's file format: https://www.sqlite.org/fileformat.html.
This runs as a process of its own, since closing a file drops all of that process's locks on it.
"""

import os
import sqlite3
import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import BinaryIO

#: The length of a tree page's header, by the page's first byte.
_HEADER_LENGTHS = {2: 12, 5: 12, 10: 8, 13: 8}
#: Any other page starts with a page's number, whose first byte is 0 or 1 in a file this small.
_MOST_PAGES = 2**25
#: Few enough that a move hardly waits for the lock.
_PAGES_AT_ONCE = 200
_BUSY_SECONDS = 0.05
_TRIES = 100


class Busy(Exception):
    """A long reader, such as a backup, still needs the log."""


def scrub(path: Path) -> None:
    connect = partial(sqlite3.connect, path, isolation_level=None)
    # The file is closed last, so as not to drop the connections' locks.
    with (
        path.open("r+b", buffering=0) as file,
        closing(connect(timeout=5)) as writer,
        closing(connect(timeout=_BUSY_SECONDS)) as checkpointer,
    ):
        [(last_request, size, pages, auto_vacuum)] = writer.execute(
            "SELECT (SELECT max(id) FROM scrubs_due), *"
            " FROM pragma_page_size, pragma_page_count, pragma_auto_vacuum"
        )
        if auto_vacuum or pages >= _MOST_PAGES:
            writer.execute("VACUUM")  # A page's first byte doesn't tell its kind in such a file.
        else:
            _empty_log(checkpointer)
            # The first page holds only the schema.
            starts = range(size, path.stat().st_size, size)
            unclean = [start for start in starts if _unclean_gap(file, start, size)]
            for first in range(0, len(unclean), _PAGES_AT_ONCE):
                with _locked_and_checkpointed(writer, checkpointer):
                    _zero_gaps(file, unclean[first : first + _PAGES_AT_ONCE], size)
        _empty_log(checkpointer)
        writer.execute("DELETE FROM scrubs_due WHERE id <= ?", [last_request])


def _unclean_gap(file: BinaryIO, page_start: int, size: int) -> range:
    """The file offsets of a b-tree page's unused middle. Empty if that is all zeroes."""
    file.seek(page_start)
    page = file.read(size)
    if len(page) < size or page[0] not in _HEADER_LENGTHS:
        return range(0)
    start = _HEADER_LENGTHS[page[0]] + 2 * int.from_bytes(page[3:5])
    end = min(int.from_bytes(page[5:7]) or size, size)
    is_clean = page.count(0, start, end) >= end - start
    return range(0) if is_clean else range(page_start + start, page_start + end)


def _zero_gaps(file: BinaryIO, page_starts: list[int], size: int) -> None:
    for page_start in page_starts:
        if gap := _unclean_gap(file, page_start, size):
            file.seek(gap.start)
            file.write(bytes(len(gap)))
    os.fsync(file.fileno())


@contextmanager
def _locked_and_checkpointed(
    writer: sqlite3.Connection, checkpointer: sqlite3.Connection
) -> Iterator[None]:
    """Hold the write lock, with the whole write-ahead log copied into the file."""
    for _ in range(_TRIES):
        time.sleep(_BUSY_SECONDS)  # Moves that waited for the last batch go first.
        writer.execute("BEGIN IMMEDIATE")
        [(is_busy, in_log, copied)] = checkpointer.execute("PRAGMA wal_checkpoint(PASSIVE)")
        if not is_busy and in_log == copied:
            yield
            # Any change makes the bot read its cached pages again, so it can't write a gap back.
            [(version,)] = writer.execute("PRAGMA user_version")
            writer.execute(f"PRAGMA user_version = {version}")
            writer.commit()
            return
        writer.rollback()
    raise Busy


def _empty_log(connection: sqlite3.Connection) -> None:
    """Copy the write-ahead log into the database's file, and empty it."""
    for _ in range(_TRIES):
        [(is_busy, _, _)] = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        if not is_busy:
            return
        time.sleep(_BUSY_SECONDS)
    raise Busy


if __name__ == "__main__":
    try:
        scrub(Path(sys.argv[1]))
    except (Busy, OSError, sqlite3.Error) as error:
        sys.exit(repr(error))
