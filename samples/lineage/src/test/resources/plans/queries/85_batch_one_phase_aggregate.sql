-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.agg-phase-strategy' = 'ONE_PHASE';
USE CATALOG shop;
CREATE TABLE report (currency STRING, mean INT, n BIGINT, most INT, buyers BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT currency, AVG(price), COUNT(*), MAX(qty) FILTER (WHERE id > 0), COUNT(DISTINCT user_id)
FROM orders GROUP BY currency;
