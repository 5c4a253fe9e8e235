"""A table's document gets its fields in groups. One that can't be read is left as it is."""

import json
import sqlite3

_GROUPS = {
    "past": "replaced former erased",
    "scoring": "rated under_way result ending",
    "origin": "rematch_of series invited overflow_of",
    "words": "allowed_words word_edition",
    "news": "recent events_announced",
    "times": "started_at closed_at real_start active_at warned",
}
_NEW_NAMES = {
    "allowed_words": "allowed",
    "word_edition": "edition",
    "events_announced": "announced",
}


def migrate(connection: sqlite3.Connection) -> None:
    connection.create_function("grouped", 1, _grouped)
    connection.execute("UPDATE tables SET document = grouped(document) WHERE json_valid(document)")


def _grouped(document: str) -> str:
    table = json.loads(document)
    if not isinstance(table, dict) or table.pop("format", 1) != 1:
        return document
    for group, names in _GROUPS.items():
        table[group] = {_NEW_NAMES.get(n, n): table.pop(n) for n in names.split() if n in table}
    table["shared_options"] = table.pop("terms", {})
    return json.dumps({"format": 2} | table, separators=(",", ":"), ensure_ascii=False)
