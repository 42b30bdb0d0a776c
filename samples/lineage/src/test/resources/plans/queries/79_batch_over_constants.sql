-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (url STRING, previous INT, ones INT, most BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, LAG(dwell, 1, 0) OVER w, SUM(1) OVER w, MAX(user_id) OVER w
FROM clicks WINDOW w AS (PARTITION BY url ORDER BY ts);
