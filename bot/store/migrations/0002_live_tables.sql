-- A daily puzzle says what it is, in place of having the channel 0.
UPDATE tables SET document = json_set(document, '$.kind', 'daily', '$.channel_id', NULL)
WHERE channel_id IS NULL AND json_valid(document);

-- A request's id need only be unique for its table and its sender.
CREATE TABLE moves_by_sender (
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    version INTEGER NOT NULL,
    at REAL NOT NULL,
    user_id INTEGER,
    -- The request's id. In chat, that is the id of Discord's interaction.
    interaction_id INTEGER,
    action TEXT NOT NULL,
    events TEXT NOT NULL,
    -- The game's state after it, if that changed: see frames.py.
    frame BLOB,
    PRIMARY KEY (table_id, version)
) STRICT;
INSERT INTO moves_by_sender SELECT * FROM moves;
DROP TABLE moves;
ALTER TABLE moves_by_sender RENAME TO moves;
CREATE UNIQUE INDEX one_move_per_request ON moves (interaction_id, table_id, user_id)
WHERE interaction_id IS NOT NULL;
CREATE TRIGGER note_visit AFTER INSERT ON moves WHEN new.user_id IS NOT NULL BEGIN
    INSERT OR IGNORE INTO visits VALUES (new.user_id, new.table_id);
END;
