CREATE VIEW t AS SELECT * FROM (VALUES (1, ARRAY[3, 1, 2], 'p'), (2, ARRAY[NULL, 5], 'q'), (3, NULL, 'r')) AS t (id, items, tag);

SELECT id, transform(items, x -> x * id), transform(items, (x, i) -> tag || i), filter(items, x -> x > 1) FROM t;
----
1 | [3, 1, 2] | [p0, p1, p2] | [3, 2]
2 | [null, 10] | [q0, q1] | [5]
3 | NULL | NULL | NULL

SELECT id, exists(items, x -> x = 1), forall(items, x -> x > 0), forall(items, x -> x < 5) FROM t;
----
1 | TRUE | TRUE | TRUE
2 | NULL | NULL | FALSE
3 | NULL | NULL | NULL

SELECT id, aggregate(items, 0, (total, x) -> total + x), reduce(items, 0, (total, x) -> total + x * 0.5, total -> -total) FROM t;
----
1 | 6 | -3.0
2 | NULL | NULL
3 | NULL | NULL

SELECT zip_with(ARRAY[1, 2], ARRAY['a'], (n, s) -> n || coalesce(s, '?')), zip_with(ARRAY[1], NULL, (a, b) -> a);
----
[1a, 2?] | NULL

SELECT array_sort(ARRAY['bb', 'a', 'ccc'], (l, r) -> length(r) - length(l)), array_sort(ARRAY[2, 1]);
----
[ccc, bb, a] | [1, 2]

-- A parameter hides a column, and an inner lambda sees the outer one's.
SELECT transform(items, id -> transform(ARRAY[1, 2], y -> id * y)) FROM t WHERE id = 1;
----
[[3, 6], [1, 2], [2, 4]]

SELECT transform(doubled, x -> x + cardinality(filter(doubled, x -> x > 2))) FROM (SELECT transform(items, x -> x * 2) AS doubled FROM t WHERE id = 1);
----
[8, 4, 6]

SELECT transform(ARRAY[named_struct('a', 1)], s -> s.a + (SELECT max(id) FROM t));
----
[4]

SELECT transform(items, x -> x + 1), count(*) FROM t GROUP BY transform(items, y -> y + 1);
----
NULL | 1
[4, 2, 3] | 1
[null, 6] | 1

SELECT transform(ARRAY[1, 2], x -> x * sum(id)) FROM t;
----
[6, 12]

SELECT count(*) FROM range(2000) WHERE exists(ARRAY[id, id + 1], x -> x % 10 = 0);
----
400

SELECT transform(items, id -> (SELECT id)) FROM t;
----
error 42000: A lambda's parameter cannot be used in an aggregate, a window, a generator or a subquery at line 1, column 31. [42000]
SELECT transform(items, id -> (SELECT id)) FROM t
                              ^^^^^^^^^^^

SELECT transform(items, x -> sum(x)) FROM t;
----
error 42000: A lambda's parameter cannot be used in an aggregate, a window, a generator or a subquery at line 1, column 30. [42000]
SELECT transform(items, x -> sum(x)) FROM t
                             ^^^^^^

SELECT transform(id, x -> x) FROM t;
----
error 42804: transform takes (array, (element[, index]) -> value) at line 1, column 18. [42804]
SELECT transform(id, x -> x) FROM t
                 ^^

SELECT zip_with(items, items, x -> x) FROM t;
----
error 42804: zip_with takes (array, array, (left, right) -> value) at line 1, column 8. [42804]
SELECT zip_with(items, items, x -> x) FROM t
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT filter(items) FROM t;
----
error 42804: filter takes (array, (element[, index]) -> condition) at line 1, column 8. [42804]
SELECT filter(items) FROM t
       ^^^^^^^^^^^^^

SELECT upper(x -> x);
----
error 42804: upper is no function that takes a lambda at line 1, column 8. [42804]
SELECT upper(x -> x)
       ^^^^^^^^^^^^^

SELECT transform(items, x + 1 -> x) FROM t;
----
error 42601: Syntax error: a name, or different names in brackets, must stand before -> at line 1, column 25. [42601]
SELECT transform(items, x + 1 -> x) FROM t
                        ^^^^^

SELECT transform_keys(m, (k, v) -> -v), transform_values(m, (k, v) -> k || v), map_filter(m, (k, v) -> v > 1) FROM (SELECT map('a', 1, 'b', 2) AS m);
----
{-2 -> 2, -1 -> 1} | {a -> a1, b -> b2} | {b -> 2}

SELECT map_zip_with(map(1, 'a', 2, 'b'), map(2, 'x', 3, 'y'), (k, l, r) -> concat(l, k, r));
----
{1 -> a1, 2 -> b2x, 3 -> 3y}

SELECT transform_keys(map('a', 1, 'b', 2), (k, v) -> 0);
----
error 22023: Invalid argument of a map: it has the key 0 twice at line 1, column 8. [22023]
SELECT transform_keys(map('a', 1, 'b', 2), (k, v) -> 0)
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
