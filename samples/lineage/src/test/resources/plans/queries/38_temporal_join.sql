USE CATALOG shop;
CREATE TABLE report (id BIGINT, total INT, bank STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.id, o.price * r.rate, r.bank
FROM orders o JOIN rates FOR SYSTEM_TIME AS OF o.ts r ON o.currency = r.currency;
