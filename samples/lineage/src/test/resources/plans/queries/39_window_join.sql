USE CATALOG shop;
CREATE TABLE report (price INT, url STRING, opened TIMESTAMP(3), closed TIMESTAMP(3))
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.price, c.url, o.window_start, c.window_end
FROM (SELECT * FROM TABLE(TUMBLE(TABLE orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) o
FULL JOIN (SELECT * FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE))) c
ON o.user_id = c.user_id AND o.window_start = c.window_start AND o.window_end = c.window_end;
