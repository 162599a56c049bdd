@h2
CREATE VIEW pay AS SELECT * FROM (VALUES
  (1, 'dev', 100, DATE '2024-01-31'), (2, 'dev', 100, DATE '2024-02-29'), (3, 'dev', 250, DATE '2024-03-01'),
  (4, 'ops', NULL, DATE '2024-01-01'), (5, 'ops', 50, NULL), (6, NULL, 0, DATE '2024-01-02')) AS t (id, team, amount, paid);

SELECT id, row_number() OVER (PARTITION BY team ORDER BY amount, id), rank() OVER w, dense_rank() OVER w,
  percent_rank() OVER w, cume_dist() OVER w, ntile(4) OVER (ORDER BY id)
FROM pay WINDOW w AS (PARTITION BY team ORDER BY amount) ORDER BY id;
----
1 | 1 | 1 | 1 | 0.0 | 0.6666666666666666 | 1
2 | 2 | 1 | 1 | 0.0 | 0.6666666666666666 | 1
3 | 3 | 3 | 2 | 1.0 | 1.0 | 2
4 | 1 | 1 | 1 | 0.0 | 0.5 | 2
5 | 2 | 2 | 2 | 1.0 | 1.0 | 3
6 | 1 | 1 | 1 | 0.0 | 1.0 | 4

@columns
SELECT row_number() OVER () AS n, cume_dist() OVER (ORDER BY id) AS c, lag(team) OVER (ORDER BY id) AS l, count(*) OVER () FROM pay WHERE id = 1;
----
n BIGINT | c DOUBLE | l VARCHAR | count(*) OVER () BIGINT
1 | 1.0 | NULL | 1

SELECT id, lag(amount) OVER w, lead(amount, 2, -1) OVER w, lag(amount) IGNORE NULLS OVER w, lead(team, 1, 'nobody at all') OVER w
FROM pay WINDOW w AS (ORDER BY id) ORDER BY id;
----
1 | NULL | 250 | NULL | dev
2 | 100 | NULL | 100 | dev
3 | 100 | 50 | 100 | ops
4 | 250 | 0 | 250 | ops
5 | NULL | -1 | 250 | NULL
6 | 50 | -1 | 50 | nobody at all

SELECT id, ratio_to_report(amount) OVER (PARTITION BY team) FROM pay ORDER BY id;
----
1 | 0.2222222222222222
2 | 0.2222222222222222
3 | 0.5555555555555556
4 | NULL
5 | 1.0
6 | NULL

-- A window can build on another, and ORDER BY sees their names.
SELECT id, sum(amount) OVER (ordered ROWS 1 PRECEDING) FROM pay
WINDOW teams AS (PARTITION BY team), ordered AS (teams ORDER BY id) ORDER BY count(*) OVER teams, id;
----
6 | 0
4 | NULL
5 | 50
1 | 100
2 | 200
3 | 350

SELECT id, count(*) OVER (ORDER BY paid RANGE INTERVAL '1' MONTH PRECEDING) FROM pay ORDER BY id;
----
1 | 3
2 | 2
3 | 2
4 | 1
5 | 1
6 | 2

@no-h2
SELECT t, count(*) OVER (ORDER BY t RANGE BETWEEN INTERVAL '2' HOUR PRECEDING AND INTERVAL '2' HOUR FOLLOWING)
FROM (VALUES (TIME '00:30:00'), (TIME '02:30:00'), (TIME '23:00:00')) AS v (t) ORDER BY t;
----
00:30:00 | 2
02:30:00 | 2
23:00:00 | 1

@no-h2
SELECT id, count(*) OVER (ORDER BY id RANGE BETWEEN 1.5 PRECEDING AND 0.5 PRECEDING) FROM pay ORDER BY id;
----
1 | 0
2 | 1
3 | 1
4 | 1
5 | 1
6 | 1

-- One huge value must not spoil the frames after it.
@no-h2
SELECT i, sum(x) OVER (ORDER BY i ROWS 1 PRECEDING) FROM (VALUES (1, 1e300), (2, 1e0), (3, 2e0)) AS v (i, x) ORDER BY i;
----
1 | 1.0E300
2 | 1.0E300
3 | 3.0

