USE CATALOG shop;
CREATE TABLE report (id BIGINT, city STRING, label STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.id, u.city, u.name || o.currency
FROM orders o JOIN users FOR SYSTEM_TIME AS OF o.pt u ON o.user_id = u.id AND u.age > 18;
