USE CATALOG shop;
CREATE TABLE report (id BIGINT, city STRING) WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, city FROM users WHERE city = 'Paris';
