USE CATALOG shop;
CREATE TABLE report (place STRING, waited INT, first_place STRING) WITH ('connector' = 'stub');
INSERT INTO report
SELECT s.p, s.w, t.stops[1].place FROM trips t CROSS JOIN UNNEST(t.stops) AS s (p, w) WHERE s.w > 5;
