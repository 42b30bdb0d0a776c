USE CATALOG shop;
CREATE TEMPORARY TABLE passing LIKE pushed_events;
CREATE TABLE report (place BIGINT, size INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT `position`, doubled FROM passing;
