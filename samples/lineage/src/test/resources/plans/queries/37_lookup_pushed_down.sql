USE CATALOG shop;
CREATE TABLE report (qty INT, size INT, topic STRING, doubled INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT o.qty, e.size, e.topic, e.doubled
FROM orders o JOIN pushed_events FOR SYSTEM_TIME AS OF o.pt e ON o.id = e.id;
