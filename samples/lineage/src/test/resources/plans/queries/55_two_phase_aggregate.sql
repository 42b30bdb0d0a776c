SET 'table.exec.mini-batch.enabled' = 'true';
SET 'table.exec.mini-batch.allow-latency' = '1 s';
SET 'table.exec.mini-batch.size' = '100';
USE CATALOG shop;
CREATE TABLE report (currency STRING, mean INT, n BIGINT, most INT, buyers BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT currency, AVG(price), COUNT(*), MAX(qty) FILTER (WHERE id > 0), COUNT(DISTINCT user_id)
FROM orders GROUP BY currency;
