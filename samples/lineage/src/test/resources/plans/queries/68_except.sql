USE CATALOG shop;
CREATE TABLE report (id BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT id FROM users EXCEPT SELECT user_id FROM orders;
