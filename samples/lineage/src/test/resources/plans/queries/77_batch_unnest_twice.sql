-- Flink 2 only
SET 'execution.runtime-mode' = 'batch';
USE CATALOG shop;
CREATE TABLE report (title STRING, tag STRING, alias STRING)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT d.title, t.tag, a.alias
FROM docs d CROSS JOIN UNNEST(d.tags) AS t (tag) CROSS JOIN UNNEST(d.author.aliases) AS a (alias);
