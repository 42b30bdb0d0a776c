USE CATALOG shop;
CREATE TABLE report (topic STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT topic FROM pushed_events;
