USE CATALOG shop;
CREATE TABLE report (qty INT, id BIGINT, name STRING, city STRING, age INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.qty, u.* FROM orders o LEFT JOIN users FOR SYSTEM_TIME AS OF o.pt u ON o.user_id = u.id;
