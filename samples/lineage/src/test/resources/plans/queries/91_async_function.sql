USE CATALOG shop;
CREATE FUNCTION to_french AS 'dev.treenode.samples.lineagesql.plans.StubFunctions$Translate';
CREATE TABLE report (id BIGINT, label STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, to_french(city) || name FROM users;
