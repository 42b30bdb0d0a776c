USE CATALOG shop;
CREATE TABLE report (body STRING, topic STRING, size INT, place BIGINT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT a.body, a.topic, b.size, b.`position` FROM pushed_events a JOIN pushed_events b ON a.id = b.id;
