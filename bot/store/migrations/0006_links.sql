-- Each person's way in to the live table. Only hashes of its two keys are stored.
CREATE TABLE links (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    -- Of the key in the link. NULL once the page has gone on to another table.
    link_hash BLOB UNIQUE,
    -- A page that has opened the link reconnects with a second key, made from the first and this.
    salt BLOB NOT NULL,
    page_hash BLOB NOT NULL UNIQUE,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_table ON links (table_id);
