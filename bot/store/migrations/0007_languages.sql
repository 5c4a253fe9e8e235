-- Each language has its own daily puzzle. A person still has one try a day.
CREATE TABLE new_puzzles (
    day TEXT NOT NULL,
    options TEXT NOT NULL,
    language TEXT NOT NULL DEFAULT 'en',
    PRIMARY KEY (day, language)
) STRICT;
INSERT INTO new_puzzles (day, options) SELECT day, options FROM puzzles;
DROP TABLE puzzles;
ALTER TABLE new_puzzles RENAME TO puzzles;

ALTER TABLE dailies ADD COLUMN language TEXT NOT NULL DEFAULT 'en';
