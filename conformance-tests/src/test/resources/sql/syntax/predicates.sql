-- Comparisons, quantified subqueries, conditional expressions and the casts that they imply.
@h2

CREATE VIEW person AS SELECT * FROM (VALUES (1, 'Ann', 10, 300), (2, 'Bob', 10, 200), (3, 'Cy', 20, NULL), (4, 'Di', NULL, 200)) AS t (id, name, team, pay);

CREATE VIEW squad AS SELECT * FROM (VALUES (10, 'red'), (20, 'blue'), (30, 'green')) AS t (team, color);

SELECT 1 = 1.0, '10' > 9, 1.04 = '1.0', DATE '2020-01-01' = '2020-01-01', DATE '2020-01-01' < TIMESTAMP '2020-01-01 00:00:01', NULL = NULL;
----
TRUE | TRUE | FALSE | TRUE | TRUE | NULL

SELECT id, pay > 199.5, pay = 200.0, pay < 1e10, pay IN (200.5, 300), pay NOT IN (300, NULL), pay = '200' FROM person;
----
1 | TRUE | FALSE | TRUE | TRUE | FALSE | FALSE
2 | TRUE | TRUE | TRUE | FALSE | NULL | TRUE
3 | NULL | NULL | NULL | NULL | NULL | NULL
4 | TRUE | TRUE | TRUE | FALSE | NULL | TRUE

SELECT x = 0.1, x > 0.1 FROM (VALUES CAST(0.1 AS REAL)) AS t (x);
----
TRUE | FALSE

SELECT a > b FROM (VALUES (99999999999999999999999999999999999999, 0.00000000000000000001)) AS t (a, b);
----
TRUE

SELECT id, pay IS NULL, pay > 200 IS TRUE, pay > 200 IS NOT FALSE, pay IS DISTINCT FROM 200, pay NOT BETWEEN 100 AND 200 FROM person;
----
1 | FALSE | TRUE | TRUE | TRUE | TRUE
2 | FALSE | FALSE | FALSE | FALSE | FALSE
3 | TRUE | FALSE | TRUE | TRUE | NULL
4 | FALSE | FALSE | FALSE | FALSE | FALSE

@no-h2
SELECT NULL <=> NULL, 1 <=> NULL, 1 IN ();
----
TRUE | FALSE | FALSE

SELECT name LIKE '_o%', name NOT ILIKE 'a%', name REGEXP '^[AB]' FROM person ORDER BY id;
----
FALSE | FALSE | TRUE
TRUE | TRUE | TRUE
FALSE | TRUE | FALSE
FALSE | TRUE | FALSE

SELECT (1, 2) = (1, 2), (1, NULL) = (2, 2), (1, NULL) = (1, 2), (1, NULL) < (2, 0), (NULL, 1) < (2, 0), (1, 2) >= (1, 2), (1, 2) IN ((0, 0), (1, 2));
----
TRUE | FALSE | NULL | TRUE | NULL | TRUE | TRUE

SELECT id FROM person WHERE (team, pay) IN (SELECT team, 200.0 FROM squad);
----
2

SELECT id, pay > ANY (SELECT pay FROM person WHERE id < 3), pay >= ALL (SELECT pay FROM person WHERE id < 3) FROM person;
----
1 | TRUE | TRUE
2 | FALSE | FALSE
3 | NULL | NULL
4 | FALSE | FALSE

SELECT id, pay > SOME (SELECT pay FROM person), pay >= ALL (SELECT pay FROM person) FROM person;
----
1 | TRUE | NULL
2 | NULL | FALSE
3 | NULL | NULL
4 | NULL | FALSE

SELECT id, pay > ANY (SELECT 1 WHERE FALSE), pay > ALL (SELECT 1 WHERE FALSE) FROM person;
----
1 | FALSE | TRUE
2 | FALSE | TRUE
3 | FALSE | TRUE
4 | FALSE | TRUE

