-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (place BIGINT, size INT, sent TIMESTAMP(3), body STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT `position`, size, sent, body FROM pushed_events;
