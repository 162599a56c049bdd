@h2

CREATE VIEW a AS SELECT * FROM (VALUES (1, 'p'), (2, 'q'), (3, 'q'), (4, 'q'), (5, NULL)) AS t (id, tag);

CREATE VIEW b AS SELECT * FROM (VALUES (1, 10), (2, 20), (9, 90)) AS t (id, n);

CREATE VIEW c AS SELECT * FROM (VALUES (10, 1), (20, 7)) AS t (n, a_id);

-- Joins nest without brackets, and ON may read what stands before a comma.
SELECT a.id, b.n, c.a_id FROM a LEFT JOIN b JOIN c ON b.n = c.n AND c.a_id = 1 ON a.id = b.id;
----
1 | 10 | 1
2 | NULL | NULL
3 | NULL | NULL
4 | NULL | NULL
5 | NULL | NULL

SELECT a.id, b.id FROM a, b JOIN c ON c.a_id = a.id AND c.n = b.n;
----
1 | 1

@no-h2
SELECT a.id, b.id, c.n FROM a, b LEFT JOIN c ON c.a_id = a.id AND c.n = b.n WHERE a.id < 3;
----
1 | 1 | 10
1 | 2 | NULL
1 | 9 | NULL
2 | 1 | NULL
2 | 2 | NULL
2 | 9 | NULL

SELECT * FROM a JOIN b ON a.id = b.id ON TRUE;
----
error 42601: Syntax error: no JOIN is left for this ON at line 1, column 39. [42601]
SELECT * FROM a JOIN b ON a.id = b.id ON TRUE
                                      ^^^^^^^

SELECT * FROM a, (SELECT a.id) d;
----
error 42703: Unknown column "a.id" at line 1, column 26. [42703]
SELECT * FROM a, (SELECT a.id) d
                         ^^^^

-- Row values.
SELECT id FROM a WHERE (tag, id) BETWEEN ('p', 2) AND ('q', 3);
----
2
3

SELECT id, (id, tag) IN ((1, 'p'), (5, 'z')), (id, tag) IS NOT NULL FROM a;
----
1 | TRUE | TRUE
2 | FALSE | TRUE
3 | FALSE | TRUE
4 | FALSE | TRUE
5 | NULL | FALSE

SELECT id FROM b WHERE (id, n) = (SELECT a_id, n FROM c WHERE n = 10);
----
1

SELECT id, (id, n) > (SELECT a_id, n FROM c WHERE c.n = b.n) FROM b;
----
1 | FALSE
2 | FALSE
9 | NULL

SELECT id FROM a WHERE id BETWEEN SYMMETRIC 4 AND 3;
----
3
4

-- ANY and ALL over arrays.
SELECT id, id = ANY(ARRAY[1, NULL]), id < ALL(ARRAY[3, 4]), id > ANY(ARRAY[3, NULL]) FROM a;
----
1 | TRUE | TRUE | NULL
2 | NULL | TRUE | NULL
3 | NULL | FALSE | NULL
4 | NULL | FALSE | TRUE
5 | NULL | FALSE | TRUE

SELECT id FROM a WHERE id = ANY(CAST(ARRAY[2, 3] AS BIGINT ARRAY));
----
2
3

-- CASE.
SELECT id, CASE id WHEN 1, 2 THEN 'low' WHEN > 4 THEN 'high' WHEN BETWEEN 4 AND 4, IN (7) THEN 'four' END FROM a;
----
1 | low
2 | low
3 | NULL
4 | four
5 | high

SELECT id, CASE tag WHEN IS NULL THEN 0 WHEN NOT LIKE 'q%' THEN 1 ELSE 2 END FROM a;
----
1 | 1
2 | 2
3 | 2
4 | 2
5 | 0

SELECT id, CASE (id, tag) WHEN (1, 'p') THEN 1 WHEN (5, NULL) THEN 2 END FROM a;
----
1 | 1
2 | NULL
3 | NULL
4 | NULL
5 | NULL

-- Stars.
SELECT * EXCEPT (tag) FROM a WHERE id = 1;
----
1

SELECT a.* EXCEPT (id), b.* EXCEPT (b.id) FROM a JOIN b ON a.id = b.id;
----
p | 10
q | 20

@columns
@no-h2
SELECT * EXCLUDE tag REPLACE (id * 2 AS id) FROM a WHERE id = 2;
----
id INTEGER
4

