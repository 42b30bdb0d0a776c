USE CATALOG shop;
CREATE TABLE report (url STRING, opened TIMESTAMP(3), dwell INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, window_start, SUM(dwell)
FROM TABLE(SESSION(TABLE clicks PARTITION BY url, DESCRIPTOR(ts), INTERVAL '1' MINUTE))
GROUP BY url, window_start, window_end;
