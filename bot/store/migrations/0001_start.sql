-- A lobby, a running game or a finished one. The other columns repeat parts of `document`.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    -- NULL for a daily puzzle, which is in no channel.
    channel_id INTEGER,
    variant TEXT NOT NULL,
    version INTEGER NOT NULL,
    live INTEGER NOT NULL,
    changed_at REAL NOT NULL,
    wake_at REAL,
    document TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX one_live_table_per_channel ON tables (channel_id) WHERE live;
CREATE INDEX tables_by_wake ON tables (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX tables_by_change ON tables (changed_at);
CREATE INDEX tables_by_guild ON tables (guild_id);

-- Who sits at each live table.
CREATE TABLE seats (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX seats_by_table ON seats (table_id);

-- What took each table to each version. No game is ever resumed from this log.
CREATE TABLE moves (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    version INTEGER NOT NULL,
    at REAL NOT NULL,
    user_id INTEGER,
    interaction_id INTEGER UNIQUE,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    -- The game's state after it, if that changed: see frames.py.
    frame BLOB,
    PRIMARY KEY (table_id, version)
) STRICT;

-- Every table at which each person has done anything, so that their data can be found.
CREATE TABLE visits (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX visits_by_table ON visits (table_id);
CREATE TRIGGER note_visit AFTER INSERT ON moves WHEN new.user_id IS NOT NULL BEGIN
    INSERT OR IGNORE INTO visits VALUES (new.user_id, new.table_id);
END;

-- How each person finished each game. A server's rows lie together, in order of Unix time, so the
-- size of other servers doesn't slow its queries. A negative user has had their data erased.
CREATE TABLE results (
    guild_id INTEGER NOT NULL,
    finished_at REAL NOT NULL,
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    seconds REAL NOT NULL,
    name TEXT NOT NULL,
    rank INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    longest_word TEXT NOT NULL,
    bonus INTEGER NOT NULL,
    -- NULL if it was unrated: the overall rating after it, and the gains overall and in its variant.
    rating REAL,
    overall_gain REAL,
    gain REAL,
    PRIMARY KEY (guild_id, finished_at, table_id, user_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX results_by_player ON results (user_id, guild_id);
CREATE INDEX results_by_table ON results (table_id);

-- Each person's skill, as openskill has it. The variant '' stands for all games together.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating REAL NOT NULL,
    PRIMARY KEY (guild_id, variant, user_id)
) STRICT, WITHOUT ROWID;

-- The games that were won by a team. Its members are in `results`.
CREATE TABLE team_times (
    table_id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    event TEXT NOT NULL,
    seconds REAL NOT NULL
) STRICT;
CREATE INDEX team_times_by_event ON team_times (guild_id, event, seconds);

-- Each server's invented words. A word keeps every different meaning that it has been given.
CREATE TABLE glossary (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    word TEXT NOT NULL,
    meaning TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    UNIQUE (guild_id, word, meaning)
) STRICT;

-- Where a table's public message (user 0), its call to a turn (user 1) and its players' DM panels are.
CREATE TABLE messages (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    user_id INTEGER NOT NULL,
    document TEXT NOT NULL,
    PRIMARY KEY (table_id, user_id)
) STRICT, WITHOUT ROWID;

-- The daily puzzle's options, which hold its hand, by UTC date.
CREATE TABLE puzzles (
    day TEXT PRIMARY KEY,
    options TEXT NOT NULL
) STRICT;

-- Each person's one try. `seconds` is NULL unless it was solved.
CREATE TABLE dailies (
    user_id INTEGER NOT NULL,
    day TEXT NOT NULL,
    guild_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL UNIQUE,
    name TEXT NOT NULL,
    seconds REAL,
    PRIMARY KEY (user_id, day)
) STRICT, WITHOUT ROWID;
CREATE INDEX dailies_by_server ON dailies (guild_id, day);

CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
) STRICT;

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
) STRICT;

-- The last reading of the clock that tables keep time by. It goes on from here after a restart.
CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    reading REAL NOT NULL
) STRICT;
