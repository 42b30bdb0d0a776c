USE CATALOG shop;
CREATE TABLE report (zone STRING, n BIGINT) WITH ('connector' = 'stub');
INSERT INTO report
SELECT t.pair.z, n FROM (
  SELECT pair, COUNT(*) AS n
  FROM (SELECT CAST(ROW(zone, note) AS ROW<z STRING, n STRING>) AS pair FROM trips) GROUP BY pair) t;
