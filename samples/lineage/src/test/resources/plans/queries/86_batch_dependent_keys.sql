-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.adaptive-broadcast-join.strategy' = 'none';
SET 'table.optimizer.skewed-join-optimization.strategy' = 'none';
SET 'table.optimizer.multiple-input-enabled' = 'false';
SET 'table.optimizer.agg-phase-strategy' = 'TWO_PHASE';
USE CATALOG shop;
CREATE TABLE report (id BIGINT, city STRING, name STRING, qty INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT u.id, u.city, u.name, SUM(o.qty * u.age)
FROM users u JOIN orders o ON o.user_id = u.id GROUP BY u.city, u.id, u.name;
