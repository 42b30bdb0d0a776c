-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (id BIGINT, label STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT id, name FROM users UNION ALL SELECT user_id, url FROM clicks UNION ALL VALUES (1, 'one');
