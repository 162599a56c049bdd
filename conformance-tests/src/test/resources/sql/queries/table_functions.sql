@h2

CREATE VIEW lists AS SELECT * FROM (VALUES (1, ARRAY[10, 20]), (2, ARRAY[30]), (3, NULL)) AS t (id, items);

SELECT * FROM SYSTEM_RANGE(1, 3);
----
1
2
3

SELECT x FROM SYSTEM_RANGE(10, 1, -4) ORDER BY x;
----
2
6
10

SELECT count(*) FROM SYSTEM_RANGE(2, 1);
----
0

SELECT count(*), sum(x), min(x), max(x) FROM SYSTEM_RANGE(1, 140000) WHERE x > 5;
----
139995 | 9800069985 | 6 | 140000

SELECT * FROM generate_series(1, 7, 3) AS t (i);
----
1
4
7

@columns
@no-h2
SELECT * FROM range(3);
----
id BIGINT
0
1
2

@no-h2
SELECT * FROM range(5, 0, -2);
----
1
3
5

@no-h2
SELECT * FROM range(1, NULL);
----
(no rows)

@no-h2
SELECT * FROM generate_series(9223372036854775806, 9223372036854775807);
----
9223372036854775806
9223372036854775807

@no-h2
SELECT * FROM range(-9223372036854775808, 9223372036854775807, 9223372036854775807);
----
-1
-9223372036854775808
9223372036854775806

@no-h2
SELECT * FROM range(1000000000000000) LIMIT 2;
----
0
1

@no-h2
SELECT * FROM range(1, 5, 0);
----
error 22023: Invalid argument of range: the step is 0 at line 1, column 27. [22023]
SELECT * FROM range(1, 5, 0)
                          ^

@no-h2
SELECT * FROM rang(5);
----
error 42883: Unknown function "rang" at line 1, column 15. Did you mean "range"? [42883]
SELECT * FROM rang(5)
              ^^^^

@columns
SELECT * FROM UNNEST(ARRAY[1, 2], ARRAY['a', 'b', 'c']) WITH ORDINALITY;
----
C1 INTEGER | C2 VARCHAR | NORD INTEGER
1 | a | 1
2 | b | 2
NULL | c | 3

SELECT n, v FROM UNNEST(ARRAY['x', NULL]) WITH ORDINALITY AS u (v, n);
----
1 | x
2 | NULL

SELECT * FROM TABLE(id INT = (1, 2), name VARCHAR = ARRAY['a', 'b']);
----
1 | a
2 | b

@no-h2
SELECT * FROM UNNEST(1);
----
error 42804: UNNEST takes an ARRAY, not INTEGER at line 1, column 22. [42804]
SELECT * FROM UNNEST(1)
                     ^

-- A table function may read the relations before it.
@no-h2
SELECT id, item, n FROM lists, UNNEST(items) WITH ORDINALITY AS u (item, n);
----
1 | 10 | 1
1 | 20 | 2
2 | 30 | 1

@no-h2
SELECT id, item, n FROM lists LEFT JOIN UNNEST(items) WITH ORDINALITY AS u (item, n) ON TRUE;
----
1 | 10 | 1
1 | 20 | 2
2 | 30 | 1
3 | NULL | NULL

@no-h2
SELECT id, item FROM lists LEFT JOIN UNNEST(items) AS u (item) ON item > 10;
----
1 | 20
2 | 30
3 | NULL

@no-h2
SELECT id, (SELECT sum(item) FROM UNNEST(items) AS u (item)) FROM lists;
----
1 | 30
2 | 30
3 | NULL

@no-h2
SELECT id FROM lists WHERE 30 IN (SELECT * FROM UNNEST(items));
----
2

@no-h2
SELECT id, p, v FROM lists LATERAL VIEW OUTER posexplode(items) e AS p, v;
----
1 | 0 | 10
1 | 1 | 20
2 | 0 | 30
3 | NULL | NULL

-- Generators in the select list.
@columns
@no-h2
SELECT id, explode(items) FROM lists;
----
id INTEGER | col INTEGER
1 | 10
1 | 20
2 | 30

@no-h2
SELECT id, posexplode_outer(items) AS (p, v) FROM lists ORDER BY v DESC;
----
2 | 0 | 30
1 | 1 | 20
1 | 0 | 10
3 | NULL | NULL

@no-h2
SELECT unnest(ARRAY[1, 2]) + 1, unnest(ARRAY['a']);
----
2 | a
3 | NULL

@no-h2
SELECT explode(ARRAY[1, 2]) AS a, explode(ARRAY[1, 2]) AS b;
----
1 | 1
1 | 2
2 | 1
2 | 2

@no-h2
SELECT unnest(unnest(ARRAY[ARRAY[1, 2], ARRAY[3]]));
----
1
2
3

@no-h2
SELECT explode(ARRAY[min(id), max(id)]) FROM lists;
----
1
3

@no-h2
SELECT inline(ARRAY[named_struct('a', 1, 'b', 'x'), named_struct('a', 2, 'b', 'y')]);
----
1 | x
2 | y

@no-h2
SELECT id FROM lists WHERE explode(items) > 1;
----
error 42000: unnest and explode are allowed only in FROM, and in a select list outside aggregates and windows at line 1, column 36. [42000]
SELECT id FROM lists WHERE explode(items) > 1
                                   ^^^^^

@no-h2
SELECT posexplode(items) + 1 FROM lists;
----
error 42000: posexplode gives 2 columns here, and so cannot be used as a value at line 1, column 8. [42000]
SELECT posexplode(items) + 1 FROM lists
       ^^^^^^^^^^^^^^^^^

@no-h2
SELECT explode(map('b', 2, 'a', 1));
----
a | 1
b | 2

-- Series of dates, and series whose ends come from a row.
@no-h2
SELECT * FROM generate_series(DATE '2024-02-28', DATE '2024-03-01');
----
2024-02-28
2024-02-29
2024-03-01

@no-h2
SELECT * FROM range(TIMESTAMP '2024-01-31 00:00:00', TIMESTAMP '2024-03-31 00:00:00', INTERVAL 1 MONTH);
----
2024-01-31 00:00:00
2024-02-29 00:00:00

@no-h2
SELECT l.id, r.id FROM lists l, range(2, l.id + 1) r;
----
2 | 2
3 | 2
3 | 3

@no-h2
SELECT * FROM generate_series(5, (SELECT max(id) FROM lists), -1) WITH ORDINALITY;
----
3 | 3
4 | 2
5 | 1
