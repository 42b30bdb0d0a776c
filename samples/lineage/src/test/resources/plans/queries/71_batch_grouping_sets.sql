-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (city STRING, age INT, oldest INT, last_name STRING, n BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT city, age, MAX(age), MAX(name), COUNT(*) FROM users
GROUP BY GROUPING SETS ((city, age), (city), ());
