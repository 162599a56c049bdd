CREATE VIEW numbers AS SELECT i, i % 100 AS k, 'v' || (i % 2) AS label FROM range(20000) AS t (i);

-- An OR too large for one generated loop. The branch for k takes k + 1 rows, but the first is UNKNOWN.
SELECT count(*), sum(k) FROM numbers WHERE
  (k = 0 AND nullif(i, 0) < 100 AND label = 'v0')
  OR (k = 1 AND nullif(i, 0) < 200 AND label = 'v1')
  OR (k = 2 AND nullif(i, 0) < 300 AND label = 'v0')
  OR (k = 3 AND nullif(i, 0) < 400 AND label = 'v1')
  OR (k = 4 AND nullif(i, 0) < 500 AND label = 'v0')
  OR (k = 5 AND nullif(i, 0) < 600 AND label = 'v1')
  OR (k = 6 AND nullif(i, 0) < 700 AND label = 'v0')
  OR (k = 7 AND nullif(i, 0) < 800 AND label = 'v1')
  OR (k = 8 AND nullif(i, 0) < 900 AND label = 'v0')
  OR (k = 9 AND nullif(i, 0) < 1000 AND label = 'v1')
  OR (k = 10 AND nullif(i, 0) < 1100 AND label = 'v0')
  OR (k = 11 AND nullif(i, 0) < 1200 AND label = 'v1')
  OR (k = 12 AND nullif(i, 0) < 1300 AND label = 'v0')
  OR (k = 13 AND nullif(i, 0) < 1400 AND label = 'v1')
  OR (k = 14 AND nullif(i, 0) < 1500 AND label = 'v0')
  OR (k = 15 AND nullif(i, 0) < 1600 AND label = 'v1')
  OR (k = 16 AND nullif(i, 0) < 1700 AND label = 'v0')
  OR (k = 17 AND nullif(i, 0) < 1800 AND label = 'v1')
  OR (k = 18 AND nullif(i, 0) < 1900 AND label = 'v0')
  OR (k = 19 AND nullif(i, 0) < 2000 AND label = 'v1');
----
209 | 2660
