@h2

CREATE TABLE stock (id INT PRIMARY KEY, name VARCHAR(6) UNIQUE, amount INT DEFAULT 5 CHECK (amount >= 0), shelf INT);

INSERT INTO stock VALUES (1, 'nut', 10, 1), (2, 'bolt', 20, 1), (3, 'screw', NULL, 2), (4, NULL, 40, NULL);

-- Every value is computed from the old row.
UPDATE stock SET amount = shelf, shelf = amount WHERE id = 1;

UPDATE stock s SET s.amount = DEFAULT WHERE s.amount IS NULL;

UPDATE stock SET amount = amount + 1 WHERE name = 'bolt' AND shelf = 1;

UPDATE stock SET amount = 0 WHERE id = 2 AND shelf = 9;

UPDATE stock SET amount = 0 WHERE id = NULL;

UPDATE stock SET amount = 0 WHERE id = 2.5;

UPDATE stock SET amount = 0 WHERE id = 5000000000;

UPDATE stock SET (name, shelf) = ('washer', 3) WHERE 4 = id;

UPDATE stock SET id = id + 1;

SELECT * FROM stock;

UPDATE stock s SET amount = (SELECT sum(amount) FROM stock WHERE id <= s.id) WHERE EXISTS (SELECT 1 FROM stock WHERE id > s.id);

UPDATE stock SET (amount, shelf) = (SELECT max(amount), count(*) FROM stock) WHERE id = 2;

SELECT * FROM stock;

UPDATE stock SET amount = amount - 25;

UPDATE stock SET amount = -1 WHERE id = 2;

UPDATE stock SET name = 'nut' WHERE id = 3;

UPDATE stock SET name = name || 'xx';

UPDATE stock SET amount = 1 / (id - 5) + 1;

UPDATE stock SET amount = (SELECT amount FROM stock);

UPDATE stock SET amount = 1, amount = 2;

UPDATE stock SET amont = 1;

@no-h2
UPDATE stock SET amount = sum(amount);

SELECT * FROM stock;

SELECT name FROM stock WHERE id = 3 FOR UPDATE;

SELECT a.id, b.name FROM stock a JOIN stock b ON b.id = a.id + 1 ORDER BY a.amount DESC LIMIT 2 FOR UPDATE;

@no-h2
SELECT count(*) FROM stock FOR UPDATE;

DELETE FROM stock WHERE id = 2;

DELETE FROM stock WHERE id = 2;

DELETE FROM stock s WHERE amount > (SELECT avg(amount) FROM stock) AND id NOT IN (SELECT shelf FROM stock);

SELECT * FROM stock;

DELETE FROM stock FETCH FIRST 1 ROW ONLY;

DELETE FROM stock;

-- A foreign key's actions obey the child's defaults, checks and lengths.
CREATE TABLE parent (code VARCHAR(9) PRIMARY KEY);

CREATE TABLE child (
  code VARCHAR(3) DEFAULT 'a' CHECK (code <> 'bad') REFERENCES parent ON DELETE SET DEFAULT ON UPDATE CASCADE);

INSERT INTO parent VALUES 'a', 'b';

INSERT INTO child VALUES 'b';

UPDATE parent SET code = 'c' WHERE code = 'b';

UPDATE parent SET code = 'bad' WHERE code = 'c';

UPDATE parent SET code = 'longer' WHERE code = 'c';

SELECT * FROM child;

DELETE FROM parent WHERE code = 'c';

SELECT * FROM child;
