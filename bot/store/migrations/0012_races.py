"""Races. Each day's puzzle becomes one, and each try at it a run."""

import json
import sqlite3
from datetime import date
from zlib import crc32

_SCHEMA = """
-- A deal and its window. The other columns repeat parts of `document`.
CREATE TABLE races (
    id INTEGER PRIMARY KEY,
    -- NULL for a time trial, and for a daily puzzle, which every server shares.
    guild_id INTEGER,
    channel_id INTEGER,
    host_id INTEGER,
    rival_id INTEGER,
    -- For a time trial: its options, by which best times are kept.
    rules TEXT,
    -- Readings of the tables' clock. The first is NULL once it is over, and for a daily puzzle.
    closes_at REAL,
    changed_at REAL NOT NULL DEFAULT 0,
    document TEXT NOT NULL
) STRICT;
CREATE INDEX races_by_channel ON races (guild_id, channel_id) WHERE guild_id IS NOT NULL;
CREATE INDEX races_by_host ON races (host_id, rules) WHERE host_id IS NOT NULL;
CREATE INDEX races_by_rival ON races (rival_id) WHERE rival_id IS NOT NULL;
CREATE INDEX races_by_change ON races (changed_at);
CREATE INDEX races_by_close ON races (closes_at) WHERE closes_at IS NOT NULL;

-- The columns are described in runs.py. `lasted` is NULL until the run is over.
CREATE TABLE runs (
    race_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE,
    guild_id INTEGER,
    channel_id INTEGER,
    name TEXT NOT NULL,
    username TEXT NOT NULL DEFAULT '',
    day TEXT,
    language TEXT NOT NULL,
    started_at REAL NOT NULL,
    lasted REAL,
    seconds REAL,
    tiles INTEGER NOT NULL DEFAULT 0,
    longest_word TEXT NOT NULL DEFAULT '',
    splits TEXT NOT NULL DEFAULT '[]',
    PRIMARY KEY (race_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE UNIQUE INDEX one_ranked_try_a_day ON runs (user_id, day);
CREATE INDEX runs_by_server ON runs (guild_id, day, seconds);

-- A run with no letters, for its ghost. It outlasts the table's log.
CREATE TABLE traces (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    trace BLOB NOT NULL
) STRICT;

-- While a race is open: a one-way hash for each of its runners who has erased their data.
CREATE TABLE spent_runs (
    race_id INTEGER NOT NULL REFERENCES races ON DELETE CASCADE,
    marker TEXT NOT NULL,
    PRIMARY KEY (race_id, marker)
) STRICT, WITHOUT ROWID;

-- Where each race's message is. `subject` is the race's id, or the date of a daily puzzle.
CREATE TABLE race_messages (
    guild_id INTEGER NOT NULL,
    subject TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (guild_id, subject)
) STRICT, WITHOUT ROWID;

CREATE TABLE reminders (
    user_id INTEGER PRIMARY KEY,
    guild_id INTEGER,
    channel_id INTEGER,
    time_of_day TEXT NOT NULL,
    time_zone TEXT NOT NULL,
    asked_at REAL NOT NULL,
    due_at REAL NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX reminders_by_time ON reminders (due_at);

INSERT INTO races (id, document) SELECT race_id(day, language), race(day, language, options)
FROM puzzles;

-- A try that a crash kept from being dealt is given back.
DELETE FROM dailies WHERE seconds IS NULL AND table_id IN (
    SELECT id FROM tables
    WHERE iif(json_valid(document), json_extract(document, '$.state'), 0) IS NULL
);

INSERT INTO runs (
    race_id, user_id, table_id, guild_id, channel_id, name, day, language, started_at, lasted,
    seconds, tiles
)
SELECT race_id(day, language), user_id, table_id, dailies.guild_id, dailies.channel_id, name, day,
    language, (table_id >> 22) / 1000.0 + 1420070400, iif(live, NULL, coalesce(seconds, 0)),
    seconds,
    coalesce(iif(json_valid(document), json_extract(document, '$.state.result[0].points'), 0), 0)
FROM dailies LEFT JOIN tables ON id = table_id;

-- A try that is running has an hour from its last move.
UPDATE tables SET document = json_set(document, '$.run', json_object(
    'race_id', race_id(day, language),
    'seconds_allowed',
    3600 + json_extract(document, '$.times.active_at')
        - json_extract(document, '$.times.started_at'),
    'guild_id', dailies.guild_id,
    'channel_id', dailies.channel_id,
    'day', day,
    'is_ranked', json('true')
))
FROM dailies WHERE table_id = tables.id AND json_valid(document);

DELETE FROM seats WHERE table_id IN (
    SELECT id FROM tables WHERE variant = 'daily' AND id NOT IN (SELECT table_id FROM dailies)
);
UPDATE tables SET live = 0, wake_at = NULL
WHERE variant = 'daily' AND id NOT IN (SELECT table_id FROM dailies);

DROP TABLE puzzles;
DROP TABLE dailies
"""


def migrate(connection: sqlite3.Connection) -> None:
    connection.create_function("race_id", 2, _race_id)
    connection.create_function("race", 3, _race)
    # `executescript` would commit the upgrade's transaction.
    for statement in _SCHEMA.split(";\n"):
        connection.execute(statement)


def _race_id(day: str, language: str) -> int:
    return date.fromisoformat(day).toordinal() << 32 | crc32(language.encode())


def _race(day: str, language: str, options: str) -> str:
    race = {"id": _race_id(day, language), "kind": "daily", "variant": "daily", "day": day}
    return json.dumps(
        race | {"options": json.loads(options), "shared_options": {"language": language}}
    )
