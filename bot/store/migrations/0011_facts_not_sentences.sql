-- A team's time was under a heading such as "Quick game + Stash, 3 players with computers".
-- Its options are stored already, so only the end of that is needed.
ALTER TABLE team_times ADD COLUMN players INTEGER NOT NULL DEFAULT 0;
ALTER TABLE team_times ADD COLUMN has_computers INTEGER NOT NULL DEFAULT 0;
UPDATE team_times SET
    players = CAST(substr(event, instr(event, ' player') - 2, 2) AS INTEGER),
    has_computers = event LIKE '% with computers';
DROP INDEX team_times_by_event;
ALTER TABLE team_times DROP COLUMN event;
CREATE INDEX team_times_by_server ON team_times (guild_id, seconds);

-- A private table's venue was "Practice" or "On your own", which its kind says.
UPDATE tables SET document = json_set(document, '$.venue', '')
WHERE iif(json_valid(document), json_extract(document, '$.kind'), NULL) <> 'channel';

-- That of a game night's table began with its number, as in "Table 2 · #games".
UPDATE tables SET document = json_set(
    document,
    '$.night.number', CAST(substr(json_extract(document, '$.venue'), 7) AS INTEGER),
    '$.venue',
    substr(json_extract(document, '$.venue'), instr(json_extract(document, '$.venue'), ' · ') + 3)
)
WHERE iif(json_valid(document), json_extract(document, '$.venue'), '') GLOB 'Table [0-9]* · *';
