@h2

CREATE VIEW edges AS SELECT * FROM (VALUES ('a', 'b'), ('a', 'c'), ('b', 'd'), ('c', 'd'), ('d', 'e')) AS t (source, target);

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 1000) SELECT count(*), sum(n) FROM t;
----
1000 | 500500

WITH RECURSIVE p (node, path) AS (SELECT 'a', CAST('a' AS VARCHAR) UNION ALL SELECT target, path || target FROM p JOIN edges ON source = node) SELECT * FROM p;
----
a | a
b | ab
c | ac
d | abd
d | acd
e | abde
e | acde

WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < 2) SELECT x.n, y.n FROM t x, t y;
----
1 | 1
1 | 2
2 | 1
2 | 2

WITH RECURSIVE t (n) AS (SELECT 1 WHERE FALSE UNION ALL SELECT n + 1 FROM t) SELECT * FROM t;
----
(no rows)

-- UNION ends a cycle.
@no-h2
WITH RECURSIVE t (n) AS (SELECT 0 UNION SELECT (n + 3) % 5 FROM t) SELECT * FROM t;
----
0
1
2
3
4

@no-h2
WITH RECURSIVE r AS (SELECT 'd' AS node UNION SELECT target FROM r JOIN edges ON source = node UNION SELECT source FROM edges, r WHERE target = node) SELECT * FROM r;
----
a
b
c
d
e

@no-h2
WITH RECURSIVE t (n, s) AS (VALUES (1, NULL), (1, NULL) UNION SELECT 1, 'x' FROM t) SELECT * FROM t;
----
1 | NULL
1 | x

-- A LIMIT ends an endless one.
@no-h2
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t) SELECT n FROM t WHERE n % 2 = 0 LIMIT 3;
----
2
4
6

-- Types widen to hold the step's values.
@columns
@no-h2
WITH RECURSIVE t (n, d, previous) AS (SELECT 1, 9, NULL UNION ALL SELECT n + 3000000000, d * 1.5, n FROM t WHERE n < 4000000000) SELECT * FROM t;
----
n BIGINT | d DECIMAL(38,1) | previous BIGINT
1 | 9.0 | NULL
3000000001 | 13.5 | 1
6000000001 | 20.3 | 3000000001

-- RECURSIVE does not oblige a query to read itself.
@no-h2
WITH RECURSIVE one AS (SELECT 1 AS n UNION SELECT 1), t AS (SELECT n FROM one UNION ALL SELECT t.n + one.n FROM t, one WHERE t.n < 3) SELECT * FROM t;
----
1
2
3

-- Correlated, nested, and with a subquery in the step.
@no-h2
SELECT id, (WITH RECURSIVE f (k, p) AS (SELECT id, 1 UNION ALL SELECT k - 1, p * k FROM f WHERE k > 0) SELECT max(p) FROM f) FROM range(5);
----
0 | 1
1 | 1
2 | 2
3 | 6
4 | 24

@no-h2
SELECT id, (WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM t WHERE n < id) SELECT sum(n) FROM t) FROM range(4);
----
0 | 1
1 | 1
2 | 3
3 | 6

@no-h2
WITH RECURSIVE o (n) AS (SELECT 2 UNION ALL SELECT (WITH RECURSIVE i (k) AS (SELECT n UNION ALL SELECT k - 1 FROM i WHERE k > 1) SELECT sum(k) FROM i) FROM o WHERE n < 20) SELECT * FROM o;
----
2
21
3
6

@no-h2
WITH RECURSIVE t (n) AS (SELECT id FROM range(70000) UNION SELECT (n + 30000) % 100000 FROM t) SELECT count(*) FROM t;
----
100000

@no-h2
CREATE VIEW digits AS WITH RECURSIVE t (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM t WHERE n < 9) SELECT * FROM t;

@no-h2
CACHE TABLE digits;

@no-h2
SELECT count(*) FROM digits x, digits y;
----
100

@no-h2
WITH RECURSIVE t (n) AS (SELECT n FROM t UNION ALL SELECT 1) SELECT * FROM t;
----
error 42000: A recursive query must have the form: a query that does not read it, UNION [ALL], a query that does at line 1, column 40. Put ORDER BY and LIMIT in the query that uses it. [42000]
WITH RECURSIVE t (n) AS (SELECT n FROM t UNION ALL SELECT 1) SELECT * FROM t
                                       ^

@no-h2
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n, n FROM t) SELECT * FROM t;
----
error 21S02: The query has the wrong number of columns (2, not 1) at line 1, column 45. [21S02]
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n, n FROM t) SELECT * FROM t
                                            ^^^^^^^^^^^^^^^^^^

@no-h2
SET memory_limit = '8MB';

@no-h2
WITH RECURSIVE t (n) AS (SELECT 1 UNION ALL SELECT n FROM t, range(1000)) SELECT count(*) FROM t;
----
error 53200: The statement needs more than 8.0 MB of memory; raise memory_limit. [53200]
