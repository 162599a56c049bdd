-- CREATE TABLE AS, and Spark's CREATE TABLE ... USING.
@h2
CREATE TABLE cars AS SELECT * FROM (VALUES (1, 'red', 9.50), (2, NULL, 12.25)) AS t (id, color, price);

SELECT * FROM cars;
----
1 | red | 9.50
2 | NULL | 12.25

CREATE TABLE cars AS SELECT 1 AS id;
----
error 42S01: Table "cars" already exists at line 1, column 1. [42S01]
CREATE TABLE cars AS SELECT 1 AS id
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE IF NOT EXISTS cars AS SELECT 1 / 0 AS id;

-- Declared columns rename and convert by position, and constraints hold for the rows.
CREATE TABLE cheap (car BIGINT PRIMARY KEY, cost DECIMAL(4, 1) CHECK (cost < 10)) AS SELECT id, price FROM cars WHERE id = 1;

SELECT * FROM cheap;
----
1 | 9.5

CREATE TABLE named (a, b) AS SELECT id, color FROM cars WITH NO DATA;

SELECT a, b FROM named;
----
(no rows)

CREATE TABLE wrong (a INT, CONSTRAINT one_each UNIQUE (a)) AS SELECT 1 FROM cars;
----
error 23505: Duplicate key (a) = (1) in table "wrong" violates "one_each" at line 1, column 1. [23505]
CREATE TABLE wrong (a INT, CONSTRAINT one_each UNIQUE (a)) AS SELECT 1 FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE wrong (a INT, CONSTRAINT small CHECK (a < 2)) AS SELECT id FROM cars;
----
error 23513: A row of table "wrong" violates the check "small": a < 2 at line 1, column 1. [23513]
CREATE TABLE wrong (a INT, CONSTRAINT small CHECK (a < 2)) AS SELECT id FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE wrong (a VARCHAR NOT NULL) AS SELECT color FROM cars;
----
error 23502: Column "a" of table "wrong" cannot be NULL at line 1, column 1. [23502]
CREATE TABLE wrong (a VARCHAR NOT NULL) AS SELECT color FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE wrong (a VARCHAR(2)) AS SELECT color FROM cars;
----
error 22001: Value too long for VARCHAR(2): 'red' has 3 characters at line 1, column 45. [22001]
CREATE TABLE wrong (a VARCHAR(2)) AS SELECT color FROM cars
                                            ^^^^^

CREATE TABLE wrong (a INT REFERENCES cheap) AS SELECT id FROM cars;
----
error 23503: Key (a) = (2) is not in table "cheap", as the foreign key "wrong_a_fkey" requires at line 1, column 1. [23503]
CREATE TABLE wrong (a INT REFERENCES cheap) AS SELECT id FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE wrong (a INT) AS SELECT id, color FROM cars;
----
error 21S02: The query has the wrong number of columns (2, not 1) at line 1, column 1. [21S02]
CREATE TABLE wrong (a INT) AS SELECT id, color FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE wrong AS SELECT id, id FROM cars;
----
error 42S21: Column "id" is named twice at line 1, column 1. [42S21]
CREATE TABLE wrong AS SELECT id, id FROM cars
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT * FROM wrong;
----
error 42S02: Unknown table "wrong" at line 1, column 15. [42S02]
SELECT * FROM wrong
              ^^^^^

CREATE LOCAL TEMPORARY TABLE scratch AS SELECT id FROM cars;

SHOW TABLES;
----
cars | PUBLIC | FALSE
cheap | PUBLIC | FALSE
named | PUBLIC | FALSE
scratch | PUBLIC | TRUE

@no-h2
DESCRIBE cheap;
----
car | BIGINT | FALSE
cost | DECIMAL(4,1) | TRUE

DROP TABLE scratch, named;

@parquet {dir}/numbers.parquet
SELECT i, i % 7 AS rest FROM range(20000) AS t (i);

@no-h2
CREATE TABLE numbers (i INT PRIMARY KEY, rest TINYINT) USING parquet AS SELECT * FROM '{dir}/numbers.parquet';

@no-h2
SELECT count(*), sum(i), max(rest) FROM numbers;
----
20000 | 199990000 | 6

-- With a path, the table is a view of the files.
@no-h2
CREATE TABLE outside USING parquet LOCATION '{dir}/numbers.parquet';

@no-h2
CREATE TABLE typed (rest STRING) USING parquet OPTIONS (path '{dir}/numbers.parquet');

@no-h2
SELECT (SELECT count(*) FROM outside), max(rest || '!') FROM typed;
----
20000 | 6!

@no-h2
DROP TABLE outside, typed;
