-- Views, schemas, and the statements that list them.
CREATE VIEW cars (id, price) AS VALUES (1, 9.50), (2, NULL);

CREATE TEMPORARY VIEW Cheap AS SELECT id FROM cars WHERE price < 10;

@columns
@ordered
SHOW TABLES;
----
table_name VARCHAR | table_schema VARCHAR | is_temporary BOOLEAN
cars | PUBLIC | FALSE
Cheap | PUBLIC | TRUE

@columns
@ordered
DESCRIBE cars;
----
column_name VARCHAR | data_type VARCHAR | is_nullable BOOLEAN
id | INTEGER | FALSE
price | DECIMAL(3,2) | TRUE

DESCRIBE SELECT count(*) AS n FROM cheap;
----
n | BIGINT | FALSE

DESCRIBE carz;
----
error 42S02: Unknown table "carz" at line 1, column 10. Did you mean "cars"? [42S02]
DESCRIBE carz
         ^^^^

CREATE VIEW cars AS SELECT 1;
----
error 42S01: Table "cars" already exists at line 1, column 1. CREATE OR REPLACE VIEW replaces it. [42S01]
CREATE VIEW cars AS SELECT 1
^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE VIEW IF NOT EXISTS cars AS SELECT 1;

CREATE VIEW broken AS SELECT nothing FROM cars;
----
error 42703: Unknown column "nothing" at line 1, column 30. [42703]
CREATE VIEW broken AS SELECT nothing FROM cars
                             ^^^^^^^

CREATE OR REPLACE VIEW cars AS SELECT 7 AS id, 1 AS price;

SELECT * FROM cheap;
----
7

CREATE SCHEMA fleet;

CREATE SCHEMA fleet;
----
error 42P06: Schema "fleet" already exists at line 1, column 1. [42P06]
CREATE SCHEMA fleet
^^^^^^^^^^^^^^^^^^^

CREATE VIEW fleet.cars AS SELECT 'van' AS kind;

SHOW SCHEMAS;
----
PUBLIC
fleet

SHOW TABLES IN fleet;
----
cars | fleet | FALSE

SHOW TABLES IN flet;
----
error 3F000: Unknown schema "flet" at line 1, column 1. Did you mean "fleet"? [3F000]
SHOW TABLES IN flet
^^^^^^^^^^^^^^^^^^^

USE fleet;

SELECT * FROM cars, public.cars, cheap;
----
van | 7 | 1 | 7

DROP SCHEMA fleet;
----
error 2BP01: Cannot drop the schema "fleet": it holds "cars" at line 1, column 1. CASCADE drops its contents too. [2BP01]
DROP SCHEMA fleet
^^^^^^^^^^^^^^^^^

DROP SCHEMA fleet CASCADE;

DROP VIEW IF EXISTS fleet.cars;

DROP VIEW cheap;

DROP VIEW cheap;
----
error 42S02: Unknown table "cheap" at line 1, column 1. [42S02]
DROP VIEW cheap
^^^^^^^^^^^^^^^

SHOW TABLES;
----
cars | PUBLIC | FALSE

-- read_only refuses what other sessions would see, and allows temporary views and caching.
SET read_only = true;

CREATE VIEW more AS SELECT 1;
----
error 25006: Changing "more" is refused, since read_only is on at line 1, column 1. [25006]
CREATE VIEW more AS SELECT 1
^^^^^^^^^^^^^^^^^^^^^^^^^^^^

DROP VIEW cars;
----
error 25006: Changing "cars" is refused, since read_only is on at line 1, column 1. [25006]
DROP VIEW cars
^^^^^^^^^^^^^^

CREATE SCHEMA more;
----
error 25006: Changing "more" is refused, since read_only is on at line 1, column 1. [25006]
CREATE SCHEMA more
^^^^^^^^^^^^^^^^^^

SHUTDOWN;
----
error 25006: SHUTDOWN is refused, since read_only is on at line 1, column 1. [25006]
SHUTDOWN
^^^^^^^^

CREATE TEMPORARY VIEW more AS SELECT 1;

CACHE TABLE more;

CACHE TABLE cars;

DROP VIEW more;

SELECT * FROM cars;
----
7 | 1