SELECT * EXCEPT (tga) FROM a;
----
error 42703: Unknown column "tga" at line 1, column 18. Did you mean "tag"? [42703]
SELECT * EXCEPT (tga) FROM a
                 ^^^

SELECT * FROM b EXCEPT (SELECT 1, 10);
----
2 | 20
9 | 90

-- Row limits.
SELECT tag FROM a ORDER BY tag FETCH FIRST 3 ROWS WITH TIES;
----
NULL
p
q
q
q

SELECT tag FROM a ORDER BY tag OFFSET 3 ROWS FETCH NEXT ROW WITH TIES;
----
q
q

SELECT tag FROM a ORDER BY tag OFFSET 3 ROWS FETCH NEXT 0 ROWS WITH TIES;
----
(no rows)

@unordered
SELECT TOP 1 WITH TIES id FROM a ORDER BY tag DESC;
----
2
3
4

SELECT id FROM a ORDER BY id DESC FETCH FIRST 30 PERCENT ROWS ONLY;
----
5
4

SELECT id FROM a ORDER BY id OFFSET 1 ROW FETCH FIRST 40 PERCENT ROWS ONLY;
----
2
3

SELECT TOP 50 PERCENT WITH TIES tag FROM a ORDER BY tag;
----
NULL
p
q
q
q

SELECT TOP (1 + 1) id FROM a ORDER BY id;
----
1
2

SELECT id FROM a ORDER BY id LIMIT (SELECT count(*) FROM c) OFFSET (SELECT min(id) FROM b);
----
2
3

@no-h2
SELECT id FROM a LIMIT (SELECT -max(id) FROM b);
----
error 22023: Invalid argument of LIMIT or OFFSET: -9 is not a number of rows at line 1, column 24. [22023]
SELECT id FROM a LIMIT (SELECT -max(id) FROM b)
                       ^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT id FROM a FETCH FIRST 101 PERCENT ROWS ONLY;
----
error 22023: Invalid argument of LIMIT or OFFSET: 101 is not a percentage from 0 to 100 at line 1, column 30. [22023]
SELECT id FROM a FETCH FIRST 101 PERCENT ROWS ONLY
                             ^^^

@no-h2
SELECT id FROM a FETCH FIRST ROW WITH TIES;
----
error 42601: Syntax error: WITH TIES needs ORDER BY at line 1, column 18. [42601]
SELECT id FROM a FETCH FIRST ROW WITH TIES
                 ^^^^^^^^^^^^^^^^^^^^^^^^^

-- Short forms.
TABLE c;
----
10 | 1
20 | 7

CALL 1 + 2;
----
3

SELECT 1 AS percent, $$it's; here$$ AS call FROM dual;
----
1 | it's; here

-- An array of a query's rows.
SELECT ARRAY(SELECT tag FROM a ORDER BY id DESC LIMIT 3), ARRAY(SELECT id FROM a WHERE id > 9);
----
[null, q, q] | []

SELECT id, ARRAY(SELECT a.id FROM a WHERE a.id <= b.id ORDER BY -a.id) FROM b;
----
1 | [1]
2 | [2, 1]
9 | [5, 4, 3, 2, 1]

-- A column outside GROUP BY must have one value in each group.
SELECT a.id, tag, count(*) FROM a, b GROUP BY a.id HAVING tag IS NULL OR tag < 'q';
----
1 | p | 3
5 | NULL | 3

SELECT a.*, sum(n) FROM a, b WHERE a.id < 3 GROUP BY a.id ORDER BY tag DESC;
----
2 | q | 120
1 | p | 120

@no-h2
SELECT tag, id FROM a GROUP BY tag;
----
error 42803: Column "id" must be in GROUP BY or inside an aggregate at line 1, column 13. [42803]
SELECT tag, id FROM a GROUP BY tag
            ^^

@no-h2
SELECT tag FROM a WHERE id > 3 GROUP BY id > 3;
----
error 42803: Column "tag" must be in GROUP BY or inside an aggregate at line 1, column 8. [42803]
SELECT tag FROM a WHERE id > 3 GROUP BY id > 3
       ^^^

-- A string among decimals adds only its own digits.
SELECT CASE WHEN id = 1 THEN 1.50 ELSE '2.5' END FROM b;
----
1.50
2.50
2.50
