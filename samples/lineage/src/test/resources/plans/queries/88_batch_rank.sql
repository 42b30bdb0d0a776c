-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (name STRING, place BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT name, place FROM (
  SELECT *, RANK() OVER (PARTITION BY city ORDER BY age) AS place FROM users)
WHERE place <= 3;
