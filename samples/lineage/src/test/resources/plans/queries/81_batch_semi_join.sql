-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.adaptive-broadcast-join.strategy' = 'none';
SET 'table.optimizer.skewed-join-optimization.strategy' = 'none';
SET 'table.optimizer.multiple-input-enabled' = 'false';
USE CATALOG shop;
CREATE TABLE report (name STRING, age INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT name, age FROM users WHERE id IN (SELECT user_id FROM orders);
