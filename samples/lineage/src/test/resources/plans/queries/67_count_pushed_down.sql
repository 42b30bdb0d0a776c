USE CATALOG shop;
CREATE TABLE report (n BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT COUNT(*) FROM docs;
