-- Literals, casts, arrays and structs as the grammar spells them.
@h2

@columns
SELECT 2147483647, -2147483648, 2147483648, -9223372036854775808, 9223372036854775808, 1.50, .5, 0xFF, 1_000;
----
2147483647 INTEGER | -2147483648 INTEGER | 2147483648 BIGINT | -9223372036854775808 BIGINT | 9223372036854775808 DECIMAL(19,0) | 1.50 DECIMAL(3,2) | .5 DECIMAL(1,1) | 0xFF INTEGER | 1_000 INTEGER
2147483647 | -2147483648 | 2147483648 | -9223372036854775808 | 9223372036854775808 | 1.50 | 0.5 | 255 | 1000

@no-h2
@columns
SELECT 1e3, decimal '0.060', 'a' 'b', X'6162', TRUE, NULL;
----
1e3 DOUBLE | decimal '0.060' DECIMAL(3,3) | 'a' 'b' VARCHAR | X'6162' VARBINARY | TRUE BOOLEAN | NULL NULL
1000.0 | 0.060 | ab | ab | TRUE | NULL

SELECT 2 + 3 * 4 - 7 / 2, 1 - -1, 1 + 2 || 3 * 4, NOT 1 = 2 AND FALSE OR TRUE;
----
11 | 2 | 312 | TRUE

SELECT DATE '2024-01-31' + INTERVAL '1' MONTH, DATE '2024-01-01' - INTERVAL '1-6' YEAR TO MONTH, TIMESTAMP '2024-01-01 00:00:00' + INTERVAL '-1 12:30' DAY TO MINUTE, TIME '10:00:00' + INTERVAL '1.5' SECOND;
----
2024-02-29 | 2022-07-01 | 2023-12-30 11:30:00 | 10:00:01.5

@no-h2
SELECT INTERVAL 2 WEEKS, INTERVAL '1 hour 30 minutes', INTERVAL -'1' YEAR;
----
INTERVAL '14' DAY | INTERVAL '1:30' HOUR TO MINUTE | INTERVAL '-1' YEAR

SELECT CAST('12' AS INT), '1.25'::DECIMAL(3,1), CAST(12345 AS VARCHAR(3)), CAST(2.5 AS NUMERIC), CAST(1 AS DOUBLE PRECISION);
----
12 | 1.3 | 123 | 3 | 1.0

SELECT CAST(TIMESTAMP '2024-12-31 23:59:59.5' AS TIMESTAMP(0)), CAST('2024-01-01 00:00:00.12345' AS TIMESTAMP(3));
----
2025-01-01 00:00:00 | 2024-01-01 00:00:00.123

@no-h2
SELECT TRY_CAST('x' AS INT), TRY_CAST(300 AS TINYINT), date('2024-02-29');
----
NULL | NULL | 2024-02-29

SELECT EXTRACT(YEAR FROM DATE '2024-02-29'), SUBSTRING('abcdef' FROM 2 FOR 3), TRIM(LEADING 'x' FROM 'xxaxx'), TRIM(BOTH FROM ' a '), POSITION('c' IN 'abc'), LEFT('abc', 2), DATEADD(DAY, 1, DATE '2024-02-29');
----
2024 | bcd | axx | a | 3 | ab | 2024-03-01

SELECT CURRENT_DATE = CAST(CURRENT_TIMESTAMP AS DATE), LOCALTIMESTAMP = CAST(now() AS TIMESTAMP);
----
TRUE | TRUE

SELECT ARRAY[4, 5][2], CAST(ARRAY['1'] AS INT ARRAY)[1] + 1;
----
5 | 2

@no-h2
CREATE VIEW trip AS SELECT * FROM (VALUES (1, named_struct('speed', 80, 'stops', ARRAY['a', 'b'])), (2, NULL)) AS t (id, car);

@no-h2
@columns
SELECT car.speed, trip.car.STOPS[1], (car).speed + 1 FROM trip ORDER BY id;
----
speed INTEGER | trip.car.STOPS[1] VARCHAR | (car).speed + 1 INTEGER
80 | a | 81
NULL | NULL | NULL

@no-h2
@columns
SELECT car.* FROM trip WHERE id = 1;
----
speed INTEGER | stops ARRAY<VARCHAR>
80 | [a, b]

@no-h2
SELECT car.speed, count(*) FROM trip GROUP BY car.speed;
----
80 | 1
NULL | 1

@no-h2
SELECT id, s.stop FROM trip LATERAL VIEW explode(car.stops) s AS stop;
----
1 | a
1 | b

@no-h2
SELECT id, col FROM trip LATERAL VIEW OUTER explode(car.stops);
----
1 | a
1 | b
2 | NULL

@no-h2
SELECT car.sped FROM trip;
----
error 42703: Unknown field "sped" of STRUCT<speed INTEGER, stops ARRAY<VARCHAR>> at line 1, column 8. Did you mean "speed"? [42703]
SELECT car.sped FROM trip
       ^^^^^^^^

@no-h2
SELECT id.x FROM trip;
----
error 42804: Cannot take the field "x" of INTEGER, which is no STRUCT at line 1, column 8. [42804]
SELECT id.x FROM trip
       ^^^^

@no-h2
SELECT * FROM trip LATERAL VIEW explode(id) s AS x;
----
error 42804: explode takes an ARRAY, not INTEGER at line 1, column 41. [42804]
SELECT * FROM trip LATERAL VIEW explode(id) s AS x
                                        ^^

SELECT DATE '2023-02-29';
----
error 22007: Cannot read '2023-02-29' as DATE at line 1, column 8. [22007]
SELECT DATE '2023-02-29'
       ^^^^^^^^^^^^^^^^^

SELECT INTERVAL '1-12' YEAR TO MONTH;
----
error 22007: Cannot read '1-12' as this INTERVAL at line 1, column 8. [22007]
SELECT INTERVAL '1-12' YEAR TO MONTH
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^

@no-h2
SELECT CAST(1 AS INTEGR);
----
error 42704: Unknown type "INTEGR" at line 1, column 18. Did you mean "INTEGER"? [42704]
SELECT CAST(1 AS INTEGR)
                 ^^^^^^

@no-h2
SELECT CAST(DATE '2020-01-01' AS INT);
----
error 42804: Cannot cast DATE to INTEGER at line 1, column 13. [42804]
SELECT CAST(DATE '2020-01-01' AS INT)
            ^^^^^^^^^^^^^^^^^

@no-h2
SELECT 123456789012345678901234567890123456789;
----
error 22003: Value out of range for DECIMAL: precision 39 with scale 0 at line 1, column 8. A DECIMAL has 1 to 38 digits, its places included. [22003]
SELECT 123456789012345678901234567890123456789
       ^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^^
