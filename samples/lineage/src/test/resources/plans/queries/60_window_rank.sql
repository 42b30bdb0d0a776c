USE CATALOG shop;
CREATE TABLE report (url STRING, closed TIMESTAMP(3), place BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, window_end, place FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end ORDER BY dwell DESC) AS place
  FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE)))
WHERE place <= 3;
