SELECT 7 DIV 2, IF(1 <=> NULL, 'a', 'b'), 'abc' RLIKE 'b.', CAST(ARRAY(1, 2) AS ARRAY<STRING>), '12'::INT;
----
3 | b | TRUE | [1, 2] | 12

SELECT sort_array(collect_list(id % 2)), size(collect_set(id % 2)) FROM range(3);
----
[0, 0, 1] | 2

SELECT CAST(map('a', struct(1)) AS MAP<STRING, STRUCT<n: BIGINT>>);
----
{a -> ROW (1)}

SELECT typeof(1Y), typeof(1s), typeof(1L), typeof(1.5F), typeof(1D), typeof(1.50BD), -128Y, 1e2D = 100;
----
TINYINT | SMALLINT | BIGINT | REAL | DOUBLE | DECIMAL(3,2) | -128 | TRUE

SELECT 128Y;
----
error 22018: Cannot convert '128' to TINYINT at line 1, column 8. [22018]
SELECT 128Y
       ^^^^

SELECT 1e39F;
----
error 22003: Value out of range for REAL: 1E39 at line 1, column 8. [22003]
SELECT 1e39F
       ^^^^^

SELECT 1day;
----
error 42601: Syntax error: a number runs into a name at line 1, column 8. [42601]
SELECT 1day
       ^^^^

SELECT int(1.7), bigint(-1.7D), smallint('12'), decimal(1.5), string(12), boolean('f'), typeof(float(1));
----
1 | -1 | 12 | 2 | 12 | FALSE | REAL

SELECT INTERVAL 1 DAY 2 HOURS 1.5 SECONDS = INTERVAL '1 02:00:01.5' DAY TO SECOND,
  INTERVAL -1 YEAR '2' MONTHS = INTERVAL '-10' MONTH, INTERVAL 0.5 SECOND * 2 = INTERVAL 1 SECOND;
----
TRUE | TRUE | TRUE

SELECT INTERVAL 1 MONTH 2 DAYS;
----
error 22007: Cannot read '1 MONTH 2 DAYS' as this INTERVAL at line 1, column 8. Write the months and the days as two intervals. [22007]
SELECT INTERVAL 1 MONTH 2 DAYS
       ^^^^^^^^^^^^^^^^^^^^^^^

WITH v AS (VALUES (1, 'a'), (2, 'b') AS t (n, s)) SELECT s FROM v WHERE n = 2;
----
b

SELECT t.n FROM (VALUES 1 AS t (n));
----
1

SELECT 'ab' LIKE ANY ('x%', 'a%'), 'ab' LIKE ALL ('x%', 'a%'), 'ab' NOT LIKE ANY ('x%', 'a%'),
  'ab' NOT LIKE ALL ('x%', 'a%'), 'ab' ILIKE ALL ('A%', NULL);
----
TRUE | FALSE | TRUE | FALSE | NULL

SELECT a, b, count(*) FROM VALUES (5, 6) AS t (a, b) GROUP BY GROUPING SETS ((1), (1, 2)) ORDER BY b;
----
5 | NULL | 1
5 | 6 | 1

SELECT mode(id), mode(id, TRUE), mode() WITHIN GROUP (ORDER BY id), mode() WITHIN GROUP (ORDER BY id DESC) FROM range(3);
----
0 | 0 | 0 | 2

CREATE DATABASE sales;

CREATE VIEW sales.v AS SELECT 1 AS database;

SELECT database FROM sales.v;
----
1

DROP DATABASE sales CASCADE;

SELECT * FROM sales.v;
----
error 3F000: Unknown schema "sales" at line 1, column 15. [3F000]
SELECT * FROM sales.v
              ^^^^^^^

SELECT time_bucket(INTERVAL 7 DAYS, DATE '2024-01-10'), time_bucket(INTERVAL 7 DAYS, DATE '2024-01-10', DATE '2000-01-03'),
  time_bucket(INTERVAL 1 MONTH, DATE '2024-03-10', DATE '2024-01-15');
----
2024-01-04 | 2024-01-08 | 2024-02-15

SELECT ceil(3.14, -3), floor(-0.5, -2), ceil(3.14, n) FROM VALUES (-4) AS t (n);
----
1000 | -100 | 10000.00

SELECT INTERVAL '1 2:03' HOUR TO SECOND;
----
error 22007: Cannot read '1 2:03' as this INTERVAL at line 1, column 8. [22007]
SELECT INTERVAL '1 2:03' HOUR TO SECOND
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
