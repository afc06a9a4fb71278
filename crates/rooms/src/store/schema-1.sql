-- The milliseconds for which the server has worked. Clocks run by it.
CREATE TABLE uptime (milliseconds INTEGER NOT NULL) STRICT;
INSERT INTO uptime VALUES (0);

-- `body` is JSON, and the other columns repeat what is searched for. `expires` is in seconds since 1970.
CREATE TABLE classes (
    code INTEGER PRIMARY KEY,
    expires INTEGER NOT NULL,
    body TEXT NOT NULL
) STRICT;

-- `deadline` is the uptime at which a running clock is out. A class's games expire with it.
CREATE TABLE games (
    code INTEGER PRIMARY KEY,
    class INTEGER REFERENCES classes ON DELETE CASCADE,
    deadline INTEGER,
    expires INTEGER,
    body TEXT NOT NULL
) STRICT;

CREATE INDEX games_by_class ON games (class) WHERE class IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
