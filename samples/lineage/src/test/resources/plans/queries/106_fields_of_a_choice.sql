USE CATALOG shop;
CREATE TABLE report (make STRING, fuel STRING) WITH ('connector' = 'stub');
INSERT INTO report
SELECT t.used.make, t.used.engine.fuel
FROM (SELECT CASE WHEN zone = 'city' THEN car ELSE spare END AS used FROM trips) t;
