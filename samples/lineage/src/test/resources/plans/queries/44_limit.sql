USE CATALOG shop;
CREATE TABLE report (city STRING, id BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT city, id FROM users LIMIT 10 OFFSET 5;
