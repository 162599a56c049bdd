-- GROUP BY, HAVING, DISTINCT, ORDER BY and row limits.
@h2

CREATE VIEW person AS SELECT * FROM (VALUES (1, 'Ann', 10, 300), (2, 'Bob', 10, 200), (3, 'Cy', 20, NULL), (4, 'Di', NULL, 200)) AS t (id, name, team, pay);

CREATE VIEW squad AS SELECT * FROM (VALUES (10, 'red'), (20, 'blue'), (30, 'green')) AS t (team, color);

SELECT team, count(*), count(pay), sum(DISTINCT pay), count(*) FILTER (WHERE pay > 200) FROM person GROUP BY team;
----
10 | 2 | 2 | 500 | 1
20 | 1 | 0 | NULL | 0
NULL | 1 | 1 | 200 | 0

SELECT team / 10 + 1, max(pay) - min(pay) FROM person GROUP BY team / 10;
----
2 | 100
3 | NULL
NULL | 0

SELECT team / 10 AS tens, count(*) FROM person GROUP BY tens;
----
1 | 2
2 | 1
NULL | 1

@no-h2
SELECT team, count(*) FROM person GROUP BY 1;
----
10 | 2
20 | 1
NULL | 1

@no-h2
SELECT 'all', team, sum(pay) FROM person GROUP BY ALL;
----
all | 10 | 500
all | 20 | NULL
all | NULL | 200

@no-h2
SELECT 'all', count(*) FROM person WHERE id < 0 GROUP BY ALL;
----
all | 0

SELECT count(*), sum(pay) FROM person WHERE id < 0 GROUP BY ();
----
0 | NULL

SELECT 'x' AS k, count(*) FROM person WHERE id < 0 GROUP BY k;
----
(no rows)

SELECT team, pay FROM person GROUP BY (team, pay);
----
10 | 200
10 | 300
20 | NULL
NULL | 200

SELECT team FROM person GROUP BY team HAVING sum(pay) > 200;
----
10

SELECT team, sum(pay) AS total FROM person GROUP BY team HAVING total > 200;
----
10 | 500

@no-h2
SELECT team, sum(pay) AS pay FROM person GROUP BY team HAVING pay > 300;
----
10 | 500

SELECT 1 FROM person HAVING count(*) = 4;
----
1

SELECT team, (SELECT color FROM squad s WHERE s.team = p.team) FROM person p GROUP BY team;
----
10 | red
20 | blue
NULL | NULL

SELECT name FROM person ORDER BY pay, id;
----
Cy
Bob
Di
Ann

SELECT name FROM person ORDER BY pay DESC NULLS FIRST, -id;
----
Cy
Ann
Di
Bob

SELECT name, pay FROM person ORDER BY 2 NULLS LAST, 1 DESC;
----
Di | 200
Bob | 200
Ann | 300
Cy | NULL

SELECT -id AS id FROM person ORDER BY id;
----
-4
-3
-2
-1

SELECT -id AS id FROM person ORDER BY person.id;
----
-1
-2
-3
-4

@no-h2
SELECT id * 2 AS twice FROM person ORDER BY -twice;
----
8
6
4
2

SELECT team FROM person GROUP BY team ORDER BY sum(pay) DESC;
----
10
NULL
20

SELECT name FROM person p ORDER BY (SELECT color FROM squad s WHERE s.team = p.team), id;
----
Di
Cy
Ann
Bob

SELECT p.team FROM person p JOIN squad s ON p.team = s.team ORDER BY team DESC;
----
20
10
10

SELECT DISTINCT pay FROM person p ORDER BY p.pay DESC;
----
300
200
NULL

SELECT DISTINCT pay / 100 FROM person ORDER BY pay / 100;
----
NULL
2
3

SELECT id FROM person ORDER BY id LIMIT 1 + 1 OFFSET 1;
----
2
3

SELECT id FROM person ORDER BY id OFFSET 3 ROWS;
----
4

SELECT id FROM person ORDER BY id OFFSET 1 ROW FETCH NEXT ROW ONLY;
----
2

SELECT id FROM person ORDER BY id FETCH FIRST 0 ROWS ONLY;
----
(no rows)

@no-h2
SELECT name, count(*) FROM person GROUP BY team;
----
error 42803: Column "name" must be in GROUP BY or inside an aggregate at line 1, column 8. [42803]
SELECT name, count(*) FROM person GROUP BY team
       ^^^^

@no-h2
SELECT (SELECT color FROM squad s WHERE s.team = p.team) FROM person p GROUP BY pay;
----
error 42803: Column "team" must be in GROUP BY or inside an aggregate at line 1, column 50. [42803]
SELECT (SELECT color FROM squad s WHERE s.team = p.team) FROM person p GROUP BY pay
                                                 ^^^^^^

@no-h2
SELECT id FROM person WHERE count(*) > 1;
----
error 42803: An aggregate is not allowed in WHERE, but is in HAVING at line 1, column 29. [42803]
SELECT id FROM person WHERE count(*) > 1
                            ^^^^^^^^

@no-h2
SELECT max(sum(pay)) FROM person;
----
error 42803: An aggregate is not allowed inside another aggregate at line 1, column 12. [42803]
SELECT max(sum(pay)) FROM person
           ^^^^^^^^

@no-h2
SELECT count(*) FROM person GROUP BY 1;
----
error 42803: An aggregate is not allowed in GROUP BY at line 1, column 8. [42803]
SELECT count(*) FROM person GROUP BY 1
       ^^^^^^^^

@no-h2
SELECT id FROM person ORDER BY 2;
----
error 42000: Position 2 is not in the select list, which has 1 to 1 at line 1, column 32. [42000]
SELECT id FROM person ORDER BY 2
                               ^

@no-h2
SELECT DISTINCT team FROM person ORDER BY pay;
----
error 42000: With SELECT DISTINCT, ORDER BY can use only what is in the select list at line 1, column 43. [42000]
SELECT DISTINCT team FROM person ORDER BY pay
                                          ^^^

@no-h2
SELECT id FROM person LIMIT -1;
----
error 22023: Invalid argument of LIMIT: it must be 0 or more at line 1, column 29. [22023]
SELECT id FROM person LIMIT -1
                            ^^

@no-h2
SELECT id FROM person LIMIT id;
----
error 42000: LIMIT must be the same for all rows at line 1, column 29. [42000]
SELECT id FROM person LIMIT id
                            ^^

@no-h2
SELECT upper(DISTINCT name) FROM person;
----
error 42000: DISTINCT and FILTER are for aggregates, and upper is none at line 1, column 8. [42000]
SELECT upper(DISTINCT name) FROM person
       ^^^^^^^^^^^^^^^^^^^^

SELECT TOP 2 id FROM person ORDER BY id DESC;
----
4
3

SELECT id FROM person ORDER BY id LIMIT 1, 2;
----
2
3
