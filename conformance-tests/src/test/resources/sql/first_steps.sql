-- The shortest ways to an answer: constants, VALUES and a Parquet file.
@h2

SELECT 1 + 2, 'text', NULL;
----
3 | text | NULL

SELECT name FROM (VALUES (1, 'one'), (2, 'two'), (3, NULL)) AS t (n, name) WHERE n > 1 ORDER BY n;
----
two
NULL

@parquet {dir}/cars.parquet
SELECT i AS id, i % 3 AS lane FROM range(10) AS t (i);

@no-h2
SELECT lane, count(*), sum(id) FROM '{dir}/cars.parquet' GROUP BY lane;
----
0 | 4 | 18
1 | 3 | 12
2 | 3 | 15
