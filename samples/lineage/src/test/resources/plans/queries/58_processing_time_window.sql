USE CATALOG shop;
CREATE TABLE report (opened TIMESTAMP(3), currency STRING, qty INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT window_start, currency, SUM(qty)
FROM TABLE(TUMBLE(TABLE orders, DESCRIPTOR(pt), INTERVAL '1' MINUTE))
GROUP BY currency, window_start, window_end;
