-- Queries whose answers a careless rewrite would change.
@h2

CREATE VIEW team AS SELECT * FROM (VALUES (1, 10), (2, 20), (3, NULL), (4, 20), (4, 20)) AS t (id, town);

CREATE VIEW goal AS SELECT * FROM (VALUES (1, 5, 10), (1, 7, NULL), (2, 9, 20), (NULL, 1, 30), (9, 0, 20)) AS t (team_id, at_minute, town);

-- WHERE sees the NULLs of an outer join, and ON does not remove its kept rows.
SELECT id FROM team t LEFT JOIN goal g ON team_id = id WHERE t.town IS NOT DISTINCT FROM g.town;
----
1
2
3

SELECT id, tag FROM team LEFT JOIN (SELECT team_id, 'won' AS tag FROM goal) g ON team_id = id WHERE tag IS NULL;
----
3 | NULL
4 | NULL
4 | NULL

SELECT id, at_minute FROM team LEFT JOIN goal ON team_id = id AND id = 1 AND at_minute > 5;
----
1 | 7
2 | NULL
3 | NULL
4 | NULL
4 | NULL

SELECT id, at_minute FROM team RIGHT JOIN goal ON team_id = id WHERE coalesce(id, 0) = 0;
----
NULL | 0
NULL | 1

SELECT id, at_minute FROM team LEFT JOIN (SELECT * FROM goal WHERE team_id < 2) g ON team_id = id;
----
1 | 5
1 | 7
2 | NULL
3 | NULL
4 | NULL
4 | NULL

-- A term that can fail sees only the rows that its guards and joins leave.
SELECT at_minute FROM (SELECT * FROM goal WHERE at_minute <> 0) g WHERE 90 / at_minute > 12;
----
1
5

@no-h2
SELECT id, at_minute FROM team JOIN goal ON team_id = id WHERE 90 / at_minute > 12;
----
1 | 5

@no-h2
SELECT id, at_minute FROM team LEFT JOIN goal ON team_id = id AND 90 / at_minute > 12;
----
1 | 5
2 | NULL
3 | NULL
4 | NULL
4 | NULL

@no-h2
SELECT id FROM team t JOIN goal g ON g.town = t.town WHERE 90 / at_minute > 12;
----
error 22012: Division by zero at line 1, column 60. [22012]
SELECT id FROM team t JOIN goal g ON g.town = t.town WHERE 90 / at_minute > 12
                                                           ^^^^^^^^^^^^^^

SELECT id, at_minute FROM team, goal WHERE at_minute + 1 > 1 AND id = 9 / at_minute;
----
1 | 5
1 | 7
1 | 9

SELECT id, CASE WHEN id < 0 THEN id / 0 ELSE 1 END FROM team;
----
1 | 1
2 | 1
3 | 1
4 | 1
4 | 1

-- UNKNOWN stays UNKNOWN.
SELECT id, NOT (town IN (10, 20) AND town IN (30, 40)), town = 10 OR town = 20 OR town = NULL, town NOT IN (10, NULL) FROM team;
----
1 | TRUE | TRUE | FALSE
2 | TRUE | TRUE | NULL
3 | NULL | NULL | NULL
4 | TRUE | TRUE | NULL
4 | TRUE | TRUE | NULL

SELECT id, (town = 10 AND id = 1) OR (town = 10 AND id = 3) OR town = 10 FROM team;
----
1 | TRUE
2 | FALSE
3 | NULL
4 | FALSE
4 | FALSE

