-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (most INT, previous INT, recent BIGINT) WITH ('connector' = 'stub');
INSERT INTO report
SELECT MAX(price) OVER (PARTITION BY user_id),
  LAG(qty, 1) OVER (PARTITION BY currency ORDER BY id),
  MIN(user_id) OVER (PARTITION BY qty ORDER BY id DESC ROWS BETWEEN 2 PRECEDING AND 3 FOLLOWING)
FROM orders;
