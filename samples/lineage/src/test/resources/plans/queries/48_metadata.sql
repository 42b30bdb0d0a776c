USE CATALOG shop;
CREATE TABLE report (sent TIMESTAMP(3), topic STRING, place BIGINT, shift INT, doubled INT)
WITH ('connector' = 'stub');
INSERT INTO report
SELECT sent, topic, `position`, `offset`, doubled FROM events;