-- Literals between the values of a column's type.
SELECT id, id < 2.5, id <= 2.5, id > 2.5, id >= 2.4, id = 2.0, id = 2.5, -id < -2.5, town IN (10.0, 20.5), id < 9999999999.5 FROM team;
----
1 | TRUE | TRUE | FALSE | FALSE | FALSE | FALSE | FALSE | TRUE | TRUE
2 | TRUE | TRUE | FALSE | FALSE | TRUE | FALSE | FALSE | FALSE | TRUE
3 | FALSE | FALSE | TRUE | TRUE | FALSE | FALSE | TRUE | NULL | TRUE
4 | FALSE | FALSE | TRUE | TRUE | FALSE | FALSE | TRUE | FALSE | TRUE
4 | FALSE | FALSE | TRUE | TRUE | FALSE | FALSE | TRUE | FALSE | TRUE

SELECT d, d < TIMESTAMP '1969-12-31 10:00:00', d >= TIMESTAMP '1969-12-31 00:00:00' FROM (VALUES DATE '1969-12-30', DATE '1969-12-31', DATE '1970-01-01') AS t (d);
----
1969-12-30 | TRUE | FALSE
1969-12-31 | TRUE | TRUE
1970-01-01 | FALSE | TRUE

-- Escapes in LIKE.
SELECT s, s LIKE '50!%' ESCAPE '!', s LIKE '50%%' ESCAPE '%', s LIKE '50%', s LIKE '%', s LIKE '%\%%' FROM (VALUES '50%', '500', '', NULL) AS t (s);
----
'' | FALSE | FALSE | FALSE | TRUE | FALSE
50% | TRUE | TRUE | TRUE | TRUE | TRUE
500 | FALSE | FALSE | TRUE | TRUE | FALSE
NULL | NULL | NULL | NULL | NULL | NULL

-- Nothing moves beneath a limit, and an inner limit outlives an outer one.
SELECT team_id FROM (SELECT * FROM goal ORDER BY at_minute LIMIT 2) g JOIN team ON id = team_id WHERE id = 1;
----
(no rows)

SELECT count(*) FROM (SELECT id FROM team, (SELECT * FROM goal LIMIT 2) g LIMIT 30) t;
----
10

SELECT id FROM (SELECT id FROM team ORDER BY id LIMIT 3 OFFSET 1) t ORDER BY id LIMIT 5 OFFSET 1;
----
3
4

-- Empty inputs.
SELECT town FROM (SELECT town FROM team UNION SELECT 5) t WHERE town = 20;
----
20

SELECT count(*), count(DISTINCT id), max(id) FROM team WHERE 1 = 0;
----
0 | 0 | NULL

SELECT count(DISTINCT town), sum(DISTINCT town) FROM team;
----
2 | 30

SELECT id, at_minute FROM team LEFT JOIN (SELECT * FROM goal WHERE FALSE) g ON team_id = id;
----
1 | NULL
2 | NULL
3 | NULL
4 | NULL
4 | NULL

SELECT 1 FROM (SELECT max(id) FROM team WHERE id > 9) t;
----
1

-- Equalities that share a column, with two of them in one table.
SELECT t.id FROM team t, goal g, team u WHERE t.town = g.town AND g.town = u.town AND u.id = g.team_id AND t.id = u.id;
----
1
2

SELECT t.id FROM team t, goal g WHERE t.id = g.team_id AND t.id = g.at_minute;
----
(no rows)

-- Enough rows for the aggregate to run before the join, with repeated, missing and NULL keys.
@parquet {dir}/shots.parquet
SELECT nullif(i % 3, 0)::INT AS team_id, nullif(i % 7, 0)::INT AS metres FROM range(21000) AS t (i);

@no-h2
SELECT town, count(metres), sum(metres), avg(metres), min(metres) FROM (SELECT * FROM team UNION ALL SELECT 1, 10) t LEFT JOIN '{dir}/shots.parquet' ON team_id = id GROUP BY town;
----
10 | 12000 | 42000 | 3.5 | 1
20 | 6000 | 21000 | 3.5 | 1
NULL | 0 | NULL | NULL | NULL

@no-h2
SELECT town, count(*) FROM team RIGHT JOIN '{dir}/shots.parquet' ON team_id = id GROUP BY town;
----
10 | 7000
20 | 7000
NULL | 7000
