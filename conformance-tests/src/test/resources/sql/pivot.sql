CREATE VIEW sales AS SELECT * FROM (VALUES ('n', 2023, 1), ('n', 2023, 3), ('n', 2024, 5), ('s', 2024, 8), ('s', NULL, 0)) AS t (region, year, amount);

@columns
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (2023, 2024 AS now, 1999));
----
region VARCHAR | 2023 BIGINT | now BIGINT | 1999 BIGINT
n | 4 | 5 | NULL
s | NULL | 8 | NULL

@columns
SELECT * FROM sales PIVOT (count(*) AS n, coalesce(avg(amount), 0) mean FOR year IN (2023, 2024));
----
region VARCHAR | 2023_n BIGINT | 2023_mean DOUBLE | 2024_n BIGINT | 2024_mean DOUBLE
n | 2 | 2.0 | 1 | 5.0
s | 0 | 0.0 | 1 | 8.0

-- Without a list it finds the values, and sorts them.
@columns
SELECT * FROM sales PIVOT (max(amount) FOR year);
----
region VARCHAR | NULL INTEGER | 2023 INTEGER | 2024 INTEGER
n | NULL | 3 | 5
s | 0 | NULL | 8

@columns
SELECT * FROM sales PIVOT (sum(amount) FOR (region, year) IN (ANY));
----
n_2023 BIGINT | n_2024 BIGINT | s_NULL BIGINT | s_2024 BIGINT
4 | 5 | 0 | 8

@columns
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (SELECT year FROM sales WHERE year > 0 ORDER BY year DESC));
----
region VARCHAR | 2024 BIGINT | 2023 BIGINT
n | 5 | 4
s | 8 | NULL

@columns
SELECT * FROM (SELECT * FROM sales WHERE amount < 0) PIVOT (sum(amount) FOR year);
----
region VARCHAR
(no rows)

@columns
SELECT * FROM sales PIVOT (count(DISTINCT amount) FOR region IN ('n', 's') GROUP BY year);
----
year INTEGER | n BIGINT | s BIGINT
2023 | 2 | 0
2024 | 1 | 1
NULL | 0 | 1

SELECT p.a, s.amount FROM sales AS s0 PIVOT (sum(s0.amount) FOR year IN (2023, 2024)) AS p (r, a, b) JOIN sales s ON s.region = p.r AND s.amount = p.b;
----
4 | 5
NULL | 8

-- Rows of other values raise no error, and still make their group.
SELECT * FROM sales PIVOT (sum(30 / amount) FOR year IN (2023));
----
n | 40
s | NULL

-- A view finds its values at each use.
@parquet {dir}/kinds.parquet
SELECT 'a' AS kind, 1 AS n;

CREATE VIEW wide AS SELECT * FROM '{dir}/kinds.parquet' PIVOT (sum(n) FOR kind);

@columns
SELECT * FROM wide;
----
a BIGINT
1

@parquet {dir}/kinds.parquet
SELECT * FROM (VALUES ('a', 2), ('b"; --', 3)) AS t (kind, n);

@columns
SELECT * FROM wide;
----
a BIGINT | b"; -- BIGINT
2 | 3

CREATE VIEW quarters AS SELECT * FROM (VALUES ('n', 1, 2.5, 'x', 'y'), ('s', NULL, 4.0, NULL, NULL)) AS t (region, q1, q2, note1, note2);

@columns
SELECT region, quarter, amount FROM quarters UNPIVOT (amount FOR quarter IN (q1, q2 AS 'second'));
----
region VARCHAR | quarter VARCHAR | amount DECIMAL(11,1)
n | q1 | 1.0
n | second | 2.5
s | second | 4.0

SELECT u.region, u.quarter, u.amount FROM quarters UNPIVOT INCLUDE NULLS (amount FOR quarter IN (q1 first, q2)) u;
----
n | first | 1.0
n | q2 | 2.5
s | first | NULL
s | q2 | 4.0

SELECT * FROM quarters UNPIVOT ((amount, note) FOR quarter IN ((q1, note1), (q2, note2) AS two));
----
n | q1_note1 | 1.0 | x
n | two | 2.5 | y
s | two | 4.0 | NULL

SELECT * FROM (SELECT region, q1, q2 FROM quarters) UNPIVOT (amount FOR quarter IN (q1, q2)) PIVOT (sum(amount) FOR region);
----
q1 | 1.0 | NULL
q2 | 2.5 | 4.0

-- The words are still names.
SELECT pivot.a FROM (VALUES 1) pivot (a);
----
1

SELECT * FROM sales PIVOT (amount FOR year IN (2023));
----
error 42000: PIVOT needs an aggregate before FOR at line 1, column 28. [42000]
SELECT * FROM sales PIVOT (amount FOR year IN (2023))
                           ^^^^^^

SELECT * FROM sales PIVOT (sum(amount) FOR year IN (amount));
----
error 42000: A value of PIVOT must be a constant, or a parameter with a label at line 1, column 53. [42000]
SELECT * FROM sales PIVOT (sum(amount) FOR year IN (amount))
                                                    ^^^^^^

SELECT * FROM sales PIVOT (sum(amount) FOR (region, year) IN ('n'));
----
error 21S02: The row has the wrong number of columns (1, not 2) at line 1, column 63. [21S02]
LECT * FROM sales PIVOT (sum(amount) FOR (region, year) IN ('n'))
                                                            ^^^

SELECT (SELECT count(*) FROM (SELECT * FROM sales WHERE region = s.region) PIVOT (sum(amount) FOR year)) FROM sales s;
----
error 42000: PIVOT cannot find values that depend on an outer query at line 1, column 66. List them after IN. [42000]
T (SELECT count(*) FROM (SELECT * FROM sales WHERE region = s.region) PIVOT (sum(amount) FOR year)) FROM sales s
                                                            ^^^^^^^^

@parquet {dir}/many.parquet
SELECT i FROM range(1001) AS t (i);

SELECT * FROM '{dir}/many.parquet' PIVOT (count(*) FOR i);
----
error 54000: The number of values that PIVOT finds exceeds the limit of 1000 at line 1, column 54. List the wanted ones after IN. [54000]
SELECT * FROM '{dir}/many.parquet' PIVOT (count(*) FOR i)
                                                     ^^^^^^^^^^^^^^^^^^^^^^

SELECT * FROM (VALUES (1, DATE '2024-01-01')) AS t (a, b) UNPIVOT (v FOR k IN (a, b));
----
error 42804: The types INTEGER and DATE do not match at line 1, column 83. CAST one to the other. [42804]
(1, DATE '2024-01-01')) AS t (a, b) UNPIVOT (v FOR k IN (a, b))
                                                            ^
