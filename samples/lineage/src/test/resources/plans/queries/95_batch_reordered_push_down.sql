-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.agg-phase-strategy' = 'TWO_PHASE';
USE CATALOG shop;
CREATE TABLE wide (a INT, b INT, c INT, d INT) WITH ('connector' = 'stub', 'push-down' = 'true');
CREATE TABLE report (most INT, b INT, lowest INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT MAX(a), b, MIN(c) FROM (SELECT c, b, a FROM wide WHERE d > 0) GROUP BY b;
