"""A copy of all that is stored about one person, as a JSON file."""

import gzip
import sqlite3
from collections.abc import Iterator
from io import BytesIO
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from msgspec import json

from bot.store.inspection import inspect
from bot.store.logs import packed_moves
from bot.store.people import AT_THEIR_TABLES, THEIRS

#: A larger file is compressed, to stay under Discord's limit.
_LARGEST_PLAIN_FILE = 4_000_000
_ROWS_AT_ONCE = 500

#: For each table of the database: the columns to copy, and which rows.
_EXPORTED = {
    "preferences": ("document", THEIRS),
    "results": (
        "guild_id, table_id, variant, finished_at, seconds, name, rank, won, points, longest_word,"
        " bonus, rating",
        THEIRS,
    ),
    "links": ("table_id, name, username", THEIRS),
    "names": ("guild_id, name, username", THEIRS),
    "ratings": ("guild_id, variant, rating, mu, sigma", THEIRS),
    "dailies": ("day, guild_id, name, seconds", THEIRS),
    "night_entries": ("guild_id, night_id, name, points, place, won", THEIRS),
    "dm_channels": ("channel_id", THEIRS),
    "glossary": ("guild_id, word, meaning, name", THEIRS),
    "messages": ("table_id, document", f"{THEIRS} AND {AT_THEIR_TABLES}"),
    "moves": ("table_id, version, action", f"{THEIRS} AND {AT_THEIR_TABLES}"),
}


class Export(NamedTuple):
    name: str
    data: bytes


def export_person(database: Path, user_id: int) -> Export:
    """This blocks, so run it in a thread. It holds only the compressed file in memory."""
    packed, size = BytesIO(), 0
    with inspect(database) as stored, gzip.GzipFile(fileobj=packed, mode="wb") as file:
        for piece in _pieces(stored.connection, user_id):
            size += file.write(piece)
    if size > _LARGEST_PLAIN_FILE:
        return Export("bunchbot-data.json.gz", packed.getvalue())
    return Export("bunchbot-data.json", gzip.decompress(packed.getvalue()))


def _pieces(connection: sqlite3.Connection, user_id: int) -> Iterator[bytes]:
    """One JSON object, with a line for each row."""
    yield b'{\n  "user_id": %d' % user_id
    for table, (columns, condition) in _EXPORTED.items():
        yield b',\n  "%s": [' % table.encode()
        names, separator = columns.split(", "), b"\n    "
        query = f"SELECT {columns} FROM {table} WHERE {condition}"
        packed = packed_moves(connection, user_id) if table == "moves" else ()
        found = chain(packed, connection.execute(query, [user_id]))
        while rows := list(islice(found, _ROWS_AT_ONCE)):
            lines = (json.encode(dict(zip(names, row, strict=True))) for row in rows)
            yield separator + b",\n    ".join(lines)
            separator = b",\n    "
        yield b"\n  ]"
    yield b"\n}\n"
