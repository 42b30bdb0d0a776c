USE CATALOG shop;
CREATE TABLE report (closed TIMESTAMP(3), most INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT window_end, MAX(dwell) FROM (
  SELECT window_start, window_end, url, SUM(dwell) AS dwell
  FROM TABLE(HOP(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE, INTERVAL '5' MINUTE))
  GROUP BY window_start, window_end, url)
GROUP BY window_start, window_end;
