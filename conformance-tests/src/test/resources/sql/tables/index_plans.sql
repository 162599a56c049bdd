-- Which conditions, orders and joins use an index, and that the rows are the same.
@h2
CREATE VIEW digits (d) AS VALUES 0, 1, 2, 3, 4, 5, 6, 7, 8, 9;

CREATE TABLE orders (id INT PRIMARY KEY, customer INT, placed DATE, code VARCHAR(10), total DECIMAL(8, 2), state INT) AS
SELECT i, NULLIF(i % 1000, 999), DATEADD(DAY, i / 5, DATE '2020-01-01'), 'c' || i, i * 0.25, i % 3
FROM (SELECT a.d + 10 * b.d + 100 * c.d + 1000 * e.d AS i FROM digits a, digits b, digits c, digits e) AS numbers;

CREATE INDEX by_customer ON orders (customer, placed DESC);

CREATE UNIQUE INDEX by_code ON orders (code);

CREATE INDEX by_total ON orders (total);

CREATE INDEX by_state ON orders (state);

CREATE TABLE wanted AS SELECT * FROM (VALUES (7, 'c70'), (8, 'none'), (7, 'c71'), (NULL, NULL)) AS t (customer, code);

EXPLAIN SELECT count(*) FROM orders WHERE id = 77 AND state = 2;
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#3]
         +- IndexScan orders [], ((id#4 = 77) AND (state#5 = 2)), using orders_pkey

SELECT count(*) FROM orders WHERE id = 77 AND state = 2;
----
1

EXPLAIN SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothing', NULL);
----
== Physical Plan ==
IndexScan orders [id#1], code#2 INSET ('c5', 'c9000', 'nothing', NULL), using by_code

SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothing', NULL);
----
5
9000

EXPLAIN SELECT id FROM orders WHERE total > 10 AND total <= 10.5;
----
== Physical Plan ==
IndexScan orders [id#1], ((total#2 > 10.00) AND (total#2 <= 10.50)), using by_total

SELECT id FROM orders WHERE total > 10 AND total <= 10.5;
----
41
42

EXPLAIN SELECT id FROM orders WHERE customer = 5 AND placed < DATE '2021-01-01';
----
== Physical Plan ==
IndexScan orders [id#1], ((customer#2 = 5) AND (placed#3 < DATE '2021-01-01')), using by_customer

SELECT id FROM orders WHERE customer = 5 AND placed < DATE '2021-01-01';
----
1005
5

EXPLAIN SELECT count(*) FROM orders WHERE code LIKE 'c123%';
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#3]
         +- IndexScan orders [], starts_with(code#4, 'c123'), using by_code

SELECT count(*) FROM orders WHERE code LIKE 'c123%';
----
11

EXPLAIN SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total = 2;
----
== Physical Plan ==
IndexScan orders [id#1], ((id#1 = 3) OR (code#2 = 'c3') OR (total#3 = 2.00)), using orders_pkey and by_code and by_total

SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total = 2;
----
3
8

-- A third of the table is quicker to scan, and the second column of an index is no way in.
EXPLAIN SELECT count(*) FROM orders WHERE state = 1;
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#3]
         +- TableScan orders [], (state#4 = 1)

SELECT count(*) FROM orders WHERE state = 1;
----
3333

EXPLAIN SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02';
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#3]
         +- TableScan orders [], (placed#4 = DATE '2020-01-02')

SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02';
----
5

-- The first rows in an index's order, either way.
EXPLAIN SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1;
----
== Physical Plan ==
Limit 2, offset 1
+- Merge [id#1 DESC]
   +- TakeOrdered 2 + 1, [id#1 DESC]
      +- IndexScan orders [id#1], using orders_pkey in reverse order

SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1;
----
9998
9997

EXPLAIN SELECT id, total * 2 AS twice FROM orders WHERE state = 1 AND total > 100 ORDER BY total LIMIT 3;
----
== Physical Plan ==
Project [id#1, twice#2]
+- Limit 3
   +- Merge [total#3 ASC]
      +- TakeOrdered 3, [total#3 ASC]
         +- Project [id#1, (total#3 * 2) AS twice#2, total#3]
            +- IndexScan orders [id#1, total#3], ((state#4 = 1) AND (total#3 > 100.00)), using by_total in order

SELECT id, total * 2 AS twice FROM orders WHERE state = 1 AND total > 100 ORDER BY total LIMIT 3;
----
403 | 201.50
406 | 203.00
409 | 204.50

EXPLAIN SELECT id FROM orders WHERE customer = 5 ORDER BY placed LIMIT 2;
----
== Physical Plan ==
Project [id#1]
+- Limit 2
   +- Merge [placed#2 ASC]
      +- TakeOrdered 2, [placed#2 ASC]
         +- IndexScan orders [id#1, placed#2], (customer#3 = 5), using by_customer in reverse order, else by_customer

SELECT id FROM orders WHERE customer = 5 ORDER BY placed LIMIT 2;
----
5
1005

-- Rows that tie in the index are told apart by the sort.
EXPLAIN SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2;
----
== Physical Plan ==
Project [id#1]
+- Limit 2
   +- Merge [customer#2 ASC, id#1 DESC]
      +- TakeOrdered 2, [customer#2 ASC, id#1 DESC]
         +- IndexScan orders [id#1, customer#2], using by_customer in order

SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2;
----
9999
8999

EXPLAIN SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMIT 2;
----
== Physical Plan ==
Project [id#1]
+- Limit 2
   +- Merge [customer#2 ASC NULLS LAST, id#1 ASC]
      +- TakeOrdered 2, [customer#2 ASC NULLS LAST, id#1 ASC]
         +- TableScan orders [id#1, customer#2]

SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMIT 2;
----
0
1000

-- A join looks up the keys of its small side.
EXPLAIN SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o.customer = w.customer;
----
== Physical Plan ==
Project [count#1 AS count(*)#2, sum#3 AS sum(o.id)#4]
+- HashAggregate final [], [count(partial_count#5) AS count#1, sum(partial_sum#6) AS sum#3]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#5, sum(id#7) AS partial_sum#6]
         +- HashJoin Inner, build left, [(customer#8 = customer#9)]
            :- TableScan wanted [customer#8]
            +- IndexScan orders [id#7, customer#9], using by_customer for each of the join's [customer#9]

SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o.customer = w.customer;
----
30 | 135220

EXPLAIN SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.code = w.code;
----
== Physical Plan ==
HashJoin LeftOuter, build left, [(code#1 = code#2)]
:- TableScan wanted [code#1]
+- IndexScan orders [id#3, code#2], using by_code for each of the join's [code#2]

SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.code = w.code;
----
NULL | NULL
c70 | 70
c71 | 71
none | NULL

EXPLAIN SELECT id FROM orders WHERE code IN (SELECT code FROM wanted);
----
== Physical Plan ==
LeftSemiJoinHash LeftSemi, build right, [(code#1 = code#2)]
:- IndexScan orders [id#3, code#1], using by_code for each of the join's [code#1]
+- TableScan wanted [code#2]

SELECT id FROM orders WHERE code IN (SELECT code FROM wanted);
----
70
71

EXPLAIN SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.code = w.code);
----
== Physical Plan ==
LeftSemiJoinHash LeftAnti, build left, [(code#1 = code#2)]
:- TableScan wanted [code#1]
+- IndexScan orders [code#2], using by_code for each of the join's [code#2]

SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.code = w.code);
----
NULL
none

EXPLAIN SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code = w.code;
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- Exchange SinglePartition
      +- HashAggregate partial [], [count(*) AS partial_count#3]
         +- HashJoin RightOuter, build left, [(code#4 = code#5)]
            :- TableScan wanted [code#4]
            +- TableScan orders [code#5]

SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code = w.code;
----
10000

DROP INDEX by_code;

EXPLAIN SELECT id FROM orders WHERE code = 'c5';
----
== Physical Plan ==
TableScan orders [id#1], (code#2 = 'c5')

SELECT id FROM orders WHERE code = 'c5';
----
5
