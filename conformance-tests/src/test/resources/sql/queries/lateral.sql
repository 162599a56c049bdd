CREATE VIEW teams AS SELECT * FROM (VALUES (1, 2), (2, 1), (3, 0), (NULL, 1)) AS t (team, wanted);

CREATE VIEW scores AS SELECT * FROM (VALUES (1, 10), (1, 30), (1, 20), (2, 5), (2, 7), (NULL, 9)) AS t (team, score);

SELECT team, twice, more FROM teams, LATERAL (SELECT team * 2 AS twice) a, LATERAL (SELECT twice + wanted AS more) b;
----
1 | 2 | 4
2 | 4 | 5
3 | 6 | 6
NULL | NULL | NULL

SELECT t.team, score FROM teams t, LATERAL (SELECT score FROM scores s WHERE s.team = t.team ORDER BY score DESC LIMIT 2) best;
----
1 | 20
1 | 30
2 | 5
2 | 7

SELECT t.team, score FROM teams t LEFT JOIN LATERAL (SELECT score FROM scores s WHERE s.team = t.team ORDER BY score LIMIT 1) worst ON score > 5;
----
1 | 10
2 | NULL
3 | NULL
NULL | NULL

SELECT t.team, score FROM teams t CROSS JOIN LATERAL (SELECT score FROM scores s WHERE s.team <= t.team ORDER BY score LIMIT t.wanted) few;
----
1 | 10
1 | 20
2 | 5

SELECT t.team, n, total FROM teams t, LATERAL (SELECT count(*) AS n, sum(score) AS total FROM scores s WHERE s.team = t.team) s;
----
1 | 3 | 60
2 | 2 | 12
3 | 0 | NULL
NULL | 0 | NULL

SELECT team, v FROM teams, LATERAL (VALUES (team), (wanted)) AS u (v) WHERE team < 3;
----
1 | 1
1 | 2
2 | 1
2 | 2

SELECT t.team, score, place FROM teams t JOIN LATERAL (SELECT score, rank() OVER (ORDER BY score) AS place FROM scores s WHERE s.team = t.team) s ON place = wanted;
----
1 | 20 | 2
2 | 5 | 1

SELECT t.team, u.score FROM teams t LEFT JOIN LATERAL (SELECT score FROM scores s WHERE s.team = t.team) u ON u.score = (SELECT max(score) FROM scores WHERE team = t.team AND score <= u.score * wanted);
----
1 | 30
2 | 5
2 | 7
3 | NULL
NULL | NULL

SELECT team, (SELECT sum(v) FROM scores s, LATERAL (SELECT s.score + t.wanted AS v) x WHERE s.team = t.team) FROM teams t;
----
1 | 66
2 | 14
3 | NULL
NULL | NULL

SELECT * FROM teams t RIGHT JOIN LATERAL (SELECT t.team) x ON TRUE;
----
error 42703: Unknown column "t.team" at line 1, column 50. [42703]
SELECT * FROM teams t RIGHT JOIN LATERAL (SELECT t.team) x ON TRUE
                                                 ^^^^^^

-- The outer rows are drawn once, so each still finds its own count.
SELECT count(*) FROM (SELECT CAST(rand() * 1000000 AS INT) + 100 AS r FROM range(300)) t, LATERAL (SELECT count(*) AS n FROM scores WHERE score < r) s WHERE n = 6;
----
300

SELECT sum((SELECT count(*) FROM scores WHERE score < r)) FROM (SELECT rand() + 100 AS r FROM range(140000)) t;
----
840000

-- Two levels of LATERAL, a USING key and a FULL JOIN inside.
SELECT t.team, v FROM teams t, LATERAL (SELECT v FROM scores s, LATERAL (SELECT max(score) + t.wanted AS v FROM scores WHERE score < s.score) m WHERE s.team = t.team) x;
----
1 | 11
1 | 12
1 | 22
2 | 6
2 | NULL

SELECT team, v FROM teams JOIN scores USING (team), LATERAL (SELECT team + score AS v) x WHERE score > 10;
----
1 | 21
1 | 31

SELECT t.team, a, b FROM teams t, LATERAL (SELECT * FROM (SELECT t.team AS a) l FULL JOIN (SELECT t.wanted AS b) r ON a = b + 1) x WHERE t.team < 3;
----
1 | 1 | NULL
1 | NULL | 2
2 | 2 | 1

SELECT t.team, score FROM teams t, LATERAL (SELECT score FROM scores WHERE team = t.team EXCEPT ALL SELECT t.wanted * 10) x;
----
1 | 10
1 | 30
2 | 5
2 | 7
