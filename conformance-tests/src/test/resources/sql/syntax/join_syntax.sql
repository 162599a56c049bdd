-- The ways to write a join, and the columns that each shows.
@h2

CREATE VIEW person AS SELECT * FROM (VALUES (1, 'Ann', 10, 300), (2, 'Bob', 10, 200), (3, 'Cy', 20, NULL), (4, 'Di', NULL, 200)) AS t (id, name, team, pay);

CREATE VIEW squad AS SELECT * FROM (VALUES (10, 'red'), (20, 'blue'), (30, 'green')) AS t (team, color);

SELECT name, color FROM person p INNER JOIN squad s ON p.team = s.team;
----
Ann | red
Bob | red
Cy | blue

SELECT count(*) FROM person CROSS JOIN squad, squad again;
----
36

SELECT * FROM person JOIN squad USING (team);
----
10 | 1 | Ann | 300 | red
10 | 2 | Bob | 200 | red
20 | 3 | Cy | NULL | blue

SELECT p.*, s.* FROM person p JOIN squad s USING (team) WHERE id = 1;
----
1 | Ann | 10 | 300 | 10 | red

@no-h2
SELECT team, p.team, s.team FROM person p LEFT JOIN squad s USING (team);
----
10 | 10 | 10
10 | 10 | 10
20 | 20 | 20
NULL | NULL | NULL

@no-h2
SELECT team, p.team, s.team FROM person p RIGHT OUTER JOIN squad s USING (team);
----
10 | 10 | 10
10 | 10 | 10
20 | 20 | 20
30 | NULL | 30

@no-h2
SELECT team, p.team, s.team FROM person p FULL JOIN squad s USING (team);
----
10 | 10 | 10
10 | 10 | 10
20 | 20 | 20
30 | NULL | 30
NULL | NULL | NULL

@no-h2
SELECT * FROM squad a FULL JOIN (VALUES (40)) b (team) USING (team) FULL JOIN (VALUES (40), (50)) c (team) USING (team);
----
10 | red
20 | blue
30 | green
40 | NULL
50 | NULL

SELECT * FROM person NATURAL JOIN squad;
----
10 | 1 | Ann | 300 | red
10 | 2 | Bob | 200 | red
20 | 3 | Cy | NULL | blue

SELECT count(*) FROM squad NATURAL JOIN (VALUES (1), (2)) AS t (other);
----
6

@no-h2
SELECT p.team, count(*) FROM person p JOIN squad s USING (team) GROUP BY team ORDER BY team;
----
10 | 2
20 | 1

SELECT team FROM (SELECT * FROM person JOIN squad USING (team)) WHERE id = 3;
----
20

@no-h2
SELECT j.* FROM (person JOIN squad USING (team)) j WHERE id = 3;
----
20 | 3 | Cy | NULL | blue

SELECT s.color, b.name FROM squad s LEFT JOIN (person a JOIN person b ON a.id + 1 = b.id) ON a.team = s.team;
----
blue | Di
green | NULL
red | Bob
red | Cy

@no-h2
SELECT color FROM squad s LEFT SEMI JOIN person p ON p.team = s.team;
----
blue
red

@no-h2
SELECT * FROM squad LEFT ANTI JOIN person USING (team);
----
30 | green

SELECT * FROM person JOIN squad USING (color);
----
error 42703: Unknown column "color" at line 1, column 22. [42703]
SELECT * FROM person JOIN squad USING (color)
                     ^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT p.id FROM squad s LEFT SEMI JOIN person p ON p.team = s.team;
----
error 42703: Unknown column "p.id" at line 1, column 8. [42703]
SELECT p.id FROM squad s LEFT SEMI JOIN person p ON p.team = s.team
       ^^^^
