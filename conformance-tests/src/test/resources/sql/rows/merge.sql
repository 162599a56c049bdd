@h2

CREATE TABLE prices (id INT PRIMARY KEY, price INT CHECK (price < 1000), note VARCHAR(9) DEFAULT 'new');

INSERT INTO prices VALUES (1, 10, 'old'), (2, 20, 'old'), (3, 30, 'old');
----
updated 3

CREATE TABLE changes (id INT, price INT);

INSERT INTO changes VALUES (1, 11), (2, 0), (3, 30), (4, 40), (5, 0), (NULL, 0);
----
updated 6

-- The first clause that fits a row is its own. No other clause's values are computed.
MERGE INTO prices p USING changes c ON p.id = c.id
WHEN MATCHED AND c.price = 0 THEN DELETE
WHEN MATCHED AND c.price <> p.price THEN UPDATE SET price = 1100 / c.price, note = DEFAULT
WHEN NOT MATCHED AND c.price > 0 THEN INSERT (id, price) VALUES (c.id, (SELECT max(price) FROM prices) + c.price);
----
updated 3

SELECT * FROM prices;
----
1 | 100 | new
3 | 30 | old
4 | 70 | new

MERGE INTO prices USING (VALUES (9, 1)) AS s (id, price) ON prices.id = s.id
WHEN NOT MATCHED THEN INSERT VALUES (s.id, s.price, DEFAULT);
----
updated 1

@no-h2
MERGE INTO prices p USING (VALUES 1, 1) AS s (id) ON p.id = s.id WHEN MATCHED THEN UPDATE SET price = 5;
----
error 21000: MERGE found several source rows for one target row. [21000]

MERGE INTO prices p USING (VALUES 7, 7) AS s (id) ON p.id = s.id WHEN NOT MATCHED THEN INSERT (id) VALUES (s.id);
----
error 23505: Duplicate key (id) = (7) in table "prices" violates "prices_pkey". [23505]

MERGE INTO prices p USING changes c ON p.id = c.id WHEN MATCHED THEN UPDATE SET price = 1000;
----
error 23513: A row of table "prices" violates the check "prices_check": price < 1000. [23513]

-- Of the rows with one key, the last wins. Columns that are left out keep their values.
MERGE INTO prices (id, price) KEY (id) VALUES (3, 33), (6, 60), (6, 66);
----
updated 3

MERGE INTO prices VALUES (1, 1, 'whole');
----
updated 1

MERGE INTO prices (id, price) SELECT id, price + 1 FROM prices WHERE id > 4;
----
updated 2

MERGE INTO prices (id, note) KEY (note) VALUES (30, 'old'), (31, 'other');
----
updated 2

@no-h2
MERGE INTO prices (id, note) KEY (note) VALUES (32, 'new');
----
error 21000: MERGE found several target rows for one source row. [21000]

@no-h2
MERGE INTO prices (price) KEY (id) VALUES (1);
----
error 42000: MERGE needs a value for each column of its key. [42000]

@no-h2
MERGE INTO changes VALUES (1, 1);
----
error 42000: MERGE needs a KEY, since the table has no primary key at line 1, column 12. [42000]
MERGE INTO changes VALUES (1, 1)
           ^^^^^^^

SELECT * FROM prices;
----
1 | 1 | whole
30 | 33 | old
31 | NULL | other
4 | 70 | new
6 | 67 | new
9 | 2 | new

@no-h2
MERGE INTO prices p USING (VALUES (2, 'two', 2), (3, 'one', 1)) AS s (price, note, id) ON p.id = s.id
WHEN MATCHED THEN UPDATE SET *
WHEN NOT MATCHED THEN INSERT *
WHEN NOT MATCHED BY SOURCE AND id > 6 THEN DELETE
WHEN NOT MATCHED BY SOURCE THEN UPDATE SET note = 'stale';
----
updated 7

@no-h2
SELECT * FROM prices;
----
1 | 3 | one
2 | 2 | two
4 | 70 | stale
6 | 67 | stale
