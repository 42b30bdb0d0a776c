-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (id BIGINT) WITH ('connector' = 'stub');
INSERT INTO report
SELECT id FROM (SELECT *, ROW_NUMBER() OVER (PARTITION BY user_id ORDER BY price DESC) AS place FROM orders)
WHERE place <= qty;
