USE CATALOG shop;
CREATE TABLE report (a BIGINT, b STRING) WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, name FROM users INTERSECT ALL SELECT user_id, currency FROM orders;
