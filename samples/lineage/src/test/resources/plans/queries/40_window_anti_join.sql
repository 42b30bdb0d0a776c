USE CATALOG shop;
CREATE TABLE report (price INT, opened TIMESTAMP(3))
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.price, o.window_start
FROM (SELECT * FROM TABLE(TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) o
WHERE NOT EXISTS (
  SELECT * FROM (SELECT * FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) c
  WHERE o.user_id = c.user_id AND o.window_start = c.window_start AND o.window_end = c.window_end);
