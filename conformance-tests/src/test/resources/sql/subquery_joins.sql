-- Subqueries become joins, and must keep their answers on NULLs, repeats and empty groups.
@h2

CREATE VIEW team AS SELECT * FROM (VALUES (1, 10), (2, 20), (3, NULL), (4, 20), (4, 20)) AS t (id, town);

CREATE VIEW goal AS SELECT * FROM (VALUES (1, 5, 10), (1, 7, NULL), (2, 9, 20), (NULL, 1, 30), (9, 0, 20)) AS t (team_id, at_minute, town);

-- EXISTS and IN never repeat a row.
SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal WHERE team_id = t.id);
----
1
2

SELECT id FROM team t WHERE NOT EXISTS (SELECT 1 FROM goal WHERE team_id = t.id AND at_minute > 5 LIMIT 3);
----
3
4
4

SELECT id FROM team WHERE town IN (SELECT town FROM goal);
----
1
2
4
4

SELECT id FROM team t WHERE id = 3 OR EXISTS (SELECT 1 FROM goal WHERE team_id = t.id);
----
1
2
3

-- A NULL makes NOT IN unknown, but only within its own group, and not when there are no rows.
SELECT id FROM team WHERE id NOT IN (SELECT team_id FROM goal);
----
(no rows)

SELECT id FROM team WHERE town NOT IN (SELECT town FROM goal WHERE at_minute > 99);
----
1
2
3
4
4

SELECT id FROM team t WHERE 77 NOT IN (SELECT town FROM goal WHERE team_id = t.id);
----
2
3
4
4

SELECT id FROM team t WHERE town NOT IN (SELECT g.town FROM goal g WHERE g.at_minute < t.id);
----
1

SELECT id, id IN (SELECT team_id FROM goal), town IN (SELECT town FROM goal WHERE at_minute = 9), town IN (SELECT town FROM goal WHERE FALSE) FROM team;
----
1 | TRUE | FALSE | FALSE
2 | TRUE | TRUE | FALSE
3 | NULL | NULL | FALSE
4 | NULL | TRUE | FALSE
4 | NULL | TRUE | FALSE

SELECT id, town IN (SELECT g.town FROM goal g WHERE g.team_id <= t.id) FROM team t;
----
1 | TRUE
2 | TRUE
3 | NULL
4 | TRUE
4 | TRUE

-- Rows of values differ as soon as one pair does. H2 answers NULL here, against the standard.
@no-h2
SELECT id, (id, town) IN (SELECT team_id, town FROM goal) FROM team;
----
1 | TRUE
2 | TRUE
3 | NULL
4 | FALSE
4 | FALSE

@no-h2
SELECT id FROM team WHERE (id, town) NOT IN (SELECT team_id, town FROM goal);
----
4
4

@no-h2
SELECT id FROM team WHERE (id, 30) NOT IN (SELECT team_id, town FROM goal WHERE at_minute > 1);
----
2
3
4
4

-- An aggregate without GROUP BY has a row for an empty group; one with GROUP BY has none.
SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id), (SELECT nullif(count(*), 1) FROM goal WHERE team_id = t.id) FROM team t;
----
1 | 2 | 2
2 | 1 | NULL
3 | 0 | 0
4 | 0 | 0
4 | 0 | 0

SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id GROUP BY team_id) FROM team t;
----
1 | 2
2 | 1
3 | NULL
4 | NULL
4 | NULL

SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id HAVING count(*) < 2) FROM team t;
----
1 | NULL
2 | 1
3 | 0
4 | 0
4 | 0

SELECT id, (SELECT coalesce(max(at_minute), 0) + t.id FROM goal WHERE team_id = t.id) FROM team t;
----
1 | 8
2 | 11
3 | 3
4 | 4
4 | 4

SELECT id FROM team t WHERE 0 IN (SELECT count(*) FROM goal WHERE team_id = t.id);
----
3
4
4

SELECT id FROM team t WHERE EXISTS (SELECT max(at_minute) FROM goal WHERE team_id = t.id);
----
1
2
3
4
4

-- Correlation by other means than equality, with a NULL among the outer values, and over two levels.
SELECT id, (SELECT count(*) FROM goal g WHERE g.town < t.town OR t.town IS NULL) FROM team t;
----
1 | 0
2 | 1
3 | 5
4 | 1
4 | 1

SELECT id, (SELECT sum(at_minute * t.id) FROM goal WHERE team_id <> t.id) FROM team t;
----
1 | 9
2 | 24
3 | 63
4 | 84
4 | 84

SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal g WHERE g.at_minute < (SELECT min(h.at_minute) FROM goal h WHERE h.team_id = t.id AND h.town = g.town));
----
2

