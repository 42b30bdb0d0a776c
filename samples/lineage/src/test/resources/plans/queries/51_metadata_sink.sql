USE CATALOG shop;
CREATE TABLE report (
  place BIGINT METADATA FROM 'offset',
  url STRING,
  topic STRING METADATA VIRTUAL,
  doubled AS dwell * 2,
  sent TIMESTAMP(3) METADATA FROM 'timestamp',
  dwell INT
) WITH ('connector' = 'stub');
INSERT INTO report
SELECT user_id, url, ts, dwell FROM clicks;
