-- A rated game that was running at the upgrade counts as under way.
UPDATE tables SET document = json_set(document, '$.under_way', json('true'))
WHERE live AND iif(json_valid(document), json_extract(document, '$.rated'), 0);

-- 0 if the game was cut short, so that it sets no record for speed.
ALTER TABLE results ADD COLUMN played_out INTEGER NOT NULL DEFAULT 1;

-- Where a try was begun, and so where it is shared.
ALTER TABLE dailies ADD COLUMN channel_id INTEGER;

-- The tries of people who have since erased their data, as one-way hashes. Kept for two days.
CREATE TABLE spent_tries (
    day TEXT NOT NULL,
    marker TEXT NOT NULL,
    PRIMARY KEY (day, marker)
) STRICT, WITHOUT ROWID;

-- The current names of those who have a result on a server.
CREATE TABLE names (
    user_id INTEGER NOT NULL,
    guild_id INTEGER NOT NULL,
    name TEXT NOT NULL,
    username TEXT NOT NULL,
    PRIMARY KEY (user_id, guild_id)
) STRICT, WITHOUT ROWID;
INSERT INTO names SELECT user_id, guild_id, name, '' FROM (
    SELECT user_id, guild_id, name, max(finished_at) FROM results WHERE user_id > 0
    GROUP BY user_id, guild_id
);
