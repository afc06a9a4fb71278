-- A class's past leaves its body for rows of its own, so that no change has to read or write all of it.

-- `clock` is what the computer's clock last said and `believed` what was made of it, both in seconds since 1970.
-- `expires` and `door_closes` are by `believed`. Version 1 shows its last day by what it would have deleted last.
CREATE TABLE calendar (clock INTEGER, believed INTEGER) STRICT;
INSERT INTO calendar SELECT max(changed), max(changed) FROM (
    SELECT expires - 365 * 86400 AS changed FROM classes
    UNION ALL SELECT expires - 90 * 86400 FROM games
);

-- `creator` is 16 bits of a salted hash of the network that made the room.
CREATE TABLE salt (bytes BLOB NOT NULL) STRICT;
INSERT INTO salt VALUES (randomblob(16));
ALTER TABLE games ADD COLUMN creator INTEGER;
ALTER TABLE classes ADD COLUMN creator INTEGER;
ALTER TABLE classes ADD COLUMN door_closes INTEGER;
CREATE INDEX games_by_creator ON games (creator) WHERE class IS NULL;
CREATE INDEX games_by_expiry ON games (expires) WHERE expires IS NOT NULL;
CREATE INDEX classes_by_creator ON classes (creator);
CREATE INDEX classes_by_expiry ON classes (expires);
CREATE INDEX classes_by_door ON classes (door_closes) WHERE door_closes IS NOT NULL;

-- The contests that are over. The current one is in its class's body.
CREATE TABLE contests (
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    number INTEGER,
    body TEXT NOT NULL,
    PRIMARY KEY (class, number)
) STRICT, WITHOUT ROWID;

-- `white` and `black` are pupils, whose names and keys are in the class's body alone. `number` is that of their desk.
CREATE TABLE tables (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    game INTEGER NOT NULL UNIQUE REFERENCES games ON DELETE CASCADE,
    class INTEGER NOT NULL,
    contest INTEGER NOT NULL,
    round INTEGER NOT NULL,
    white INTEGER NOT NULL,
    black INTEGER NOT NULL,
    white_won INTEGER,
    number INTEGER NOT NULL
) STRICT;
CREATE INDEX tables_by_round ON tables (class, contest, round, id, white, black, white_won);
CREATE INDEX tables_unfinished ON tables (class) WHERE white_won IS NULL;
CREATE INDEX tables_by_white ON tables (class, white);
CREATE INDEX tables_by_black ON tables (class, black);

CREATE TABLE byes (
    class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
    contest INTEGER NOT NULL,
    round INTEGER NOT NULL,
    pupil INTEGER NOT NULL
) STRICT;
CREATE INDEX byes_by_round ON byes (class, contest, round);

CREATE TABLE tasks (
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    id INTEGER,
    positions TEXT NOT NULL,
    ideas TEXT NOT NULL,
    PRIMARY KEY (class, id)
) STRICT;

-- `solved` and `missed` have a bit for each position of the task.
CREATE TABLE marks (
    class INTEGER,
    task INTEGER,
    pupil INTEGER,
    solved INTEGER NOT NULL,
    missed INTEGER NOT NULL,
    PRIMARY KEY (class, task, pupil),
    FOREIGN KEY (class, task) REFERENCES tasks ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
CREATE INDEX marks_by_pupil ON marks (class, pupil, solved, missed);

CREATE TABLE attendance (
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    day TEXT,
    pupil INTEGER,
    PRIMARY KEY (class, day, pupil)
) STRICT, WITHOUT ROWID;

-- The rest moves what version 1 has stored. A body that is damaged is left as it is.
CREATE TEMP TABLE old_classes AS SELECT code, body FROM classes WHERE json_valid(body);
CREATE TEMP TABLE old_contests AS
    SELECT code AS class, each.key AS number, each.value AS body
    FROM old_classes, json_each(json_insert(body -> 'earlier', '$[#]', body -> 'contest')) AS each;

INSERT INTO tables (game, class, contest, round, white, black, white_won, number)
    SELECT game.value ->> 'game', class, number, round.key + 1, game.value ->> 'white', game.value ->> 'black',
        game.value ->> 'winner' = 'white', game.key + 1
    FROM old_contests, json_each(body, '$.rounds') AS round, json_each(round.value, '$.tables') AS game
    WHERE CAST(game.value ->> 'game' AS INTEGER) IN (SELECT code FROM games)
    ORDER BY class, number, round.key, game.key;
INSERT INTO byes
    SELECT class, number, round.key + 1, bye.value
    FROM old_contests, json_each(body, '$.rounds') AS round, json_each(round.value, '$.byes') AS bye;
INSERT INTO contests
    SELECT class, number, json_set(body, '$.number', number, '$.rounds', json_array_length(body, '$.rounds'))
    FROM old_contests;

INSERT INTO tasks
    SELECT code, task.value ->> 'id', task.value -> 'positions', '[]'
    FROM old_classes, json_each(body, '$.tasks') AS task;
INSERT INTO marks
    SELECT code, task.value ->> 'id', mark.value ->> 0, sum(1 << (mark.value ->> 1)), 0
    FROM old_classes, json_each(body, '$.tasks') AS task, json_each(task.value, '$.solved') AS mark
    GROUP BY 1, 2, 3;

UPDATE classes SET body = json_set(
    json_remove(body, '$.teacher', '$.earlier', '$.is_open'),
    '$.teachers', json_array(body ->> 'teacher'),
    '$.contest', json((SELECT last.body FROM contests AS last WHERE class = code ORDER BY number DESC LIMIT 1)),
    '$.tasks', json((
        SELECT json_group_array(json_object('id', value ->> 'id', 'count', json_array_length(value, '$.positions')))
        FROM json_each(body, '$.tasks')
    ))
) WHERE json_valid(body);
DELETE FROM contests WHERE (class, number) IN (SELECT class, max(number) FROM contests GROUP BY class);
UPDATE games SET body = json_set(body, '$.seats', json('{"white": null, "black": null}'))
    WHERE class IS NOT NULL AND json_valid(body);

DROP TABLE old_contests;
DROP TABLE old_classes;