-- Windows see the groups that HAVING keeps.
SELECT team, sum(amount), sum(sum(amount)) OVER (), rank() OVER (ORDER BY max(id) DESC) FROM pay GROUP BY team HAVING count(*) > 1 ORDER BY team;
----
dev | 450 | 500 | 2
ops | 50 | 500 | 1

SELECT sum(count(*)) OVER () FROM pay;
----
6

@no-h2
SELECT team, count(*), rank() OVER (ORDER BY team) FROM pay GROUP BY ALL ORDER BY team;
----
NULL | 1 | 1
dev | 3 | 2
ops | 2 | 3

SELECT DISTINCT team, max(amount) OVER (PARTITION BY team) FROM pay ORDER BY team;
----
NULL | 0
dev | 250
ops | 50

SELECT count(*) OVER (), rank() OVER (ORDER BY id) FROM pay WHERE id < 0;
----
(no rows)

-- A row that fails the filter is not evaluated.
@no-h2
SELECT id, sum(1000 / amount) FILTER (WHERE amount <> 0) OVER (ORDER BY id) FROM pay ORDER BY id;
----
1 | 10
2 | 20
3 | 24
4 | 24
5 | 44
6 | 44

SELECT id, sum((SELECT max(q.id) FROM pay q WHERE q.team = p.team)) OVER (ORDER BY id) FROM pay p ORDER BY id;
----
1 | 3
2 | 6
3 | 9
4 | 14
5 | 19
6 | 19

@no-h2
SELECT id, (SELECT max(r) FROM (SELECT rank() OVER (ORDER BY amount) AS r FROM pay q WHERE q.id <= p.id) AS ranks) FROM pay p ORDER BY id;
----
1 | 1
2 | 1
3 | 3
4 | 4
5 | 5
6 | 6

@no-h2
SELECT id, first(amount) OVER w, last(amount IGNORE NULLS) OVER w FROM pay WINDOW w AS (ORDER BY id DESC) ORDER BY id;
----
1 | 0 | 100
2 | 0 | 100
3 | 0 | 250
4 | 0 | 50
5 | 0 | 50
6 | 0 | 0

-- A sorted input keeps its order.
SELECT id, row_number() OVER () FROM (SELECT id FROM pay ORDER BY id DESC LIMIT 3) AS s ORDER BY id;
----
4 | 3
5 | 2
6 | 1

-- QUALIFY and DISTINCT ON.
SELECT id, rank() OVER (PARTITION BY team ORDER BY amount) AS r FROM pay QUALIFY r = 1 ORDER BY id;
----
1 | 1
2 | 1
4 | 1
6 | 1

SELECT id FROM pay QUALIFY row_number() OVER (PARTITION BY team ORDER BY id DESC) <= 2 ORDER BY id;
----
2
3
4
5
6

SELECT team FROM pay GROUP BY team QUALIFY sum(amount) > avg(sum(amount)) OVER ();
----
dev

@no-h2
SELECT DISTINCT ON (team) team, id FROM pay ORDER BY team, amount DESC, id;
----
NULL | 6
dev | 3
ops | 5

SELECT DISTINCT ON (amount / 100) id FROM pay ORDER BY id DESC;
----
6
4
3
2

-- Only a test of the partition keys may move beneath a window.
SELECT * FROM (SELECT id, team, count(*) OVER (PARTITION BY team) AS n FROM pay) AS s WHERE team = 'dev' AND id > 1 ORDER BY id;
----
2 | dev | 3
3 | dev | 3

@parquet {dir}/numbers.parquet
SELECT i, i % 3 AS g, i * 2 AS unused FROM range(10) AS t (i);

