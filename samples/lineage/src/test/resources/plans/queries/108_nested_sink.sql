USE CATALOG shop;
CREATE TABLE report (info ROW<area STRING, detail ROW<remark STRING, make STRING>>, car ROW<a STRING, b ROW<c STRING, d INT>>) WITH ('connector' = 'stub');
INSERT INTO report
SELECT (zone, (note, t.car.make)), car FROM trips t;
