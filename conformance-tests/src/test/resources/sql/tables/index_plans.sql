-- Which conditions, orders and joins use an index, and that the rows are the same.
@h2
CREATE VIEW digits (d) AS VALUES 0, 1, 2, 3, 4, 5, 6, 7, 8, 9;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE VIEW digits (d) AS VALUES 0, 1, 2, 3, 4, 5, 6, 7, 8, 9
^^^^^^

CREATE TABLE orders (id INT PRIMARY KEY, customer INT, placed DATE, code VARCHAR(10), total DECIMAL(8, 2), state INT) AS
SELECT i, NULLIF(i % 1000, 999), DATEADD(DAY, i / 5, DATE '2020-01-01'), 'c' || i, i * 0.25, i % 3
FROM (SELECT a.d + 10 * b.d + 100 * c.d + 1000 * e.d AS i FROM digits a, digits b, digits c, digits e) AS numbers;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE TABLE orders (id INT PRIMARY KEY, customer INT, placed DATE
^^^^^^

CREATE INDEX by_customer ON orders (customer, placed DESC);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE INDEX by_customer ON orders (customer, placed DESC)
^^^^^^

CREATE UNIQUE INDEX by_code ON orders (code);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE UNIQUE INDEX by_code ON orders (code)
^^^^^^

CREATE INDEX by_total ON orders (total);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE INDEX by_total ON orders (total)
^^^^^^

CREATE INDEX by_state ON orders (state);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE INDEX by_state ON orders (state)
^^^^^^

CREATE TABLE wanted AS SELECT * FROM (VALUES (7, 'c70'), (8, 'none'), (7, 'c71'), (NULL, NULL)) AS t (customer, code);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "CREATE" at line 1, column 1. [42601]
CREATE TABLE wanted AS SELECT * FROM (VALUES (7, 'c70'), (8, 'none
^^^^^^

EXPLAIN SELECT count(*) FROM orders WHERE id = 77 AND state = 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*) FROM orders WHERE id = 77 AND state = 2
^^^^^^^

SELECT count(*) FROM orders WHERE id = 77 AND state = 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*) FROM orders WHERE id = 77 AND state = 2
^^^^^^

EXPLAIN SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothing', NULL);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothin
^^^^^^^

SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothing', NULL);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE code IN ('c5', 'c9000', 'nothing', NUL
^^^^^^

EXPLAIN SELECT id FROM orders WHERE total > 10 AND total <= 10.5;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE total > 10 AND total <= 10.5
^^^^^^^

SELECT id FROM orders WHERE total > 10 AND total <= 10.5;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE total > 10 AND total <= 10.5
^^^^^^

EXPLAIN SELECT id FROM orders WHERE customer = 5 AND placed < DATE '2021-01-01';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE customer = 5 AND placed < DATE
^^^^^^^

SELECT id FROM orders WHERE customer = 5 AND placed < DATE '2021-01-01';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE customer = 5 AND placed < DATE '2021-0
^^^^^^

EXPLAIN SELECT count(*) FROM orders WHERE code LIKE 'c123%';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*) FROM orders WHERE code LIKE 'c123%'
^^^^^^^

SELECT count(*) FROM orders WHERE code LIKE 'c123%';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*) FROM orders WHERE code LIKE 'c123%'
^^^^^^

EXPLAIN SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total = 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total
^^^^^^^

SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total = 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE id = 3 OR code = 'c3' OR total = 2
^^^^^^

-- A third of the table is quicker to scan, and the second column of an index is no way in.
EXPLAIN SELECT count(*) FROM orders WHERE state = 1;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*) FROM orders WHERE state = 1
^^^^^^^

SELECT count(*) FROM orders WHERE state = 1;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*) FROM orders WHERE state = 1
^^^^^^

EXPLAIN SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02
^^^^^^^

SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*) FROM orders WHERE placed = DATE '2020-01-02'
^^^^^^

-- The first rows in an index's order, either way.
EXPLAIN SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1
^^^^^^^

SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders ORDER BY id DESC LIMIT 2 OFFSET 1
^^^^^^

EXPLAIN SELECT id, total * 2 AS twice FROM orders WHERE state = 1 AND total > 100 ORDER BY total LIMIT 3;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id, total * 2 AS twice FROM orders WHERE state = 1 A
^^^^^^^

SELECT id, total * 2 AS twice FROM orders WHERE state = 1 AND total > 100 ORDER BY total LIMIT 3;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id, total * 2 AS twice FROM orders WHERE state = 1 AND tota
^^^^^^

EXPLAIN SELECT id FROM orders WHERE customer = 5 ORDER BY placed LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE customer = 5 ORDER BY placed LI
^^^^^^^

SELECT id FROM orders WHERE customer = 5 ORDER BY placed LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE customer = 5 ORDER BY placed LIMIT 2
^^^^^^

-- Rows that tie in the index are told apart by the sort.
EXPLAIN SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2
^^^^^^^

SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders ORDER BY customer, id DESC LIMIT 2
^^^^^^

EXPLAIN SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMI
^^^^^^^

SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMIT 2;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders ORDER BY customer NULLS LAST, id LIMIT 2
^^^^^^

-- A join looks up the keys of its small side.
EXPLAIN SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o.customer = w.customer;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o
^^^^^^^

SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o.customer = w.customer;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*), sum(o.id) FROM wanted w JOIN orders o ON o.custom
^^^^^^

EXPLAIN SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.code = w.code;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.c
^^^^^^^

SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.code = w.code;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT w.code, o.id FROM wanted w LEFT JOIN orders o ON o.code = w
^^^^^^

EXPLAIN SELECT id FROM orders WHERE code IN (SELECT code FROM wanted);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE code IN (SELECT code FROM wante
^^^^^^^

SELECT id FROM orders WHERE code IN (SELECT code FROM wanted);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE code IN (SELECT code FROM wanted)
^^^^^^

EXPLAIN SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.code = w.code);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM o
^^^^^^^

SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM orders o WHERE o.code = w.code);
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT code FROM wanted w WHERE NOT EXISTS (SELECT 1 FROM orders o
^^^^^^

EXPLAIN SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code = w.code;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code
^^^^^^^

SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code = w.code;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT count(*) FROM wanted w RIGHT JOIN orders o ON o.code = w.co
^^^^^^

DROP INDEX by_code;
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "DROP" at line 1, column 1. [42601]
DROP INDEX by_code
^^^^

EXPLAIN SELECT id FROM orders WHERE code = 'c5';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "EXPLAIN" at line 1, column 1. [42601]
EXPLAIN SELECT id FROM orders WHERE code = 'c5'
^^^^^^^

SELECT id FROM orders WHERE code = 'c5';
----
error 42601: Syntax error: expected "(", CACHE, CLEAR, CREATE, DESC, DESCRIBE, DROP, EXPLAIN, REFRESH, RESET, SELECT, SET, SHOW, SHUTDOWN, TABLE, UNCACHE or another clause, but found "SELECT" at line 1, column 1. [42601]
SELECT id FROM orders WHERE code = 'c5'
^^^^^^
