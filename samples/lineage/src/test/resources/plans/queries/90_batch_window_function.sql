-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (url STRING, closed TIMESTAMP(3))
WITH ('connector' = 'stub');
INSERT INTO report
SELECT url, window_end FROM TABLE(TUMBLE(TABLE clicks, DESCRIPTOR(ts), INTERVAL '1' MINUTE));