EXPLAIN SELECT i, n FROM (SELECT *, avg(i) OVER (PARTITION BY g) AS n, max(unused) OVER () + 1 AS m FROM '{dir}/numbers.parquet' WHERE i > 0) WHERE n > 1;
----
== Physical Plan ==
Project [i#1, avg#2 AS n#3]
+- Filter (avg#2 > 1.000000000000)
   +- Project [i#1, g#4, average(sum#5, count#6) AS avg#2]
      +- Window [sum(i#1) OVER (PARTITION BY g#4) AS sum#5, count(i#1) OVER (PARTITION BY g#4) AS count#6]
         +- Exchange HashPartitioning[g#4]
            +- ParquetScan {dir}/numbers.parquet [i#1, g#4], (i#1 > 0)

EXPLAIN SELECT i FROM (SELECT *, count(*) OVER (PARTITION BY g) AS n FROM '{dir}/numbers.parquet') WHERE g = 1 AND i > n;
----
== Physical Plan ==
Project [i#1]
+- Filter (i#1 > count#2)
   +- Window [count(*) OVER (PARTITION BY g#3) AS count#2]
      +- Exchange HashPartitioning[g#3]
         +- ParquetScan {dir}/numbers.parquet [i#1, g#3], (g#3 = 1)

-- Errors.
@no-h2
SELECT id FROM pay WHERE rank() OVER (ORDER BY id) = 1;
----
error 42P20: A window function is not allowed in WHERE or HAVING at line 1, column 26. Test it in QUALIFY. [42P20]
SELECT id FROM pay WHERE rank() OVER (ORDER BY id) = 1
                         ^^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT sum(rank() OVER (ORDER BY id)) FROM pay;
----
error 42P20: A window function is not allowed in GROUP BY or inside an aggregate at line 1, column 12. [42P20]
SELECT sum(rank() OVER (ORDER BY id)) FROM pay
           ^^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT sum(rank() OVER (ORDER BY id)) OVER () FROM pay;
----
error 42P20: A window function is not allowed inside another window function at line 1, column 8. [42P20]
SELECT sum(rank() OVER (ORDER BY id)) OVER () FROM pay
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT rank() FROM pay;
----
error 42601: Syntax error: rank is a window function, and needs OVER at line 1, column 8. [42601]
SELECT rank() FROM pay
       ^^^^^^

SELECT abs(id) OVER () FROM pay;
----
error 42000: OVER follows a window function or an aggregate, and abs is neither at line 1, column 8. [42000]
SELECT abs(id) OVER () FROM pay
       ^^^^^^^^^^^^^^^

@no-h2
SELECT rank() OVER wnd FROM pay WINDOW win AS (ORDER BY id);
----
error 42704: Unknown window "wnd" at line 1, column 20. [42704]
SELECT rank() OVER wnd FROM pay WINDOW win AS (ORDER BY id)
                   ^^^

@no-h2
SELECT rank() OVER a FROM pay WINDOW a AS (b), b AS (a);
----
error 42000: A window cannot build on itself at line 1, column 43. [42000]
SELECT rank() OVER a FROM pay WINDOW a AS (b), b AS (a)
                                          ^^^

@no-h2
SELECT team, sum(amount) OVER () FROM pay GROUP BY team;
----
error 42803: Column "amount" must be in GROUP BY or inside an aggregate at line 1, column 18. [42803]
SELECT team, sum(amount) OVER () FROM pay GROUP BY team
                 ^^^^^^

SELECT sum(id) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND 1 PRECEDING) FROM pay;
----
error 42601: Syntax error: a frame cannot end before it starts at line 1, column 34. [42601]
SELECT sum(id) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND 1 PRECEDING) FROM pay
                                 ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT sum(id) OVER (ORDER BY id, team RANGE 1 PRECEDING) FROM pay;
----
error 42601: Syntax error: RANGE with an offset needs exactly one ORDER BY key at line 1, column 40. [42601]
SELECT sum(id) OVER (ORDER BY id, team RANGE 1 PRECEDING) FROM pay
                                       ^^^^^^^^^^^^^^^^^

@no-h2
SELECT sum(id) OVER (ORDER BY team RANGE 1 PRECEDING) FROM pay;
----
error 42804: A RANGE over VARCHAR cannot have an offset of INTEGER at line 1, column 42. [42804]
SELECT sum(id) OVER (ORDER BY team RANGE 1 PRECEDING) FROM pay
                                         ^

SELECT sum(id) OVER (ORDER BY id ROWS -1 PRECEDING) FROM pay;
----
error 22023: Invalid argument of a window frame: it must be 0 or more, not -1 at line 1, column 39. [22023]
SELECT sum(id) OVER (ORDER BY id ROWS -1 PRECEDING) FROM pay
                                      ^^

SELECT sum(id) OVER (ORDER BY id RANGE amount PRECEDING) FROM pay;
----
error 22023: Invalid argument of a window frame: it must be 0 or more, not NULL at line 1, column 40. [22023]
SELECT sum(id) OVER (ORDER BY id RANGE amount PRECEDING) FROM pay
                                       ^^^^^^

@no-h2
SELECT ntile(0) OVER (ORDER BY id) FROM pay;
----
error 22023: Invalid argument of ntile: it must be 1 or more, not 0 at line 1, column 14. [22023]
SELECT ntile(0) OVER (ORDER BY id) FROM pay
             ^

@no-h2
SELECT lag() OVER (ORDER BY id) FROM pay;
----
error 42804: lag takes 1 to 3 arguments, not 0 at line 1, column 8. [42804]
SELECT lag() OVER (ORDER BY id) FROM pay
       ^^^^^^^^^^^^^^^^^^^^^^^^

-- An offset may take a BIGINT out of range.
@no-h2
SELECT x, count(*) OVER (ORDER BY x RANGE BETWEEN 5 PRECEDING AND 9223372036854775807 FOLLOWING)
FROM (VALUES (-9223372036854775807), (0), (9223372036854775806), (9223372036854775807)) AS v (x) ORDER BY x;
----
-9223372036854775807 | 2
0 | 3
9223372036854775806 | 2
9223372036854775807 | 2

-- Where only the first ranks are wanted, most rows are dropped before the exchange.
EXPLAIN SELECT i FROM (SELECT i, rank() OVER (PARTITION BY g ORDER BY i DESC) AS r FROM '{dir}/numbers.parquet') WHERE r < 3;
----
== Physical Plan ==
Project [i#1]
+- Filter (rank#2 < 3)
   +- Window [rank() OVER (PARTITION BY g#3 ORDER BY i#1 DESC) AS rank#2]
      +- Exchange HashPartitioning[g#3]
         +- RankLimit 3 of each [g#3] by i#1 DESC
            +- ParquetScan {dir}/numbers.parquet [i#1, g#3]

SELECT id, count(*) OVER (ORDER BY id ROWS BETWEEN CURRENT ROW AND UNBOUNDED FOLLOWING) FROM pay QUALIFY row_number() OVER (ORDER BY id) = 2;
----
2 | 5

-- Aggregates that keep their values see them in the frame's order.
SELECT id, array_agg(amount) OVER w, listagg(team, '/') OVER w, median(amount) OVER w, mode(team) OVER (PARTITION BY team)
FROM pay WINDOW w AS (ORDER BY id DESC ROWS BETWEEN 1 PRECEDING AND 1 FOLLOWING) ORDER BY id;
----
1 | [100, 100] | dev/dev | 100.0 | dev
2 | [250, 100, 100] | dev/dev/dev | 100.0 | dev
3 | [null, 250, 100] | ops/dev/dev | 175.0 | dev
4 | [50, null, 250] | ops/ops/dev | 150.0 | ops
5 | [0, 50, null] | ops/ops | 25.0 | ops
6 | [0, 50] | ops | 25.0 | NULL

SELECT id, listagg(id, '') WITHIN GROUP (ORDER BY id DESC) OVER (ORDER BY id) FROM pay ORDER BY id;
----
1 | 1
2 | 21
3 | 321
4 | 4321
5 | 54321
6 | 654321

@no-h2
SELECT a.id, b.id, listagg(a.id || b.id, ' ') OVER (ORDER BY b.id DESC, a.id ROWS 17 PRECEDING EXCLUDE CURRENT ROW)
FROM pay a, pay b QUALIFY a.id = 3 AND b.id = 2;
----
3 | 2 | 45 55 65 14 24 34 44 54 64 13 23 33 43 53 63 12 22
