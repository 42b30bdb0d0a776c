-- Fares for one day, by the make of the car.
SET 'pipeline.name' = 'fares';

CREATE CATALOG lake WITH ('type' = 'paimon', 'warehouse' = 'file:///data/lake');

CREATE TEMPORARY TABLE trips (
  car ROW<make STRING, seats INT>,
  fare DECIMAL(8, 2),
  tip DECIMAL(8, 2),
  dt STRING
) WITH ('connector' = 'kafka', 'topic' = 'trips', 'format' = 'json');

CREATE TABLE lake.taxi.fares AS
SELECT dt, t.car.make, SUM(fare + tip) AS total
FROM trips t
WHERE dt = '2030-01-01'
GROUP BY dt, t.car.make;
