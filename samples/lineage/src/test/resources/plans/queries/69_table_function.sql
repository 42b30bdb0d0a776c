USE CATALOG shop;
CREATE FUNCTION split_words AS 'dev.treenode.samples.lineagesql.plans.StubFunctions$Split';
CREATE TABLE report (age INT, word STRING, size INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT age, word, size FROM (SELECT age, city AS name, name AS city FROM users) u
LEFT JOIN LATERAL TABLE(split_words(u.name, u.city)) ON TRUE;