SELECT id FROM team t WHERE 5 IN (SELECT at_minute FROM goal WHERE team_id = t.id UNION SELECT t.id + 2);
----
1
3

SELECT id, (SELECT count(*) FROM goal WHERE at_minute > t.id) FROM team t WHERE town = (SELECT town FROM goal WHERE at_minute = 9);
----
2 | 3
4 | 3
4 | 3

SELECT id, (SELECT count(*) FROM goal WHERE at_minute > t.id) FROM (SELECT * FROM team ORDER BY id LIMIT 2) t;
----
1 | 3
2 | 3

-- The first rows of each group.
SELECT id, (SELECT at_minute FROM goal WHERE team_id <= t.id ORDER BY town DESC, at_minute LIMIT 1) FROM team t;
----
1 | 5
2 | 9
3 | 9
4 | 9
4 | 9

SELECT id, (SELECT at_minute FROM goal WHERE team_id = t.id ORDER BY town LIMIT 1) FROM team t;
----
1 | 7
2 | 9
3 | NULL
4 | NULL
4 | NULL

SELECT id, (SELECT team_id FROM goal WHERE team_id = t.id LIMIT 1) FROM team t;
----
1 | 1
2 | 2
3 | NULL
4 | NULL
4 | NULL

SELECT id, (SELECT at_minute FROM goal WHERE team_id <= t.id ORDER BY at_minute DESC LIMIT 1 OFFSET 1) FROM team t;
----
1 | 5
2 | 7
3 | 7
4 | 7
4 | 7

SELECT id FROM team t WHERE 5 IN (SELECT at_minute FROM goal WHERE team_id <= t.id ORDER BY at_minute DESC LIMIT 2);
----
1

SELECT id, (SELECT count(*) FROM goal WHERE at_minute > t.id) FROM (SELECT id FROM team QUALIFY row_number() OVER (PARTITION BY id) = 1) t;
----
1 | 3
2 | 3
3 | 3
4 | 3

-- A second row is an error, but only for a row that asks.
@no-h2
SELECT id, (SELECT at_minute FROM goal WHERE team_id = t.id) FROM team t;
----
error 21000: A scalar subquery returned more than one row. [21000]

SELECT id, (SELECT 'scored' FROM goal WHERE team_id = t.id) FROM team t WHERE id > 1;
----
2 | scored
3 | NULL
4 | NULL
4 | NULL

SELECT id, CASE WHEN id > 1 THEN (SELECT at_minute FROM goal WHERE team_id = t.id) END FROM team t;
----
1 | NULL
2 | 9
3 | NULL
4 | NULL
4 | NULL

SELECT id, coalesce(id, (SELECT at_minute FROM goal)) FROM team;
----
1 | 1
2 | 2
3 | 3
4 | 4
4 | 4

-- The goal in minute 0 belongs to no team, so nothing divides by it.
SELECT id, (SELECT sum(90 / at_minute) FROM goal WHERE team_id = t.id) FROM team t;
----
1 | 30
2 | 10
3 | NULL
4 | NULL
4 | NULL

SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal WHERE team_id = t.id AND 90 / at_minute > 12);
----
1

SELECT id FROM team t WHERE town IN (SELECT 200 / (at_minute + 1) FROM goal WHERE team_id = t.id);
----
2

-- In other clauses.
SELECT town FROM team t GROUP BY town HAVING count(*) > (SELECT count(*) FROM goal g WHERE g.town = t.town);
----
20
NULL

SELECT id FROM team t ORDER BY (SELECT count(*) FROM goal WHERE team_id = t.id) DESC, id;
----
1
2
3
4
4

SELECT sum((SELECT max(at_minute) FROM goal WHERE team_id = t.id)) FROM team t;
----
16

SELECT id, at_minute FROM team t LEFT JOIN goal g ON team_id = id AND at_minute = (SELECT max(h.at_minute) FROM goal h WHERE h.team_id = t.id);
----
1 | 7
2 | 9
3 | NULL
4 | NULL
4 | NULL

-- What cannot be unnested is refused.
@no-h2
SELECT (SELECT count(*) FROM goal WHERE at_minute < n) FROM (SELECT row_number() OVER () AS n FROM team) t;
----
1
2
2
2
2

@no-h2
SELECT (SELECT count(*) FROM goal WHERE at_minute < r) FROM (SELECT rand() AS r FROM team) t;
----
1
1
1
1
1

@no-h2
SELECT id FROM team t LEFT JOIN goal g ON EXISTS (SELECT 1 FROM goal h WHERE h.team_id = t.id AND h.town = g.town);
----
1
2
2
3
4
4
