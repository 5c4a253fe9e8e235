-- A running game gets the time of day of its deal. A table's id holds the time at which it opened,
-- in milliseconds since 2015, and its log has the wait in the lobby.
UPDATE tables SET document = json_set(
    document, '$.real_start',
    (id >> 22) / 1000.0 + 1420070400 + json_extract(document, '$.started_at') - coalesce(
        (SELECT at FROM moves WHERE table_id = tables.id AND version = 1),
        json_extract(document, '$.started_at')
    )
)
WHERE iif(json_valid(document), json_extract(document, '$.phase'), '') = 'playing';

-- A game that came back after being set aside had lost its seats.
INSERT OR IGNORE INTO seats
SELECT json_extract(player.value, '$.user_id'), tables.id
FROM tables, json_each(iif(live AND json_valid(document), document, '{}'), '$.players') AS player
WHERE live AND json_extract(player.value, '$.user_id') > 0
    AND NOT coalesce(json_extract(player.value, '$.left'), 0);

-- A thread that the bot opened was named "<game> with <person>", and tables copied that name.
UPDATE tables SET document = json_set(
    document, '$.venue',
    substr(json_extract(document, '$.venue'), 1, instr(json_extract(document, '$.venue'), ' with ') - 1)
)
WHERE iif(json_valid(document), json_extract(document, '$.venue'), '') GLOB '#[A-Z]* with *';

-- 1 once a moderator has taken the game out of the records. It stays in the history.
ALTER TABLE results ADD COLUMN struck INTEGER NOT NULL DEFAULT 0;

-- Teams are compared only with those that played with the same options and words.
ALTER TABLE team_times ADD COLUMN options TEXT NOT NULL DEFAULT '';
UPDATE team_times SET options = coalesce((
    SELECT json_array(
        json(json_extract(document, '$.options')),
        coalesce(json_extract(document, '$.terms.language'), 'en'),
        json(iif(json_extract(document, '$.terms.familiar'), 'true', 'false'))
    )
    FROM tables WHERE id = table_id AND json_valid(document)
), '');

-- SQLite may keep a deleted rowid as a signpost in a table's tree, so no rowid may be a user's id.
CREATE TABLE new_preferences (
    user_id INTEGER PRIMARY KEY,
    document TEXT NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO new_preferences SELECT * FROM preferences;
DROP TABLE preferences;
ALTER TABLE new_preferences RENAME TO preferences;

CREATE TABLE new_dm_channels (
    user_id INTEGER PRIMARY KEY,
    channel_id INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
INSERT INTO new_dm_channels SELECT * FROM dm_channels;
DROP TABLE dm_channels;
ALTER TABLE new_dm_channels RENAME TO dm_channels;

-- A row for each erasure whose bytes may still be in the files. See scrub.py.
CREATE TABLE scrubs_due (id INTEGER PRIMARY KEY AUTOINCREMENT) STRICT;
INSERT INTO scrubs_due SELECT NULL FROM tables LIMIT 1;
