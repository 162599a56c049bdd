-- Views, schemas, and the statements that list them.
CREATE VIEW cars (id, price) AS VALUES (1, 9.50), (2, NULL);

CREATE TEMPORARY VIEW Cheap AS SELECT id FROM cars WHERE price < 10;

@columns
@ordered
SHOW TABLES;

@columns
@ordered
DESCRIBE cars;

DESCRIBE SELECT count(*) AS n FROM cheap;

DESCRIBE carz;

CREATE VIEW cars AS SELECT 1;

CREATE VIEW IF NOT EXISTS cars AS SELECT 1;

CREATE VIEW broken AS SELECT nothing FROM cars;

CREATE OR REPLACE VIEW cars AS SELECT 7 AS id, 1 AS price;

SELECT * FROM cheap;

CREATE SCHEMA fleet;

CREATE SCHEMA fleet;

CREATE VIEW fleet.cars AS SELECT 'van' AS kind;

SHOW SCHEMAS;

SHOW TABLES IN fleet;

SHOW TABLES IN flet;

USE fleet;

SELECT * FROM cars, public.cars, cheap;

DROP SCHEMA fleet;

DROP SCHEMA fleet CASCADE;

DROP VIEW IF EXISTS fleet.cars;

DROP VIEW cheap;

DROP VIEW cheap;

SHOW TABLES;

-- read_only refuses what other sessions would see, and allows temporary views and caching.
SET read_only = true;

CREATE VIEW more AS SELECT 1;

DROP VIEW cars;

CREATE SCHEMA more;

SHUTDOWN;

CREATE TEMPORARY VIEW more AS SELECT 1;

CACHE TABLE more;

CACHE TABLE cars;

DROP VIEW more;

SELECT * FROM cars;
