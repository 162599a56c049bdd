@h2

CREATE TABLE stock (id INT PRIMARY KEY, name VARCHAR(6) UNIQUE, amount INT DEFAULT 5 CHECK (amount >= 0), shelf INT);

INSERT INTO stock VALUES (1, 'nut', 10, 1), (2, 'bolt', 20, 1), (3, 'screw', NULL, 2), (4, NULL, 40, NULL);
----
updated 4

-- Every value is computed from the old row.
UPDATE stock SET amount = shelf, shelf = amount WHERE id = 1;
----
updated 1

UPDATE stock s SET s.amount = DEFAULT WHERE s.amount IS NULL;
----
updated 1

UPDATE stock SET amount = amount + 1 WHERE name = 'bolt' AND shelf = 1;
----
updated 1

UPDATE stock SET amount = 0 WHERE id = 2 AND shelf = 9;
----
updated 0

UPDATE stock SET amount = 0 WHERE id = NULL;
----
updated 0

UPDATE stock SET amount = 0 WHERE id = 2.5;
----
updated 0

UPDATE stock SET amount = 0 WHERE id = 5000000000;
----
updated 0

UPDATE stock SET (name, shelf) = ('washer', 3) WHERE 4 = id;
----
updated 1

UPDATE stock SET id = id + 1;
----
updated 4

SELECT * FROM stock;
----
2 | nut | 1 | 10
3 | bolt | 21 | 1
4 | screw | 5 | 2
5 | washer | 40 | 3

UPDATE stock s SET amount = (SELECT sum(amount) FROM stock WHERE id <= s.id) WHERE EXISTS (SELECT 1 FROM stock WHERE id > s.id);
----
updated 3

UPDATE stock SET (amount, shelf) = (SELECT max(amount), count(*) FROM stock) WHERE id = 2;
----
updated 1

SELECT * FROM stock;
----
2 | nut | 40 | 4
3 | bolt | 22 | 1
4 | screw | 27 | 2
5 | washer | 40 | 3

UPDATE stock SET amount = amount - 25;
----
error 23513: A row of table "stock" violates the check "stock_check": amount >= 0. [23513]

UPDATE stock SET amount = -1 WHERE id = 2;
----
error 23513: A row of table "stock" violates the check "stock_check": amount >= 0. [23513]

UPDATE stock SET name = 'nut' WHERE id = 3;
----
error 23505: Duplicate key (name) = (nut) in table "stock" violates "stock_name_key". [23505]

UPDATE stock SET name = name || 'xx';
----
error 22001: Value too long for VARCHAR(6): 'washerxx' has 8 characters at line 1, column 25. [22001]
UPDATE stock SET name = name || 'xx'
                        ^^^^^^^^^^^^

UPDATE stock SET amount = 1 / (id - 5) + 1;
----
error 22012: Division by zero at line 1, column 27. [22012]
UPDATE stock SET amount = 1 / (id - 5) + 1
                          ^^^^^^^^^^^^

UPDATE stock SET amount = (SELECT amount FROM stock);
----
error 21000: A scalar subquery returned more than one row. [21000]

UPDATE stock SET amount = 1, amount = 2;
----
error 42S21: Column "amount" is named twice at line 1, column 30. [42S21]
UPDATE stock SET amount = 1, amount = 2
                             ^^^^^^

UPDATE stock SET amont = 1;
----
error 42703: Unknown column "amont" at line 1, column 18. Did you mean "amount"? [42703]
UPDATE stock SET amont = 1
                 ^^^^^

@no-h2
UPDATE stock SET amount = sum(amount);
----
error 42803: An aggregate is not allowed here at line 1, column 27. [42803]
UPDATE stock SET amount = sum(amount)
                          ^^^^^^^^^^^

SELECT * FROM stock;
----
2 | nut | 40 | 4
3 | bolt | 22 | 1
4 | screw | 27 | 2
5 | washer | 40 | 3

SELECT name FROM stock WHERE id = 3 FOR UPDATE;
----
bolt

SELECT a.id, b.name FROM stock a JOIN stock b ON b.id = a.id + 1 ORDER BY a.amount DESC LIMIT 2 FOR UPDATE;
----
2 | bolt
4 | washer

@no-h2
SELECT count(*) FROM stock FOR UPDATE;
----
error 42000: FOR UPDATE over DISTINCT, grouping or a set operation is not supported at line 1, column 1. [42000]
SELECT count(*) FROM stock FOR UPDATE
^^^^^^^^^^^^^^^^^^^^^^^^^^

DELETE FROM stock WHERE id = 2;
----
updated 1

DELETE FROM stock WHERE id = 2;
----
updated 0

DELETE FROM stock s WHERE amount > (SELECT avg(amount) FROM stock) AND id NOT IN (SELECT shelf FROM stock);
----
updated 1

SELECT * FROM stock;
----
3 | bolt | 22 | 1
4 | screw | 27 | 2

DELETE FROM stock FETCH FIRST 1 ROW ONLY;
----
updated 1

DELETE FROM stock;
----
updated 1

-- A foreign key's actions obey the child's defaults, checks and lengths.
CREATE TABLE parent (code VARCHAR(9) PRIMARY KEY);

CREATE TABLE child (
  code VARCHAR(3) DEFAULT 'a' CHECK (code <> 'bad') REFERENCES parent ON DELETE SET DEFAULT ON UPDATE CASCADE);

INSERT INTO parent VALUES 'a', 'b';
----
updated 2

INSERT INTO child VALUES 'b';
----
updated 1

UPDATE parent SET code = 'c' WHERE code = 'b';
----
updated 1

UPDATE parent SET code = 'bad' WHERE code = 'c';
----
error 23513: A row of table "child" violates the check "child_check": code <> 'bad'. [23513]

UPDATE parent SET code = 'longer' WHERE code = 'c';
----
error 22001: Value too long for VARCHAR(3): 'longer' has 6 characters. [22001]

SELECT * FROM child;
----
c

DELETE FROM parent WHERE code = 'c';
----
updated 1

SELECT * FROM child;
----
a
