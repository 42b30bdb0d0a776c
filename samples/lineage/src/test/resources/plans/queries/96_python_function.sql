USE CATALOG shop;
CREATE FUNCTION shout AS 'dev.treenode.samples.lineagesql.plans.StubFunctions$Shout';
CREATE TABLE report (id BIGINT, label STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, shout(city) || name FROM users;
