-- Views and schemas.

CREATE VIEW base (n) AS VALUES (1);

CREATE VIEW above AS SELECT n + 1 AS n FROM base;

CREATE OR REPLACE VIEW base (n) AS VALUES (10);

CREATE VIEW IF NOT EXISTS base AS SELECT 0;

SELECT a.n, b.n FROM above a, above b;
----
11 | 11

CREATE VIEW base AS SELECT 0;
----
error 42S01: Table "base" already exists at line 1, column 1. CREATE OR REPLACE VIEW replaces it. [42S01]
CREATE VIEW base AS SELECT 0
^^^^^^^^^^^^^^^^^^^^^^^^^^^^

CREATE VIEW broken AS SELECT m FROM base;
----
error 42703: Unknown column "m" at line 1, column 30. [42703]
CREATE VIEW broken AS SELECT m FROM base
                             ^

CREATE OR REPLACE VIEW base AS SELECT n FROM above;
----
error 42P19: View "base" reads itself: base -> above -> base at line 1, column 24. [42P19]
SELECT n + 1 AS n FROM base
                       ^^^^

-- A view's names mean what they meant where it was made.
WITH base (n) AS (VALUES (100)) SELECT n FROM above;
----
11

CREATE TEMPORARY VIEW base AS SELECT n * 2 AS n FROM public.base;

SELECT (SELECT n FROM base), (SELECT n FROM above);
----
20 | 11

DROP VIEW base;

CREATE SCHEMA other;

USE other;

CREATE VIEW base (n) AS VALUES (1000);

SELECT base.n, public.above.n FROM base, public.above;
----
1000 | 11

SET SCHEMA public;

DROP SCHEMA other;
----
error 2BP01: Cannot drop the schema "other": it holds "base" at line 1, column 1. CASCADE drops its contents too. [2BP01]
DROP SCHEMA other
^^^^^^^^^^^^^^^^^

DROP SCHEMA other CASCADE;

DROP SCHEMA IF EXISTS other;

CREATE TEMPORARY VIEW mine AS SELECT 1;

CREATE VIEW leaky AS SELECT * FROM mine;
----
error 42S02: Unknown table "mine" at line 1, column 36. Only a temporary view can read a temporary view or table. [42S02]
CREATE VIEW leaky AS SELECT * FROM mine
                                   ^^^^

DROP VIEW base;
----
error 2BP01: Cannot drop view "base": view "above" depends on it at line 1, column 1. [2BP01]
DROP VIEW base
^^^^^^^^^^^^^^

DROP VIEW base CASCADE;

SELECT * FROM above;
----
error 42S02: Unknown table "above" at line 1, column 15. [42S02]
SELECT * FROM above
              ^^^^^

DROP VIEW base;
----
error 42S02: Unknown table "base" at line 1, column 1. [42S02]
DROP VIEW base
^^^^^^^^^^^^^^

DROP VIEW IF EXISTS base;
