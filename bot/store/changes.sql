-- A row inserted into this view takes a table to its next version and logs the move, so a batch of
-- moves is one statement. It belongs to the writing connection, and is no part of the file.
CREATE TEMP VIEW changes (
    id, version, live, at, wake_at, document, logged_at, user_id, request_id, action, events, frame
) AS VALUES (NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL);

CREATE TEMP TRIGGER make_change INSTEAD OF INSERT ON changes BEGIN
    UPDATE tables
    SET version = new.version, live = new.live, changed_at = new.at, wake_at = new.wake_at,
        document = new.document
    WHERE id = new.id AND version = new.version - 1;
    SELECT RAISE(ABORT, 'a table was changed by another process')
    WHERE new.version > 1 AND changes() = 0;
    INSERT INTO moves VALUES (
        new.id, new.version, new.logged_at, new.user_id, new.request_id, new.action, new.events,
        new.frame
    );
END;
