@h2

CREATE VIEW a AS SELECT * FROM (VALUES (0, 1), (1, 1), (2, 2), (NULL, 2)) AS t (x, g);

CREATE VIEW b AS SELECT * FROM (VALUES (1), (2), (3), (NULL)) AS t (y);

CREATE VIEW c AS SELECT * FROM (VALUES (1, 2), (2, 2), (2, 3)) AS t (x, y);

-- In ON, reading both sides.
SELECT a.x, b.y FROM a LEFT JOIN b ON EXISTS (SELECT 1 FROM c WHERE c.x = a.x AND c.y = b.y);
----
0 | NULL
1 | 2
2 | 2
2 | 3
NULL | NULL

SELECT a.x, b.y FROM a RIGHT JOIN b ON b.y = (SELECT max(c.y) FROM c WHERE c.x = a.x AND c.y >= b.y);
----
1 | 2
2 | 3
NULL | 1
NULL | NULL

SELECT a.x, b.y FROM a LEFT JOIN b ON a.g = 2 AND b.y NOT IN (SELECT c.y FROM c WHERE c.x = a.x);
----
0 | NULL
1 | NULL
2 | 1
NULL | 1
NULL | 2
NULL | 3
NULL | NULL

@no-h2
SELECT a.x, b.y FROM a FULL JOIN b ON b.y IN (SELECT c.y FROM c WHERE c.x = a.x);
----
0 | NULL
1 | 2
2 | 2
2 | 3
NULL | 1
NULL | NULL
NULL | NULL

@no-h2
SELECT a.x FROM a LEFT ANTI JOIN b ON b.y IN (SELECT c.y FROM c WHERE c.x = a.x);
----
0
NULL

-- In the other clauses.
SELECT x FROM a ORDER BY (SELECT count(*) FROM c WHERE c.x = a.x) DESC, x;
----
2
1
NULL
0

SELECT (SELECT count(*) FROM c WHERE c.x = a.x), count(*) FROM a GROUP BY (SELECT count(*) FROM c WHERE c.x = a.x);
----
0 | 2
1 | 1
2 | 1

SELECT g, sum((SELECT max(y) FROM c WHERE c.x = a.x)) FROM a GROUP BY g;
----
1 | 2
2 | 3

VALUES ((SELECT max(y) FROM b), 1), (7, (SELECT count(*) FROM c));
----
3 | 1
7 | 3

@no-h2
SELECT x, (SELECT y FROM b WHERE y IS NOT NULL ORDER BY y LIMIT 1 OFFSET a.g) FROM a;
----
0 | 2
1 | 2
2 | 3
NULL | 3

SELECT x FROM a WHERE x IN (SELECT y FROM b WHERE y = a.g UNION SELECT x - 2 FROM c WHERE EXISTS (SELECT 1 FROM b WHERE b.y = c.y + a.g));
----
0
1
2

-- An aggregate of outer columns alone belongs to the outer query.
@no-h2
SELECT g, (SELECT count(*) FROM b WHERE y <= max(a.x)) FROM a GROUP BY g;
----
1 | 1
2 | 2

@no-h2
SELECT g FROM a GROUP BY g HAVING EXISTS (SELECT 1 FROM b WHERE y = (SELECT sum(a.x) + g));
----
1

@no-h2
SELECT (SELECT sum(a.x)) FROM a;
----
3

@no-h2
SELECT g, (SELECT max(a.x) + g) FROM a GROUP BY ROLLUP (g);
----
1 | 2
2 | 4
NULL | NULL

@no-h2
SELECT x FROM a WHERE x = (SELECT max(a.x));
----
error 42803: An aggregate is not allowed here: it reads only an outer query's columns, and so belongs to that query at line 1, column 35. [42803]
SELECT x FROM a WHERE x = (SELECT max(a.x))
                                  ^^^^^^^^

-- A branch that is not taken raises no error.
SELECT x, CASE WHEN x > 5 THEN (SELECT y FROM b) ELSE 0 END FROM a;
----
0 | 0
1 | 0
2 | 0
NULL | 0

SELECT x, CASE WHEN x <> 0 THEN (SELECT sum(6 * y / a.x) FROM b) END FROM a;
----
0 | NULL
1 | 36
2 | 18
NULL | NULL

SELECT x, CASE WHEN x > 5 THEN (SELECT max(1 / (y - 1)) FROM b) ELSE 0 END FROM a;
----
0 | 0
1 | 0
2 | 0
NULL | 0

SELECT x, coalesce(g, (SELECT y FROM b WHERE 1 / (y - 1) > 0)) FROM a;
----
0 | 1
1 | 1
2 | 2
NULL | 2

SELECT x, CASE WHEN x > 5 THEN (SELECT (SELECT y FROM b)) WHEN x > 1 THEN (SELECT sum(y + 1) FROM b) END FROM a;
----
0 | NULL
1 | NULL
2 | 9
NULL | NULL

SELECT x, CASE WHEN x > 1 THEN (SELECT max(1 / (y - 1)) FROM b) END FROM a;
----
error 22012: Division by zero at line 1, column 44. [22012]
SELECT x, CASE WHEN x > 1 THEN (SELECT max(1 / (y - 1)) FROM b) END FROM a
                                           ^^^^^^^^^^^
