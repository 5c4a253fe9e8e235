-- A lobby, a running game or a finished one. The other columns repeat parts of `document`.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY,
    guild_id INTEGER NOT NULL,
    channel_id INTEGER NOT NULL,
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
    PRIMARY KEY (table_id, version)
) STRICT;

-- How each person finished each game. `finished_at` is Unix time, and `rating` is the one after it.
CREATE TABLE results (
    table_id INTEGER NOT NULL,
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    finished_at REAL NOT NULL,
    seconds REAL NOT NULL,
    name TEXT NOT NULL,
    rank INTEGER NOT NULL,
    won INTEGER NOT NULL,
    points INTEGER NOT NULL,
    longest_word TEXT NOT NULL,
    bonus INTEGER NOT NULL,
    rating REAL,
    PRIMARY KEY (table_id, user_id)
) STRICT;
CREATE INDEX results_by_player ON results (guild_id, user_id, finished_at);

-- Summed up from the rated results. The variant '' stands for all games together.
CREATE TABLE ratings (
    guild_id INTEGER NOT NULL,
    variant TEXT NOT NULL,
    user_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    mu REAL NOT NULL,
    sigma REAL NOT NULL,
    rating REAL NOT NULL,
    games INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    bonus INTEGER NOT NULL,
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

CREATE TABLE preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
) STRICT;

-- The last reading of the clock that tables keep time by. It goes on from here after a restart.
CREATE TABLE clock (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    reading REAL NOT NULL
) STRICT;
