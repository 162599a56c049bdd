@h2

CREATE TABLE item (
  code CHAR(3) PRIMARY KEY, name VARCHAR(4), size ENUM('small', 'large'), tag BINARY(2), id UUID,
  seen TIMESTAMP(0), wait INTERVAL HOUR, notes JSON, parts VARCHAR(2) ARRAY);

-- Values take their column's form.
INSERT INTO item VALUES
  ('a', 'ab', 'LARGE', X'4142', '123E4567E89B12D3A456426614174000', '2020-01-01 10:00:00.6',
   INTERVAL '1' DAY, JSON '{ "a" : 1 }', ARRAY['x']),
  ('bcd  ', 12, 1, NULL, NULL, NULL, NULL, 'text', NULL);

SELECT * FROM item ORDER BY size;
----

SELECT name FROM item WHERE code = 'a' AND size > 'small' AND id = '123E4567E89B12D3A456426614174000';
----

SELECT name FROM item WHERE code = 'abcd' OR size LIKE 's%';
----

-- A value that is too long is refused, where a cast would cut it.
INSERT INTO item (code, name) VALUES ('c', 'abcde');
----

INSERT INTO item (code) VALUES ('abcd');
----

INSERT INTO item (code, tag) VALUES ('c', X'010203');
----

INSERT INTO item (code, parts) VALUES ('c', ARRAY['abc']);
----

UPDATE item SET name = name || 'xyz';
----

INSERT INTO item (code, size) VALUES ('c', 'huge');
----

-- Padding makes no new key.
INSERT INTO item (code) VALUES ('a ');
----

SELECT count(*), max(size) FROM item;
----

@no-h2
SELECT TRY_CAST(name AS INTEGER), TRY_CAST(name AS UUID), TRY_CAST(name AS ENUM('AB')), TRY_CAST(name AS INTERVAL DAY)
FROM item ORDER BY code;
----

-- A map's entries are in order of key, so equal maps group together.
@no-h2
SELECT m, count(*), to_json(m) FROM (VALUES map('b', 1, 'a', NULL), map('a', NULL, 'b', 1)) AS t (m) GROUP BY m;
----

@no-h2
SELECT CAST(map('10', 1, '9', 2) AS MAP<INT, STRING>);
----

@no-h2
SELECT map(1, 'a', 1, 'b');
----

@no-h2
SELECT listagg(DISTINCT name ORDER BY code) FROM item;
----

@no-h2
SELECT percentile_cont(name, 1.5) FROM item;
----
