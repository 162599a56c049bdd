@h2

CREATE TABLE item (
  code CHAR(3) PRIMARY KEY, name VARCHAR(4), size ENUM('small', 'large'), tag BINARY(2), id UUID,
  seen TIMESTAMP(0), wait INTERVAL HOUR, notes JSON, parts VARCHAR(2) ARRAY);

-- Values take their column's form.
INSERT INTO item VALUES
  ('a', 'ab', 'LARGE', X'4142', '123E4567E89B12D3A456426614174000', '2020-01-01 10:00:00.6',
   INTERVAL '1' DAY, JSON '{ "a" : 1 }', ARRAY['x']),
  ('bcd  ', 12, 1, NULL, NULL, NULL, NULL, 'text', NULL);

SELECT code, name, size, tag, id, seen, CAST(wait AS VARCHAR), CAST(notes AS VARCHAR), parts FROM item ORDER BY size;
----
bcd | 12 | small | NULL | NULL | NULL | NULL | "text" | NULL
'a  ' | ab | large | AB | 123e4567-e89b-12d3-a456-426614174000 | 2020-01-01 10:00:01 | INTERVAL '24' HOUR | {"a":1} | [x]

SELECT name FROM item WHERE code = 'a' AND size > 'small' AND id = '123E4567E89B12D3A456426614174000';
----
ab

SELECT name FROM item WHERE code = 'abcd' OR size LIKE 's%';
----
12

-- A value that is too long is refused, where a cast would cut it.
INSERT INTO item (code, name) VALUES ('c', 'abcde');
----
error 22001: Value too long for VARCHAR(4): 'abcde' has 5 characters at line 1, column 44. [22001]
INSERT INTO item (code, name) VALUES ('c', 'abcde')
                                           ^^^^^^^

INSERT INTO item (code) VALUES ('abcd');
----
error 22001: Value too long for CHAR(3): 'abcd' has 4 characters at line 1, column 33. [22001]
INSERT INTO item (code) VALUES ('abcd')
                                ^^^^^^

INSERT INTO item (code, tag) VALUES ('c', X'010203');
----
error 22001: Value too long for BINARY(2): 3 bytes at line 1, column 43. [22001]
INSERT INTO item (code, tag) VALUES ('c', X'010203')
                                          ^^^^^^^^^

INSERT INTO item (code, parts) VALUES ('c', ARRAY['abc']);
----
error 22001: Value too long for VARCHAR(2): 'abc' has 3 characters at line 1, column 45. [22001]
INSERT INTO item (code, parts) VALUES ('c', ARRAY['abc'])
                                            ^^^^^^^^^^^^

UPDATE item SET name = name || 'xyz';
----
error 22001: Value too long for VARCHAR(4): 'abxyz' has 5 characters at line 1, column 24. [22001]
UPDATE item SET name = name || 'xyz'
                       ^^^^^^^^^^^^^

INSERT INTO item (code, size) VALUES ('c', 'huge');
----
error 22030: 'huge' is not a value of ENUM('small', 'large') at line 1, column 44. [22030]
INSERT INTO item (code, size) VALUES ('c', 'huge')
                                           ^^^^^^

-- Padding makes no new key.
INSERT INTO item (code) VALUES ('a ');
----
error 23505: Duplicate key (code) = (a  ) in table "item" violates "item_pkey". [23505]

SELECT count(*), max(size) FROM item;
----
2 | large

@no-h2
SELECT TRY_CAST(name AS INTEGER), TRY_CAST(name AS UUID), TRY_CAST(name AS ENUM('AB')), TRY_CAST(name AS INTERVAL DAY)
FROM item ORDER BY code;
----
NULL | NULL | AB | NULL
12 | NULL | NULL | INTERVAL '12' DAY

-- A map's entries are in order of key, so equal maps group together.
@no-h2
SELECT m, count(*), to_json(m) FROM (VALUES map('b', 1, 'a', NULL), map('a', NULL, 'b', 1)) AS t (m) GROUP BY m;
----
{a -> null, b -> 1} | 2 | {"a":null,"b":1}

@no-h2
SELECT CAST(map('10', 1, '9', 2) AS MAP<INT, STRING>);
----
{9 -> 2, 10 -> 1}

@no-h2
SELECT map(1, 'a', 1, 'b');
----
error 22023: Invalid argument of a map: it has the key 1 twice at line 1, column 8. [22023]
SELECT map(1, 'a', 1, 'b')
       ^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT listagg(DISTINCT name ORDER BY code) FROM item;
----
error 42000: With DISTINCT, an aggregate can only be ordered by its arguments at line 1, column 39. [42000]
SELECT listagg(DISTINCT name ORDER BY code) FROM item
                                      ^^^^

@no-h2
SELECT percentile_cont(name, 1.5) FROM item;
----
error 22023: Invalid argument of percentile_cont: the fraction must be a constant from 0 to 1 at line 1, column 8. [22023]
SELECT percentile_cont(name, 1.5) FROM item
       ^^^^^^^^^^^^^^^^^^^^^^^^^^
