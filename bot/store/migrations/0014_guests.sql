-- A lobby's link for guests. Only a hash of its secret is stored.
CREATE TABLE invitations (
    table_id INTEGER PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    secret_hash BLOB NOT NULL UNIQUE,
    seats_left INTEGER NOT NULL,
    -- How many people had been removed from the lobby when it was made. One more revokes it.
    removals INTEGER NOT NULL
) STRICT;

-- Each guest who has yet to be forgotten, and the Unix time at which they came.
CREATE TABLE guests (
    user_id INTEGER PRIMARY KEY,
    arrived_at REAL NOT NULL
) STRICT;
