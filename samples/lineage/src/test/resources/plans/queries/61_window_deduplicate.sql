USE CATALOG shop;
CREATE TABLE report (url STRING, opened TIMESTAMP(3))
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, window_start FROM (
  SELECT *, ROW_NUMBER() OVER (PARTITION BY window_start, window_end, user_id ORDER BY ts) AS place
  FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE)))
WHERE place = 1;
