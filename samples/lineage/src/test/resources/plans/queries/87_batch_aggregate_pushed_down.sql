-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.agg-phase-strategy' = 'TWO_PHASE';
USE CATALOG shop;
CREATE TABLE report (user_id BIGINT, mean INT, n BIGINT, most INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT user_id, AVG(price), COUNT(*), MAX(qty) FROM pushed_orders GROUP BY user_id;
