USE CATALOG shop;
CREATE TABLE report (name STRING, gap INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT name, age - (SELECT MAX(qty) FROM orders) FROM users;
