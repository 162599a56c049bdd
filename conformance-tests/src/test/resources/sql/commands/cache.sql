-- The caching statements. A file this young is loaded at each use, so the counts come from VALUES.
CREATE VIEW cars AS SELECT * FROM (VALUES (1, 'red'), (2, NULL), (3, 'red')) AS t (id, color);

CACHE LAZY TABLE cars;

EXPLAIN SELECT color FROM cars WHERE id > 1;

@columns
SHOW CACHE;

SELECT color FROM cars WHERE id > 1;

SELECT count(*) FROM cars AS a JOIN cars AS b ON a.color = b.color;

CACHE TABLE colors AS SELECT color, count(*) AS cars FROM cars GROUP BY color;

SHOW CACHE;

-- The same query under other aliases is answered from the entry.
EXPLAIN SELECT max(n) FROM (SELECT c.color AS shade, count(*) AS n FROM cars AS c GROUP BY c.color);

SELECT * FROM colors;

CACHE TABLE colors AS SELECT 1;

REFRESH TABLE cars;

SHOW CACHE;

UNCACHE TABLE cars;

UNCACHE TABLE cars;

UNCACHE TABLE IF EXISTS trucks;

UNCACHE TABLE carz;

CACHE TABLE carz;

REFRESH TABLE carz;

SELECT * FROM colors;

SHOW CACHE;

CLEAR CACHE;

SHOW CACHE;

-- A rewritten file is seen with no REFRESH.
@parquet {dir}/n.parquet
SELECT 1 AS n;

CREATE TEMPORARY VIEW numbers USING parquet OPTIONS (path '{dir}/n.parquet');

CACHE TABLE numbers;

SELECT * FROM numbers;

@parquet {dir}/n.parquet
SELECT 2 AS n;

SELECT * FROM numbers;

@parquet {dir}/n.parquet
SELECT 'three' AS word, 3 AS n;

SELECT * FROM numbers;

DROP VIEW numbers;

SHOW CACHE;
