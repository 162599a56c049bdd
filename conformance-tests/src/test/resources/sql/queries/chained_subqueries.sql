-- Each step's subquery needs the distinct values of the step before. If those were computed with all
-- earlier subqueries, the plan would at least double with each step.
CREATE TABLE t (a INT);

INSERT INTO t VALUES (1), (2), (3), (5), (8), (NULL);

WITH s0 AS (SELECT a FROM t),
  s1 AS (SELECT a FROM s0 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s2 AS (SELECT a FROM s1 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s3 AS (SELECT a FROM s2 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s4 AS (SELECT a FROM s3 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s5 AS (SELECT a FROM s4 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s6 AS (SELECT a FROM s5 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s7 AS (SELECT a FROM s6 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) <> 2),
  s8 AS (SELECT a FROM s7 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s9 AS (SELECT a FROM s8 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s10 AS (SELECT a FROM s9 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s11 AS (SELECT a FROM s10 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s12 AS (SELECT a FROM s11 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s13 AS (SELECT a FROM s12 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) < 9),
  s14 AS (SELECT a FROM s13 o WHERE (SELECT count(*) FROM t WHERE t.a < o.a) <> 0)
SELECT a FROM s14;
----
2
5
8

-- A frame's offsets read no column, like arithmetic on parameters, but are not values.
SELECT a FROM t o
WHERE NOT EXISTS (
  SELECT sum(10 / a) OVER (ORDER BY a ROWS BETWEEN 2 PRECEDING AND 1 PRECEDING) FROM t WHERE o.a < 5);
----
5
8
NULL

SELECT a FROM t o
WHERE a IN (SELECT count(1 % 3) OVER (ROWS 1 PRECEDING) FROM t WHERE t.a < o.a + 1);
----
1
2
