-- Views, indexes, sequences and schemas, and what depends on what.
@h2
CREATE SCHEMA shop;

@no-h2
CREATE SCHEMA IF NOT EXISTS shop AUTHORIZATION sa;

CREATE TABLE shop.stock (id INT PRIMARY KEY, amount INT);

INSERT INTO shop.stock VALUES (1, 0), (2, 5);

CREATE VIEW available (id) AS SELECT id FROM shop.stock WHERE amount > 0;

CREATE VIEW counted AS SELECT count(*) AS n FROM available;

DROP TABLE shop.stock;
----
error 2BP01: Cannot drop table "shop.stock": view "available" depends on it at line 1, column 1. [2BP01]
DROP TABLE shop.stock
^^^^^^^^^^^^^^^^^^^^^

DROP VIEW available;
----
error 2BP01: Cannot drop view "available": view "counted" depends on it at line 1, column 1. [2BP01]
DROP VIEW available
^^^^^^^^^^^^^^^^^^^

DROP VIEW shop.stock;
----
error 42000: "shop.stock" is a table, not a view at line 1, column 1. [42000]
DROP VIEW shop.stock
^^^^^^^^^^^^^^^^^^^^

ALTER VIEW counted RENAME TO total;

SELECT * FROM total;
----
1

COMMENT ON VIEW total IS 'How many are in stock';

COMMENT ON COLUMN shop.stock.amount IS 'Pieces';

COMMENT ON COLUMN shop.stock.amonut IS NULL;
----
error 42703: Unknown column "amonut" at line 1, column 1. Did you mean "amount"? [42703]
COMMENT ON COLUMN shop.stock.amonut IS NULL
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

DROP VIEW available CASCADE;

SELECT * FROM total;
----
error 42S02: Unknown table "total" at line 1, column 15. [42S02]
SELECT * FROM total
              ^^^^^

CREATE INDEX by_amount ON shop.stock (amount);

CREATE INDEX by_amount ON shop.stock (id);
----
error 42710: Index "by_amount" already exists at line 1, column 1. [42710]
CREATE INDEX by_amount ON shop.stock (id)
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE INDEX IF NOT EXISTS shop.by_amount ON shop.stock (id NULLS LAST);

ALTER INDEX shop.by_amount RENAME TO amounts;

DROP INDEX amounts;
----
error 42704: Unknown index "amounts" at line 1, column 1. [42704]
DROP INDEX amounts
^^^^^^^^^^^^^^^^^^

DROP INDEX shop.amounts;

DROP INDEX IF EXISTS shop.amounts;

CREATE SEQUENCE shop.numbers START WITH 10 INCREMENT BY 5;

CREATE SEQUENCE IF NOT EXISTS shop.numbers;

CREATE SEQUENCE shop.numbers;
----
error 42710: Sequence "shop.numbers" already exists at line 1, column 1. [42710]
CREATE SEQUENCE shop.numbers
^^^^^^^^^^^^^^^^^^^^^^^^^^^^

SELECT NEXT VALUE FOR shop.numbers;
----
10

ALTER SEQUENCE shop.numbers INCREMENT BY 1;

SELECT NEXT VALUE FOR shop.numbers;
----
15

ALTER SEQUENCE shop.numbers RESTART WITH 70;

SELECT NEXT VALUE FOR shop.numbers;
----
70

ALTER SEQUENCE shop.numbers RESTART;

SELECT NEXT VALUE FOR shop.numbers;
----
10

CREATE SEQUENCE down AS INT INCREMENT BY -1 MINVALUE -2 CYCLE NOCACHE;

SELECT NEXT VALUE FOR down FROM (VALUES 1, 2, 3) AS t (i);
----
-1
-1
-2

CREATE SEQUENCE wrong START WITH 5 MAXVALUE 4;
----
error 42P16: A sequence needs an increment other than 0, a minimum below its maximum, and a start between the two at line 1, column 1. [42P16]
CREATE SEQUENCE wrong START WITH 5 MAXVALUE 4
^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE TABLE receipt (id INT DEFAULT NEXT VALUE FOR shop.numbers);

DROP SEQUENCE shop.numbers;
----
error 2BP01: Cannot drop sequence "shop.numbers": the default of column "id" of table "receipt" depends on it at line 1, column 1. [2BP01]
DROP SEQUENCE shop.numbers
^^^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
CREATE VIEW receipts AS SELECT (SELECT count(*) FROM receipt) AS n;

@no-h2
DROP TABLE receipt;
----
error 2BP01: Cannot drop table "receipt": view "receipts" depends on it at line 1, column 1. [2BP01]
DROP TABLE receipt
^^^^^^^^^^^^^^^^^^

DROP TABLE receipt CASCADE;

-- A schema takes its objects along.
USE shop;

CREATE VIEW empty AS SELECT id FROM stock WHERE amount = 0;

USE public;

ALTER SCHEMA shop RENAME TO store;

SELECT id, NEXT VALUE FOR store.numbers FROM store.stock WHERE id = 1;
----
1 | 11

@no-h2
SELECT * FROM store.empty;
----
1

DROP SCHEMA store RESTRICT;
----
error 2BP01: Cannot drop the schema "store": it holds "stock" at line 1, column 1. CASCADE drops its contents too. [2BP01]
DROP SCHEMA store RESTRICT
^^^^^^^^^^^^^^^^^^^^^^^^^^

DROP SCHEMA store CASCADE;

-- A temporary table hides a lasting one, and no stored view may read it.
CREATE TABLE note (text VARCHAR);

@no-h2
CREATE TEMPORARY TABLE note AS SELECT 'mine' AS text;

@no-h2
SELECT * FROM note;
----
mine

@no-h2
SELECT * FROM public.note;
----
(no rows)

CREATE LOCAL TEMPORARY TABLE draft (id INT PRIMARY KEY) TRANSACTIONAL;

@no-h2
CREATE VIEW drafts AS SELECT * FROM draft;
----
error 42S02: Unknown table "draft" at line 1, column 37. Only a temporary view can read a temporary view or table. [42S02]
CREATE VIEW drafts AS SELECT * FROM draft
                                    ^^^^^

DROP ALL OBJECTS;

SHOW TABLES;
----
(no rows)
