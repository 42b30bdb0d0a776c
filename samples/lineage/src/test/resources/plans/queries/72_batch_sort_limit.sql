-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (city STRING, name STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT city, name FROM users ORDER BY age DESC LIMIT 10;
