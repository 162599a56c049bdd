-- UNION, INTERSECT, EXCEPT, VALUES and WITH.
@h2

CREATE VIEW person AS SELECT * FROM (VALUES (1, 'Ann', 10, 300), (2, 'Bob', 10, 200), (3, 'Cy', 20, NULL), (4, 'Di', NULL, 200)) AS t (id, name, team, pay);

CREATE VIEW squad AS SELECT * FROM (VALUES (10, 'red'), (20, 'blue'), (30, 'green')) AS t (team, color);

SELECT team FROM person UNION SELECT team FROM squad ORDER BY team DESC;
----
30
20
10
NULL

SELECT 1 UNION ALL SELECT 1 UNION SELECT 2 UNION ALL SELECT 2;
----
1
2
2

SELECT team FROM person INTERSECT SELECT NULL;
----
NULL

SELECT team FROM person EXCEPT SELECT team FROM squad;
----
NULL

SELECT pay FROM person EXCEPT SELECT NULL EXCEPT SELECT 300;
----
200

SELECT 1 UNION SELECT 2 INTERSECT SELECT 3;
----
1

SELECT 1 UNION SELECT 2 EXCEPT SELECT 1 UNION ALL SELECT 2;
----
2
2

@columns
SELECT 1 AS n, NULL AS d UNION ALL SELECT 2.5, DATE '2020-01-01' ORDER BY 1;
----
n DECIMAL(11,1) | d DATE
1.0 | NULL
2.5 | 2020-01-01

(SELECT id FROM person ORDER BY id DESC LIMIT 1) UNION ALL (SELECT id FROM person ORDER BY id LIMIT 1) ORDER BY 1;
----
1
4

VALUES (2, 'b'), (1, NULL) ORDER BY 1;
----
1 | NULL
2 | b

VALUES 1, (SELECT max(id) FROM person);
----
1
4

TABLE squad ORDER BY color LIMIT 1;
----
20 | blue

WITH a AS (SELECT id FROM person), b (n) AS (SELECT id + 1 FROM a) SELECT x.n, y.n FROM b x JOIN b y ON x.n = y.n + 3;
----
5 | 2

@no-h2
WITH person AS (SELECT id FROM person WHERE id = 2) SELECT * FROM person;
----
2

WITH w AS (SELECT 1 AS n) SELECT n, (WITH w AS (SELECT 2 AS n) SELECT n FROM w) FROM w;
----
1 | 2

SELECT 1 UNION SELECT 1, 2;
----
error 21S02: The query has the wrong number of columns (2, not 1) at line 1, column 16. [21S02]
SELECT 1 UNION SELECT 1, 2
               ^^^^^^^^^^^

VALUES (1), (1, 2);
----
error 21S02: The row has the wrong number of columns (2, not 1) at line 1, column 13. [21S02]
VALUES (1), (1, 2)
            ^^^^^^

@no-h2
SELECT 1 UNION SELECT DATE '2020-01-01';
----
error 42804: The types INTEGER and DATE do not match at line 1, column 16. CAST one to the other. [42804]
SELECT 1 UNION SELECT DATE '2020-01-01'
               ^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT 1 EXCEPT ALL SELECT 1;
----
(no rows)

WITH w AS (SELECT 1), w AS (SELECT 2) SELECT * FROM w;
----
error 42S01: Table "w" already exists at line 1, column 23. [42S01]
WITH w AS (SELECT 1), w AS (SELECT 2) SELECT * FROM w
                      ^

SELECT team FROM squad MINUS SELECT 10;
----
20
30
