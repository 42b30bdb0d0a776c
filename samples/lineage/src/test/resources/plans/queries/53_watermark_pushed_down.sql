USE CATALOG shop;
CREATE TABLE report (closed TIMESTAMP(3), qty INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT window_end, SUM(qty)
FROM TABLE(TUMBLE(TABLE pushed_orders, DESCRIPTOR(ts), INTERVAL '1' MINUTE))
GROUP BY window_start, window_end;
