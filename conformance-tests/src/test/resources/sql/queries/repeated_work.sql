CREATE VIEW numbers AS SELECT i, i % 100 AS k, 'v' || (i % 2) AS label FROM range(20000) AS t (i);

-- All readers of a WITH query see the same random values.
WITH t AS (SELECT i, rand() AS r FROM numbers WHERE i < 500)
SELECT count(*) FROM t a JOIN t b ON a.i = b.i AND a.r = b.r;
----
500

WITH t AS (SELECT i FROM numbers WHERE i < 500 AND rand() < 0.5)
SELECT count(*) - (SELECT count(*) FROM t), sum(i) - (SELECT sum(i) FROM t) FROM t;
----
0 | 0

-- Also where one reads it through another, and where their filters and columns differ.
WITH t AS (SELECT i, k, rand() AS r FROM numbers WHERE i < 500), low AS (SELECT r FROM t WHERE k < 10)
SELECT count(*) FROM t WHERE r IN (SELECT r FROM low) AND i < 250;
----
30

-- A reader that stops early leaves the others all the rows.
WITH t AS (SELECT i, rand() AS r FROM numbers)
SELECT count(*) FROM ((SELECT i FROM t LIMIT 1) UNION ALL SELECT i FROM t) AS both_readers;
----
20001

-- Readers of a costly subplan each use other columns of it.
WITH t AS (SELECT k, min(i) AS low, max(i) AS high, sum(i) AS total FROM numbers GROUP BY k)
SELECT k, low FROM t WHERE total = (SELECT max(total) FROM t) OR low + 19900 = (SELECT min(high) FROM t) ORDER BY k;
----
0 | 0
99 | 99

-- One shared subplan inside another, which is also read on its own.
WITH t AS (SELECT k, sum(i) AS total FROM numbers GROUP BY k),
  u AS (SELECT label, count(*) AS n FROM numbers, t WHERE numbers.k = t.k GROUP BY label)
SELECT (SELECT min(n) FROM u), (SELECT count(*) FROM u), (SELECT max(k) FROM t);
----
10000 | 2 | 99

-- Keys that repeat on both sides of a semi or anti join, whichever side is held.
SELECT count(*) FROM numbers WHERE label IN (SELECT label FROM numbers WHERE i < 15000 AND k = 1 OR i = 3);
----
10000

SELECT count(*) FROM numbers a WHERE i < 300 AND EXISTS (SELECT 1 FROM numbers b WHERE b.k = a.k AND b.i > a.i + 19750);
----
200

SELECT count(*) FROM numbers a WHERE NOT EXISTS (SELECT 1 FROM numbers b WHERE b.i < 300 AND b.k = a.k AND b.i > a.i);
----
19800

-- A key with arithmetic beside another key. The largest value overflows in no row that is joined.
WITH t (g, n) AS (VALUES (1, 1), (1, 2), (1, 3), (2, 2))
SELECT a.n, b.n FROM t a, (SELECT * FROM t UNION ALL VALUES (3, 2147483647)) b WHERE a.g = b.g AND a.n = b.n + 1 ORDER BY 1;
----
2 | 1
3 | 2

-- A scalar subquery still must have one row when it is joined early.
SELECT count(*) FROM numbers a, numbers b WHERE a.i = b.i AND b.k = (SELECT k FROM numbers WHERE i = 7);
----
200

SELECT count(*) FROM numbers a, numbers b WHERE a.i = b.i AND b.k = (SELECT k FROM numbers WHERE i < 2);
----
error 21000: A scalar subquery returned more than one row. [21000]
