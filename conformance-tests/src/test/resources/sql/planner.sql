-- Which strategy takes each plan, and where an exchange or a sort is added.

@parquet {dir}/numbers.parquet ROW_GROUP_SIZE 2048
SELECT i AS a, i % 10 AS b FROM range(5000) AS t (i);

CREATE VIEW numbers AS SELECT * FROM '{dir}/numbers.parquet';

-- ParquetOperations takes the columns and the filter.
EXPLAIN SELECT a FROM numbers WHERE b = 1;
----
== Physical Plan ==
ParquetScan {dir}/numbers.parquet [a#1], (b#2 = 1)

-- DataSourceStrategy scans any other source.
EXPLAIN SELECT i FROM range(10) AS t (i) WHERE i > 1;
----
== Physical Plan ==
Project [id#1 AS i#2]
+- DataSourceScan range(10 from 0) [id#1], (id#1 > 1)

-- DDLStrategy.
EXPLAIN DROP VIEW numbers;
----
== Physical Plan ==
Command DropCommand view numbers

-- TakeOrdered gives the order that Merge needs, so no sort is added.
EXPLAIN SELECT a FROM numbers ORDER BY a DESC LIMIT 2;
----
== Physical Plan ==
Limit 2
+- Merge [a#1 DESC]
   +- TakeOrdered 2, [a#1 DESC]
      +- ParquetScan {dir}/numbers.parquet [a#1]

-- Without a limit, one is.
EXPLAIN SELECT a FROM numbers ORDER BY a DESC;
----
== Physical Plan ==
Merge [a#1 DESC]
+- Sort [a#1 DESC]
   +- ParquetScan {dir}/numbers.parquet [a#1]

-- HashAggregation has an exchange between its phases.
EXPLAIN SELECT b, count(*) FROM numbers GROUP BY b;
----
== Physical Plan ==
Project [b#1, count#2 AS count(*)#3]
+- HashAggregate final [b#1], [count(partial_count#4) AS count#2]
   +- Exchange HashPartitioning[b#1]
      +- HashAggregate partial [b#1], [count(*) AS partial_count#4]
         +- ParquetScan {dir}/numbers.parquet [b#1]

-- Rows that are already in one place need no second exchange.
EXPLAIN SELECT count(*) FROM (SELECT a FROM numbers LIMIT 10) AS t;
----
== Physical Plan ==
Project [count#1 AS count(*)#2]
+- HashAggregate final [], [count(partial_count#3) AS count#1]
   +- HashAggregate partial [], [count(*) AS partial_count#3]
      +- Limit 10
         +- Exchange SinglePartition
            +- ParquetScan {dir}/numbers.parquet []

-- LeftSemiJoin.
EXPLAIN SELECT x.a FROM numbers x LEFT SEMI JOIN range(3) AS t (i) ON x.b = i;
----
== Physical Plan ==
LeftSemiJoinHash LeftSemi, build right, [(b#1 = i#2)]
:- ParquetScan {dir}/numbers.parquet [a#3, b#1]
+- Project [id#4 AS i#2]
   +- DataSourceScan range(3 from 0) [id#4]

EXPLAIN SELECT x.a FROM numbers x LEFT ANTI JOIN range(3) AS t (i) ON x.b = i;
----
== Physical Plan ==
LeftSemiJoinHash LeftAnti, build right, [(b#1 = i#2)]
:- ParquetScan {dir}/numbers.parquet [a#3, b#1]
+- Project [id#4 AS i#2]
   +- DataSourceScan range(3 from 0) [id#4]

-- HashJoin holds the side that statistics show to be smaller.
EXPLAIN SELECT x.a FROM range(3) AS t (i) LEFT JOIN numbers x ON x.b = i;
----
== Physical Plan ==
HashJoin LeftOuter, build left, [(i#1 = b#2)]
:- Project [id#3 AS i#1]
:  +- DataSourceScan range(3 from 0) [id#3]
+- ParquetScan {dir}/numbers.parquet [a#4, b#2]

-- CartesianProduct takes an inner join without a key, and BroadcastNestedLoopJoin any other.
EXPLAIN SELECT x.a FROM numbers x JOIN range(3) AS t (i) ON x.b < i;
----
== Physical Plan ==
CartesianProduct Inner, build right, (b#1 < i#2)
:- ParquetScan {dir}/numbers.parquet [a#3, b#1]
+- Project [id#4 AS i#2]
   +- DataSourceScan range(3 from 0) [id#4]

EXPLAIN SELECT x.a FROM numbers x LEFT JOIN range(3) AS t (i) ON x.b < i;
----
== Physical Plan ==
BroadcastNestedLoopJoin LeftOuter, build right, (b#1 < i#2)
:- ParquetScan {dir}/numbers.parquet [a#3, b#1]
+- Project [id#4 AS i#2]
   +- DataSourceScan range(3 from 0) [id#4]
