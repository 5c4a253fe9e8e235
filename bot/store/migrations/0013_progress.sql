-- Equal for two games whose times can be compared: their options, their words and their seats.
ALTER TABLE results ADD COLUMN rules TEXT;
UPDATE results SET rules = (
    SELECT json_array(
        json(json_extract(document, '$.options')),
        coalesce(json_extract(document, '$.shared_options.language'), 'en'),
        json(iif(json_extract(document, '$.shared_options.familiar'), 'true', 'false')),
        json_array_length(document, '$.players')
    )
    FROM tables WHERE id = table_id
        AND iif(json_valid(document), json_extract(document, '$.shared_options.hints'), 1) IS NOT 1
);

-- What was measured of a person in a finished game, when it was first wanted.
CREATE TABLE paces (
    user_id INTEGER NOT NULL,
    table_id INTEGER NOT NULL REFERENCES tables ON DELETE CASCADE,
    document TEXT NOT NULL,
    PRIMARY KEY (user_id, table_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX paces_by_table ON paces (table_id);
