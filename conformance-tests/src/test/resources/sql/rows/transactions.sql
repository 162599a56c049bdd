CREATE TABLE log (id INT PRIMARY KEY);

BEGIN;

INSERT INTO log VALUES (1);

SAVEPOINT one;

INSERT INTO log VALUES (2);

SAVEPOINT two;

CREATE TABLE brief (id INT);

ROLLBACK TO SAVEPOINT ONE;

SELECT * FROM brief;
----
error 42S02: Unknown table "brief" at line 1, column 15. [42S02]
SELECT * FROM brief
              ^^^^^

ROLLBACK TO two;
----
error 3B001: The current transaction has no savepoint "two". [3B001]

-- A failed statement undoes only itself.
INSERT INTO log VALUES (3), (1);
----
error 23505: Duplicate key (id) = (1) in table "log" violates "log_pkey". [23505]

INSERT INTO log VALUES (2);

RELEASE SAVEPOINT one;

ROLLBACK TO one;
----
error 3B001: The current transaction has no savepoint "one". [3B001]

COMMIT;

-- Auto-commit is on again, so there is nothing to roll back.
INSERT INTO log VALUES (4);

ROLLBACK;

SELECT * FROM log;
----
1
2
4

SET AUTOCOMMIT OFF;

DELETE FROM log;

ROLLBACK WORK;

DELETE FROM log WHERE id = 1;

SET AUTOCOMMIT = TRUE;

ROLLBACK;

SELECT * FROM log;
----
2
4

SET AUTOCOMMIT sometimes;
----
error 42601: Syntax error: AUTOCOMMIT is either ON or OFF at line 1, column 1. [42601]
SET AUTOCOMMIT sometimes
^^^^^^^^^^^^^^^^^^^^^^^^

START TRANSACTION ISOLATION LEVEL SERIALIZABLE, READ ONLY;

DELETE FROM log WHERE FALSE;
----
error 25006: A read-only transaction cannot change "log". [25006]

SELECT * FROM log WHERE id = 2 FOR UPDATE;
----
error 25006: A read-only transaction cannot change "log". [25006]

COMMIT;

-- Those modes ended with their transaction.
INSERT INTO log VALUES (5);

SET SESSION CHARACTERISTICS AS TRANSACTION READ ONLY;

INSERT INTO log VALUES (6);
----
error 25006: A read-only transaction cannot change "log". [25006]

SET TRANSACTION READ WRITE;

CREATE SEQUENCE numbers;

SET read_only = true;

INSERT INTO log VALUES (6);
----
error 25006: Changing "log" is refused, since read_only is on. [25006]

UPDATE log SET id = 7 WHERE id = 99;
----
error 25006: Changing "log" is refused, since read_only is on. [25006]

DELETE FROM log;
----
error 25006: Changing "log" is refused, since read_only is on. [25006]

MERGE INTO log VALUES (6);
----
error 25006: Changing "log" is refused, since read_only is on. [25006]

INSERT OVERWRITE log VALUES (6);
----
error 25006: Changing "log" is refused, since read_only is on. [25006]

SELECT NEXT VALUE FOR numbers;
----
error 25006: Changing "numbers" is refused, since read_only is on at line 1, column 8. [25006]
SELECT NEXT VALUE FOR numbers
       ^^^^^^^^^^^^^^^^^^^^^^

SELECT * FROM log;
----
2
4
5
