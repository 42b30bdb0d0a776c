USE CATALOG shop;
CREATE TABLE report (bank STRING, total INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT bank, SUM(rate) FROM rates WHERE rate > 0 GROUP BY bank;
