"""A copy of all that is stored about one person, as one JSON file or several."""

import gzip
import sqlite3
from collections.abc import Iterator, Sequence
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from bot.store.inspection import inspect
from bot.store.logs import packed_moves
from bot.store.people import AT_THEIR_TABLES, THEIRS

#: A larger file is compressed, to stay under Discord's limit.
LARGEST_PLAIN_FILE = 4_000_000
#: Once its compressed size passes this, the rest goes in another file. Discord takes 10 MB.
_LARGEST_PART = 8_000_000
_ROWS_AT_ONCE = 500

#: For each table of the database: the columns to copy, and which rows.
_EXPORTED = {
    "preferences": ("document", THEIRS),
    "results": (
        "guild_id, table_id, variant, finished_at, seconds, name, rank, won, points, longest_word,"
        " bonus, rating, struck",
        THEIRS,
    ),
    "links": ("table_id, name, username", THEIRS),
    "guests": ("arrived_at", THEIRS),
    "names": ("guild_id, name, username", THEIRS),
    "ratings": ("guild_id, variant, rating, mu, sigma", THEIRS),
    "races": ("id, guild_id, channel_id, host_id = ?1 AS is_host", "?1 IN (host_id, rival_id)"),
    "runs": (
        "race_id, table_id, day, guild_id, channel_id, language, name, username, started_at,"
        " lasted, seconds, tiles, longest_word, splits",
        THEIRS,
    ),
    "paces": ("table_id, document", THEIRS),
    "reminders": ("guild_id, channel_id, time_of_day, time_zone, asked_at", THEIRS),
    "night_entries": ("guild_id, night_id, name, points, place, won", THEIRS),
    "dm_channels": ("channel_id", THEIRS),
    "glossary": ("guild_id, word, meaning, name", THEIRS),
    "visits": ("table_id", THEIRS),
    "messages": ("table_id, document", f"{THEIRS} AND {AT_THEIR_TABLES}"),
    "moves": ("table_id, version, action", f"{THEIRS} AND {AT_THEIR_TABLES}"),
}


class ExportFile(NamedTuple):
    name: str
    data: bytes


def export_person(database: Path, user_id: int, barred_in: Sequence[int]) -> list[ExportFile]:
    """A user's data as whole JSON files. This blocks, and holds only compressed data."""
    heading = {"user_id": user_id, "barred_in": barred_in}
    parts = [_Part(heading)]
    with inspect(database) as stored:
        for table in _EXPORTED:
            parts[-1].start_list(table)
            for rows in _batches(stored.connection, table, user_id):
                if parts[-1].compressed_size > _LARGEST_PART:
                    parts.append(_Part(heading))
                    parts[-1].start_list(table)
                parts[-1].add(rows)
    if len(parts) > 1:
        names = (f"bunchbot-data-{n + 1}-of-{len(parts)}.json.gz" for n in range(len(parts)))
        return [ExportFile(name, part.finish()) for name, part in zip(names, parts, strict=True)]
    if parts[0].plain_size > LARGEST_PLAIN_FILE:
        return [ExportFile("bunchbot-data.json.gz", parts[0].finish())]
    return [ExportFile("bunchbot-data.json", gzip.decompress(parts[0].finish()))]


def _batches(connection: sqlite3.Connection, table: str, user_id: int) -> Iterator[list[object]]:
    columns, condition = _EXPORTED[table]
    packed = packed_moves(connection, user_id) if table == "moves" else ()
    unpacked = connection.execute(f"SELECT {columns} FROM {table} WHERE {condition}", [user_id])
    found, names = chain(packed, unpacked), [name for name, *_ in unpacked.description]
    while rows := list(islice(found, _ROWS_AT_ONCE)):
        yield [dict(zip(names, row, strict=True)) for row in rows]


class _Part:
    """A JSON object of lists, with a line for each row. It is compressed as it is written."""

    def __init__(self, heading: object) -> None:
        self._compressed = BytesIO()
        self._file = gzip.GzipFile(fileobj=self._compressed, mode="wb")
        self._file.write(json.encode(heading).removesuffix(b"}"))
        self._end_of_list = self._before_row = b""

    @property
    def plain_size(self) -> int:
        return self._file.tell()

    @property
    def compressed_size(self) -> int:
        return self._compressed.tell()

    def start_list(self, name: str) -> None:
        self._file.write(self._end_of_list + b',\n  "%s": [' % name.encode())
        self._end_of_list, self._before_row = b"\n  ]", b"\n    "

    def add(self, rows: list[object]) -> None:
        self._file.write(self._before_row + b",\n    ".join(map(json.encode, rows)))
        self._before_row = b",\n    "

    def finish(self) -> bytes:
        self._file.write(self._end_of_list + b"\n}\n")
        self._file.close()
        return self._compressed.getvalue()