SELECT id, pay = ANY (VALUES 200), pay <> ALL (VALUES 200), pay = ALL (VALUES 200, 200), pay <> ANY (VALUES 200, 200) FROM person;
----
1 | FALSE | TRUE | FALSE | TRUE
2 | TRUE | FALSE | TRUE | FALSE
3 | NULL | NULL | NULL | NULL
4 | TRUE | FALSE | TRUE | FALSE

SELECT id FROM person p WHERE pay >= ALL (SELECT pay FROM person q WHERE q.team = p.team);
----
1
4

SELECT id FROM person WHERE id = ANY(ARRAY[1, 4]);
----
1
4

SELECT color FROM squad s WHERE EXISTS (SELECT 1 FROM person p WHERE EXISTS (SELECT 1 FROM person q WHERE q.id = p.id AND q.team = s.team));
----
blue
red

SELECT ((SELECT 1) + 1), ((SELECT 1) UNION (SELECT 1)), 1 IN ((SELECT 1), 2);
----
2 | 1 | TRUE

SELECT CASE team WHEN 10 THEN 'ten' WHEN NULL THEN 'never' END, CASE WHEN pay > 200 THEN 1 ELSE 2 END, coalesce(pay, team, 0), nullif(pay, 200), ifnull(team, 0), nvl(pay, 0), nvl2(pay, 1, 0) FROM person ORDER BY id;
----
ten | 1 | 300 | 300 | 10 | 300 | 1
ten | 2 | 200 | NULL | 10 | 200 | 1
NULL | 2 | 20 | NULL | 20 | 0 | 0
NULL | 2 | 200 | NULL | 0 | 200 | 1

@no-h2
SELECT if(pay > 200, 1.5, 0) FROM person ORDER BY id;
----
1.5
0.0
0.0
0.0

@no-h2
SELECT CASE WHEN id > 0 THEN id ELSE CAST('x' AS INT) END FROM person WHERE id = 1;
----
1

-- Each operand is drawn once, however often it is compared.
@no-h2
SELECT count(CASE floor(rand() * 2) WHEN 0 THEN 1 WHEN 1 THEN 1 END), count(*) FILTER (WHERE rand() BETWEEN 0.6 AND 0.4) FROM person a, person b, person c, person d;
----
256 | 0

@no-h2
SELECT count(*) FROM person a, person b, person c, person d WHERE nullif(floor(rand() * 2), 1) = 1;
----
0

@no-h2
SELECT 1 = DATE '2020-01-01';
----
error 42804: The types INTEGER and DATE do not match at line 1, column 12. CAST one to the other. [42804]
SELECT 1 = DATE '2020-01-01'
           ^^^^^^^^^^^^^^^^^

SELECT id FROM person WHERE pay = 'much';
----
error 22018: Cannot convert 'much' to INTEGER at line 1, column 35. [22018]
SELECT id FROM person WHERE pay = 'much'
                                  ^^^^^^

@no-h2
SELECT id FROM person WHERE DATE '2020-01-01';
----
error 42804: A condition must be BOOLEAN, not DATE at line 1, column 29. [42804]
SELECT id FROM person WHERE DATE '2020-01-01'
                            ^^^^^^^^^^^^^^^^^

@no-h2
SELECT (SELECT 1, 2);
----
error 21S02: The subquery has the wrong number of columns (2, not 1) at line 1, column 9. [21S02]
SELECT (SELECT 1, 2)
        ^^^^^^^^^^^

@no-h2
SELECT nullif(1);
----
error 42804: nullif takes 2 arguments, not 1 at line 1, column 8. [42804]
SELECT nullif(1)
       ^^^^^^^^^

SELECT CASE id WHEN 1, 3 THEN 'odd' END, decode(team, 10, 'ten', NULL, 'none'), decode(id, 1, 0, 9) FROM person ORDER BY id;
----
odd | ten | 0
NULL | ten | 9
odd | NULL | 9
NULL | none | 9

-- A REAL is compared with a DECIMAL as it prints.
SELECT r = d, r > d, d IN (r, 5) FROM (VALUES (CAST(0.1 AS REAL), 0.1), (CAST(0.1 AS REAL), 0.099999999)) AS t (r, d);
----
TRUE | FALSE | TRUE
FALSE | TRUE | FALSE
