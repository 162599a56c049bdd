-- How names find columns and tables, and how columns are labelled.
@h2

CREATE VIEW person AS SELECT * FROM (VALUES (1, 'Ann', 10, 300), (2, 'Bob', 10, 200), (3, 'Cy', 20, NULL), (4, 'Di', NULL, 200)) AS t (id, name, team, pay);

CREATE VIEW squad AS SELECT * FROM (VALUES (10, 'red'), (20, 'blue'), (30, 'green')) AS t (team, color);

@columns
SELECT ID, person.Name, public.person.pay, pay+1, upper( name ), -pay AS "Debt" FROM Person WHERE id = 1;
----
id INTEGER | name VARCHAR | pay INTEGER | pay + 1 INTEGER | upper(name) VARCHAR | Debt INTEGER
1 | Ann | 300 | 301 | ANN | -300

SELECT p.*, s.color FROM person p, squad s WHERE p.team = s.team AND id = 1;
----
1 | Ann | 10 | 300 | red

SELECT id, id, id AS again FROM person ORDER BY id DESC LIMIT 1;
----
4 | 4 | 4

SELECT b, a FROM (SELECT 1, 2) AS t (a, b);
----
2 | 1

SELECT C2 FROM (VALUES (1, 2));
----
2

SELECT 1 FROM dual;
----
1

@no-h2
SELECT value, key, user, year, at, first, `a.b` FROM (VALUES (1, 2, 3, 4, 5, 6, 7)) AS t (value, key, user, year, at, first, "a.b");
----
1 | 2 | 3 | 4 | 5 | 6 | 7

SELECT "a", "A" FROM (SELECT 1 AS "a", 2 AS "A");
----
1 | 2

SELECT 车速 FROM (SELECT 80 AS 车速) /* a /* nested */ comment */;
----
80

SELECT nmae FROM person;
----
error 42703: Unknown column "nmae" at line 1, column 8. Did you mean "name"? [42703]
SELECT nmae FROM person
       ^^^^

SELECT person.id FROM person p;
----
error 42703: Unknown column "person.id" at line 1, column 8. Did you mean "p.id"? [42703]
SELECT person.id FROM person p
       ^^^^^^^^^

SELECT t.id FROM (SELECT id FROM person t);
----
error 42703: Unknown column "t.id" at line 1, column 8. Did you mean "id"? [42703]
SELECT t.id FROM (SELECT id FROM person t)
       ^^^^

@no-h2
SELECT team FROM person, squad;
----
error 42702: Column "team" is ambiguous: it could be person.team or squad.team at line 1, column 8. [42702]
SELECT team FROM person, squad
       ^^^^

SELECT persn.* FROM person;
----
error 42S02: Unknown table "persn" at line 1, column 8. Did you mean "person"? [42S02]
SELECT persn.* FROM person
       ^^^^^^^

SELECT * FROM persons;
----
error 42S02: Unknown table "persons" at line 1, column 15. Did you mean "person"? [42S02]
SELECT * FROM persons
              ^^^^^^^

@no-h2
SELECT * FROM nowhere.person;
----
error 3F000: Unknown schema "nowhere" at line 1, column 15. [3F000]
SELECT * FROM nowhere.person
              ^^^^^^^^^^^^^^

@no-h2
SELECT uper(name) FROM person;
----
error 42883: Unknown function "uper" at line 1, column 8. Did you mean "upper"? [42883]
SELECT uper(name) FROM person
       ^^^^^^^^^^

SELECT * FROM (SELECT 1, 2) AS t (a);
----
error 21S02: The query has the wrong number of columns (2, not 1) at line 1, column 34. [21S02]
SELECT * FROM (SELECT 1, 2) AS t (a)
                                 ^^^

SELECT * FROM (SELECT 1, 2) AS t (a, a);
----
error 42S21: Column "a" is named twice at line 1, column 34. [42S21]
SELECT * FROM (SELECT 1, 2) AS t (a, a)
                                 ^^^^^^

SELECT id FROM person WHERE;
----
error 42601: Syntax error: expected an expression, but found the end of the statement at line 1, column 28. [42601]
SELECT id FROM person WHERE
                           ^

SELECT id FORM person;
----
error 42601: Syntax error: expected the end of the statement, ",", EXCEPT, FETCH, FOR, FROM, GROUP, HAVING, INTERSECT, LIMIT, OFFSET, ORDER, UNION, WHERE, QUALIFY or WINDOW, but found "person" at line 1, column 16. Did you mean "FROM"? [42601]
SELECT id FORM person
               ^^^^^^

SELECT id, FROM person;
----
error 42601: Syntax error: expected an expression, but found "FROM" at line 1, column 12. To use FROM as a name, put it in double quotes. [42601]
SELECT id, FROM person
           ^^^^

@no-h2
SELECT sum(pay) OVER () FROM person;
----
700
700
700
700

-- A column or a label may have the name of a table, and does not hide it.
CREATE VIEW badge AS SELECT * FROM (VALUES (7, 1), (8, 3)) AS t (id, person);

SELECT name FROM person WHERE EXISTS (SELECT 1 FROM badge WHERE badge.person = person.id);
----
Ann
Cy

SELECT (SELECT max(a.id) FROM badge a JOIN badge b ON a.id = b.id WHERE b.person = person.id) FROM person WHERE id = 3;
----
8

SELECT name AS person FROM person ORDER BY person.id DESC LIMIT 1;
----
Di

SELECT max(name) AS person FROM person GROUP BY person.team HAVING person.team = 10 ORDER BY person.team;
----
Bob

SELECT DISTINCT person.team, person.team + 1 AS person FROM person WHERE person.team = 10 ORDER BY person.team;
----
10 | 11
