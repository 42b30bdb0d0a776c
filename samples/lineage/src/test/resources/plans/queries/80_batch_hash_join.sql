-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
SET 'table.optimizer.adaptive-broadcast-join.strategy' = 'none';
SET 'table.optimizer.skewed-join-optimization.strategy' = 'none';
SET 'table.optimizer.multiple-input-enabled' = 'false';
SET 'table.exec.disabled-operators' = 'SortMergeJoin,NestedLoopJoin';
USE CATALOG shop;
CREATE TABLE report (name STRING, total INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT u.name, o.price * u.age FROM orders o JOIN users u ON o.user_id = u.id;
