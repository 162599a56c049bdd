-- Subqueries become joins, and must keep their answers on NULLs, repeats and empty groups.
@h2

CREATE VIEW team AS SELECT * FROM (VALUES (1, 10), (2, 20), (3, NULL), (4, 20), (4, 20)) AS t (id, town);

CREATE VIEW goal AS SELECT * FROM (VALUES (1, 5, 10), (1, 7, NULL), (2, 9, 20), (NULL, 1, 30), (9, 0, 20)) AS t (team_id, at_minute, town);

-- EXISTS and IN never repeat a row.
SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal WHERE team_id = t.id);
----
?

SELECT id FROM team t WHERE NOT EXISTS (SELECT 1 FROM goal WHERE team_id = t.id AND at_minute > 5 LIMIT 3);
----
?

SELECT id FROM team WHERE town IN (SELECT town FROM goal);
----
?

SELECT id FROM team t WHERE id = 3 OR EXISTS (SELECT 1 FROM goal WHERE team_id = t.id);
----
?

-- A NULL makes NOT IN unknown, but only within its own group, and not when there are no rows.
SELECT id FROM team WHERE id NOT IN (SELECT team_id FROM goal);
----
?

SELECT id FROM team WHERE town NOT IN (SELECT town FROM goal WHERE at_minute > 99);
----
?

SELECT id FROM team t WHERE 77 NOT IN (SELECT town FROM goal WHERE team_id = t.id);
----
?

SELECT id FROM team t WHERE town NOT IN (SELECT g.town FROM goal g WHERE g.at_minute < t.id);
----
?

SELECT id, id IN (SELECT team_id FROM goal), town IN (SELECT town FROM goal WHERE at_minute = 9), town IN (SELECT town FROM goal WHERE FALSE) FROM team;
----
?

SELECT id, town IN (SELECT g.town FROM goal g WHERE g.team_id <= t.id) FROM team t;
----
?

-- Rows of values differ as soon as one pair does.
SELECT id, (id, town) IN (SELECT team_id, town FROM goal) FROM team;
----
?

SELECT id FROM team WHERE (id, town) NOT IN (SELECT team_id, town FROM goal);
----
?

SELECT id FROM team WHERE (id, 30) NOT IN (SELECT team_id, town FROM goal WHERE at_minute > 1);
----
?

-- An aggregate without GROUP BY has a row for an empty group; one with GROUP BY has none.
SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id), (SELECT nullif(count(*), 1) FROM goal WHERE team_id = t.id) FROM team t;
----
?

SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id GROUP BY team_id) FROM team t;
----
?

SELECT id, (SELECT count(*) FROM goal WHERE team_id = t.id HAVING count(*) < 2) FROM team t;
----
?

SELECT id, (SELECT coalesce(max(at_minute), 0) + t.id FROM goal WHERE team_id = t.id) FROM team t;
----
?

SELECT id FROM team t WHERE 0 IN (SELECT count(*) FROM goal WHERE team_id = t.id);
----
?

SELECT id FROM team t WHERE EXISTS (SELECT max(at_minute) FROM goal WHERE team_id = t.id);
----
?

-- Correlation by other means than equality, with a NULL among the outer values, and over two levels.
SELECT id, (SELECT count(*) FROM goal g WHERE g.town < t.town OR t.town IS NULL) FROM team t;
----
?

SELECT id, (SELECT sum(at_minute * t.id) FROM goal WHERE team_id <> t.id) FROM team t;
----
?

SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal g WHERE g.at_minute > (SELECT min(h.at_minute) FROM goal h WHERE h.team_id = t.id AND h.town = g.town));
----
?

SELECT id FROM team t WHERE 5 IN (SELECT at_minute FROM goal WHERE team_id = t.id UNION SELECT t.id + 2);
----
?

SELECT id, (SELECT count(*) FROM goal WHERE at_minute > t.id) FROM team t WHERE town = (SELECT town FROM goal WHERE at_minute = 9);
----
?

SELECT id, (SELECT count(*) FROM goal WHERE at_minute > t.id) FROM (SELECT * FROM team ORDER BY id LIMIT 2) t;
----
?

-- The first row of each group.
SELECT id, (SELECT at_minute FROM goal WHERE team_id <= t.id ORDER BY town DESC, at_minute LIMIT 1) FROM team t;
----
?

SELECT id, (SELECT at_minute FROM goal WHERE team_id = t.id ORDER BY town LIMIT 1) FROM team t;
----
?

SELECT id, (SELECT team_id FROM goal WHERE team_id = t.id LIMIT 1) FROM team t;
----
?

-- A second row is an error, but only for a row that asks.
@no-h2
SELECT id, (SELECT at_minute FROM goal WHERE team_id = t.id) FROM team t;
----
?

SELECT id, (SELECT 'scored' FROM goal WHERE team_id = t.id) FROM team t WHERE id > 1;
----
?

SELECT id, CASE WHEN id > 1 THEN (SELECT at_minute FROM goal WHERE team_id = t.id) END FROM team t;
----
?

SELECT id, coalesce(id, (SELECT at_minute FROM goal)) FROM team;
----
?

-- The goal in minute 0 belongs to no team, so nothing divides by it.
SELECT id, (SELECT sum(90 / at_minute) FROM goal WHERE team_id = t.id) FROM team t;
----
?

SELECT id FROM team t WHERE EXISTS (SELECT 1 FROM goal WHERE team_id = t.id AND 90 / at_minute > 12);
----
?

SELECT id FROM team t WHERE town IN (SELECT 200 / (at_minute + 1) FROM goal WHERE team_id = t.id);
----
?

-- In other clauses.
SELECT town FROM team t GROUP BY town HAVING count(*) > (SELECT count(*) FROM goal g WHERE g.town = t.town);
----
?

SELECT id FROM team t ORDER BY (SELECT count(*) FROM goal WHERE team_id = t.id) DESC, id;
----
?

SELECT sum((SELECT max(at_minute) FROM goal WHERE team_id = t.id)) FROM team t;
----
?

SELECT id, at_minute FROM team t LEFT JOIN goal g ON team_id = id AND at_minute = (SELECT max(h.at_minute) FROM goal h WHERE h.team_id = t.id);
----
?

-- What cannot be unnested is refused.
@no-h2
SELECT id FROM team t WHERE 5 IN (SELECT at_minute FROM goal WHERE team_id = t.id ORDER BY town LIMIT 2);
----
?

@no-h2
SELECT (SELECT count(*) FROM goal WHERE at_minute < r) FROM (SELECT rand() AS r FROM team) t;
----
?

@no-h2
SELECT id FROM team t LEFT JOIN goal g ON EXISTS (SELECT 1 FROM goal h WHERE h.team_id = t.id AND h.town = g.town);
----
?
