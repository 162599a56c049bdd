CREATE VIEW l AS VALUES (1, 'a'), (1, 'a'), (1, 'a'), (2, NULL), (2, NULL), (3, 'c');

CREATE VIEW r AS VALUES (1, 'a'), (1, 'a'), (2, NULL), (4, 'd');

TABLE l INTERSECT ALL TABLE r;
----
1 | a
1 | a
2 | NULL

TABLE l EXCEPT ALL TABLE r;
----
1 | a
2 | NULL
3 | c

TABLE r EXCEPT ALL TABLE l;
----
4 | d

TABLE l EXCEPT ALL TABLE r INTERSECT ALL VALUES (1.0, 'a');
----
1.0 | a
1.0 | a
2.0 | NULL
2.0 | NULL
3.0 | c

TABLE l INTERSECT ALL TABLE l INTERSECT TABLE r;
----
1 | a
2 | NULL

SELECT count(*) FROM (SELECT id % 10 FROM range(1000) EXCEPT ALL SELECT id % 20 FROM range(1000));
----
500
