USE CATALOG shop;
CREATE TABLE report (place BIGINT, size INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT `position`, size FROM events;
