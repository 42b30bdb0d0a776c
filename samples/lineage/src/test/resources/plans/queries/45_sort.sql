USE CATALOG shop;
CREATE TABLE report (dwell INT, url STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT dwell, url FROM clicks ORDER BY ts, user_id;
