USE CATALOG shop;
CREATE TABLE report (id BIGINT, title STRING) WITH ('connector' = 'stub');
INSERT INTO report
SELECT e.id, d.title FROM pushed_events e JOIN docs d ON e.id = d.id
WHERE e.size > 1 AND e.topic <> 'test' AND d.author.name <> '';
