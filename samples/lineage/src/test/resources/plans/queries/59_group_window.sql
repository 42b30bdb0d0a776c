USE CATALOG shop;
CREATE TABLE report (url STRING, closed TIMESTAMP(3), dwell INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, TUMBLE_END(ts, INTERVAL '1' MINUTE), SUM(dwell)
FROM clicks GROUP BY url, TUMBLE(ts, INTERVAL '1' MINUTE);
