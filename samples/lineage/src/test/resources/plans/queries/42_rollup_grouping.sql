USE CATALOG shop;
CREATE TABLE report (currency STRING, user_id BIGINT, is_total BIGINT, qty INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT currency, user_id, GROUPING(currency), SUM(qty) FROM orders GROUP BY ROLLUP (currency, user_id);
