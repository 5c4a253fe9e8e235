-- A game night, from its sign-up to its podium. The other columns repeat parts of `document`.
CREATE TABLE nights (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
    live INTEGER NOT NULL,
    -- Its last change while it was live, as a reading of the tables' clock.
    changed_at REAL NOT NULL,
    -- A Unix time. NULL unless it has final standings.
    finished_at REAL,
    document TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_live_night_per_channel ON nights (channel_id) WHERE live;
CREATE INDEX nights_by_guild ON nights (guild_id, finished_at);
CREATE INDEX nights_by_change ON nights (changed_at);

-- Everyone whom a night's document names. `place` is NULL unless it counts in their record.
CREATE TABLE night_entries (
    user_id INTEGER NOT NULL,
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    points REAL NOT NULL,
    place INTEGER,
    won INTEGER NOT NULL,
    PRIMARY KEY (user_id, night_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX night_entries_by_night ON night_entries (night_id);

-- Where a night's own message is, and which of its notices have been sent.
CREATE TABLE night_messages (
    night_id INTEGER NOT NULL REFERENCES nights ON DELETE CASCADE,
    name TEXT NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (night_id, name)
) STRICT, WITHOUT ROWID;

-- The DM that has been opened with each person. Discord refuses many that are opened at once.
CREATE TABLE dm_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
) STRICT;
