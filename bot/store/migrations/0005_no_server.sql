-- A game in a DM belongs to no server, so `guild_id` may be NULL. SQLite can change that only by
-- copying the table. Foreign keys are off during a migration, so the rows that refer to it stay.
CREATE TABLE new_tables (
    id INTEGER PRIMARY KEY,
    -- NULL for practice, a lesson, or a daily puzzle that was begun in a DM.
    guild_id INTEGER,
    -- NULL for a private table.
    channel_id INTEGER,
    variant TEXT NOT NULL,
    version INTEGER NOT NULL,
    live INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    wake_at REAL,
    document TEXT NOT NULL
) STRICT;
INSERT INTO new_tables SELECT * FROM tables;
DROP TABLE tables;
ALTER TABLE new_tables RENAME TO tables;
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id) WHERE live;
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_change ON tables (changed_at);
CREATE INDEX tables_by_guild ON tables (guild_id);

CREATE TABLE new_dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    -- The server whose ranking lists it. NULL if none does yet.
    guild_id INTEGER,
    table_id INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL,
    seconds REAL,
    -- Where it was begun, and so where it is shared. NULL for a DM.
    channel_id INTEGER,
    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;
INSERT INTO new_dailies SELECT * FROM dailies;
DROP TABLE dailies;
ALTER TABLE new_dailies RENAME TO dailies;
CREATE INDEX dailies_by_server ON dailies (guild_id, day);
CREATE INDEX dailies_by_time ON dailies (day, seconds);
