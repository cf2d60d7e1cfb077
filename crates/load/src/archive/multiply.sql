-- Spreads games and runs over the past year. `plan` holds the sizes, and two real players.
-- A player is picked by the square of a random number, so a few play a great deal and most little.

PRAGMA journal_mode = OFF;
PRAGMA synchronous = OFF;
PRAGMA cache_size = -1000000;

-- Multiplying by an odd number scatters the ids, and repeats none.
CREATE TEMP TABLE numbers AS
WITH RECURSIVE counter (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM counter, plan WHERE n + 1 < games)
SELECT n, printf('%012x', (n * 0x9e3779b97f) & 0xffffffffffff) AS id,
       now - n * (365 * 86400000 / games) AS at,
       random() & 0xfffff AS luck, random() & 0xfffff AS more_luck
FROM counter, plan;

CREATE TEMP TABLE people (n INTEGER PRIMARY KEY, id TEXT);
INSERT INTO people
SELECT n, CASE n WHEN 0 THEN busiest WHEN players - 1 THEN slowest ELSE 'p' || substr(id, 2) END
FROM numbers, plan WHERE n < players;

INSERT OR IGNORE INTO players (id, name, created_at)
SELECT id, 'Player ' || n, now - 365 * 86400000 FROM people, plan;

-- Games

CREATE TEMP TABLE templates AS
SELECT row_number() OVER () - 1 AS n, id, room FROM matches;

CREATE TEMP TABLE template_events AS
SELECT n, seq, at - (SELECT min(at) FROM match_events WHERE match_id = id) AS delay, body,
       body ->> 'type' AS type, body ->> 'side' AS side
FROM templates JOIN match_events ON match_id = id;
CREATE INDEX temp.events_by_template ON template_events (n, seq);

CREATE TEMP TABLE copies (id TEXT PRIMARY KEY, template, room, at, first, second) WITHOUT ROWID;
INSERT INTO copies
SELECT id, n % (SELECT count(*) FROM templates), CAST(100000 + luck % 900000 AS TEXT), at,
       first, iif(second = first, (second + 1) % players, second)
FROM (SELECT *, (luck * luck * players) >> 40 AS first, (more_luck * more_luck * players) >> 40 AS second
      FROM numbers, plan)
ORDER BY id;

INSERT INTO matches (id, game, room, status, public, rated, created_at)
SELECT id, 'four', room, 'finished', TRUE, TRUE, at FROM copies ORDER BY at;

INSERT INTO match_seats (match_id, player_id, finished, created_at)
SELECT copies.id, people.id, TRUE, at FROM copies CROSS JOIN people ON people.n IN (first, second);

INSERT INTO match_events (match_id, seq, at, uptime, body)
SELECT id, seq, at + delay, delay, CASE type
    WHEN 'opened' THEN json_set(body, '$.terms.room', room)
    WHEN 'seated' THEN json_set(body, '$.player', json((
        SELECT json_object('id', people.id, 'name', 'Player ' || people.n)
        FROM people WHERE people.n = iif(side = 'first', first, second))))
    ELSE body END
FROM copies CROSS JOIN template_events ON n = template;

INSERT OR IGNORE INTO ratings (player_id, game, rating, deviation, volatility, games)
SELECT player_id, 'four', 1500.0 + random() % 400, 80.0, 0.06, count(*) FROM match_seats GROUP BY player_id;

-- Runs, without their replays, which no page reads

CREATE TEMP TABLE boards (n INTEGER PRIMARY KEY, game, mode, board);
INSERT INTO boards VALUES
    (0, 'blocks', 'sprint', 'sprint'), (1, 'blocks', 'sprint', 'sprint'), (2, 'blocks', 'sprint', 'sprint'),
    (3, 'blocks', 'marathon', 'marathon'), (4, 'blocks', 'ultra', 'ultra'), (5, 'blocks', 'dig', 'dig'),
    (6, 'blocks', 'retro', 'retro'), (7, 'blocks', 'ultra', 'daily'),
    (8, 'sand', 'classic', 'classic'), (9, 'sand', 'speed', 'speed');

-- Every tenth run is a Sprint by the next player in turn, so that all are on that board.
INSERT INTO runs (id, player_id, game, mode, board, merit, day, duration_ms, digest, at)
SELECT drawn.id, people.id, game, mode, board,
       iif(mode IN ('sprint', 'dig'), -1 - millis, more_luck), at / 86400000, millis,
       lower(hex(randomblob(32))), at
FROM (SELECT *, iif(player = players - 1, 600000, 20000 + more_luck % 280000) AS millis
      FROM (SELECT *, iif(n % 10 = 0, players - 1 - n / 10 % players, (luck * luck * players) >> 40) AS player
            FROM numbers, plan)) AS drawn
CROSS JOIN people ON people.n = player
CROSS JOIN boards ON boards.n = drawn.n % 10
ORDER BY at;

-- Beside max(), SQLite takes the other columns from the row that has the maximum.
INSERT INTO bests (game, board, period, player_id, merit, at, run_id)
SELECT game, board, period, player_id, max(merit), at, id
FROM (SELECT *, 'day ' || day AS period FROM runs
      UNION ALL SELECT *, 'week ' || ((day + 3) / 7) FROM runs WHERE board <> 'daily'
      UNION ALL SELECT *, 'all' FROM runs WHERE board <> 'daily')
GROUP BY player_id, game, board, period;

-- Last, so that it marks the file as a finished archive.
CREATE TABLE load_archive AS SELECT * FROM plan;
PRAGMA journal_mode = WAL;
