SELECT 7 DIV 2, IF(1 <=> NULL, 'a', 'b'), 'abc' RLIKE 'b.', CAST(ARRAY(1, 2) AS ARRAY<STRING>), '12'::INT;
----
3 | b | TRUE | [1, 2] | 12

SELECT sort_array(collect_list(id % 2)), size(collect_set(id % 2)) FROM range(3);
----
[0, 0, 1] | 2

SELECT CAST(map('a', struct(1)) AS MAP<STRING, STRUCT<n: BIGINT>>);
----
{a -> ROW (1)}
